#include "shard-server/socialising.h"

#include "protocol/jabber.h"
#include "system/log.h"
#include "world/text.h"
#include "xmpp/names.h"

namespace sheaf {
namespace {

constexpr Seconds counting_interval{60};

PeopleList list_people(Clerk& clerk, const Jid& account, const ListPeople& request) {
  PeopleList list;
  if (request.own) {
    for (const Person& person : clerk.people.of_account(account.text)) {
      if (person.is_avatar()) list.people.push_back(clerk.contact_of(person));
    }
    return list;
  }
  for (const auto& [person, time] : clerk.people.met_by(clerk.own(account, request.avatar).id, clerk.now)) {
    list.people.push_back(clerk.contact_of(person));
    list.people.back().met = time.time_since_epoch().count();
  }
  return list;
}

}  // namespace

template <class Request>
void Socialising::serve(bool is_paced,
                        std::function<typename Request::Answer(Clerk&, const Person&, const Request&)> rule) {
  desk_.serve<Request>([this, is_paced, rule](const Jid& /*from*/, const Jid& account, const Request& request,
                                              const auto& reply) {
    if (is_paced) desk_.pace(account);
    desk_.answer([=](Clerk& clerk) { return rule(clerk, clerk.own(account, request.avatar), request); },
                 reply);
  });
}

Socialising::Socialising(Loop& loop, Desk& desk) : desk_(desk), counting_(loop) {
  desk_.serve<SignIn>([this](const Jid& /*from*/, const auto&... rest) { sign_in(rest...); });
  desk_.serve<Complain>([this](const Jid& /*from*/, const auto&... rest) { complain(rest...); });
  desk_.serve<CatchUp>([this](const Jid& /*from*/, const Jid& account, const CatchUp& request,
                              const auto& reply) {
    desk_.ask([=](Clerk& clerk) { return gather(clerk, clerk.own(account, request.avatar), request.after); },
              reply, [this, reply](Tidings tidings) { reply(with_places(std::move(tidings))); });
  });
  serve<Write>(true, [](Clerk& clerk, const Person& avatar, const Write& request) {
    return clerk.write(avatar, clerk.named(request.to), request.text);
  });
  serve<MarkRead>(false, [](Clerk& clerk, const Person& avatar, const MarkRead& request) {
    clerk.mail.mark_read(avatar.id, request.upto);
    return Ok{};
  });
  serve<Recall>(true, [](Clerk& clerk, const Person& avatar, const Recall& request) {
    return Transcript{clerk.mail.last_with(avatar.id, clerk.named(request.with).id, limits::recalled_lines)};
  });
  serve<Relate>(true, [](Clerk& clerk, const Person& avatar, const Relate& request) {
    return clerk.relate(avatar, request.how, request.other);
  });
  serve<Regroup>(true, [](Clerk& clerk, const Person& avatar, const Regroup& request) {
    clerk.regroup(avatar, request);
    return Ok{};
  });
  desk_.serve<Dress>(
      [this](const Jid& /*from*/, const Jid& account, const Dress& request, const auto& reply) {
        desk_.pace(account);
        desk_.answer(
            [=, wardrobe = desk_.ui.wardrobe](Clerk& clerk) {
              return clerk.dress(clerk.own(account, request.avatar), request.looks, wardrobe);
            },
            reply);
      });
  desk_.serve<FindUi>([this](const Jid& /*from*/, const Jid& /*account*/, const FindUi& /*request*/,
                             const auto& reply) { reply(desk_.ui.address); });
  desk_.serve<ListPeople>(
      [this](const Jid& /*from*/, const Jid& account, const ListPeople& request, const auto& reply) {
        desk_.pace(account);
        desk_.answer([=](Clerk& clerk) { return list_people(clerk, account, request); }, reply);
      });

  desk_.exchange.hear<Moves>([this](const Stanza& stanza, const Moves& moves) {
    if (stanza.from == desk_.host) take_moves(moves.avatars);
  });
  desk_.exchange.serve<CheckNick>([this](const Stanza& stanza, const CheckNick& request, const auto& reply) {
    if (stanza.from.bare() != desk_.host) fail("only a keeper may ask that");
    const auto check = [request](Clerk& clerk) {
      clerk.check_nick(request);
      return Ok{};
    };
    desk_.answer(check, reply);
  });
  desk_.tell([](Clerk& clerk) { clerk.people.end_all_visits(clerk.now); });
  counting_.every(counting_interval, [this] { count_time(); });
}

void Socialising::count_time() {
  const std::vector<AvatarId> playing = desk_.who.all();
  if (playing.empty()) return;
  desk_.tell([playing](Clerk& clerk) {
    for (const AvatarId avatar : playing) clerk.people.add_time_played(avatar, counting_interval);
  });
}

Socialising::Tidings Socialising::gather(Clerk& clerk, const Person& avatar, std::int64_t after) {
  Tidings tidings{clerk.news_for(avatar, after)};
  for (const People::Tie& tie : clerk.ties_of(avatar)) {
    tidings.news.contacts.push_back(clerk.contact_of(tie.other, tie.standing));
    tidings.contacts.push_back(tie.other);
  }
  return tidings;
}

News Socialising::with_places(Tidings tidings) const {
  for (std::size_t index = 0; Contact & contact : tidings.news.contacts) {
    const Person& person = tidings.contacts[index++];
    if (contact.standing == Contact::Standing::friend_) contact.place = desk_.place_of(person);
  }
  return std::move(tidings.news);
}

void Socialising::sign_in(const Jid& account, const SignIn& request, const Exchange::Reply<SignIn>& reply) {
  const auto find = [=, wardrobe = desk_.ui.wardrobe](Clerk& clerk) {
    const Person avatar = clerk.sign_in(account, request.avatar, wardrobe);
    Tidings tidings = gather(clerk, avatar, 0);
    tidings.played = clerk.people.time_played(avatar.id);
    return std::pair(avatar, tidings);
  };
  desk_.ask(find, reply, [this, reply](const std::pair<Person, Tidings>& found) {
    const auto& [avatar, tidings] = found;
    log("{} signs in as {}", avatar.account, avatar.name);
    reply(Welcome{avatar.name, nick_for(avatar.name, static_cast<std::int64_t>(avatar.id)),
                  with_places(tidings), tidings.played.count()});
    for (std::size_t index = 0; const Person& other : tidings.contacts) {
      if (tidings.news.contacts[index++].standing == Contact::Standing::friend_ && other.is_outsider())
        desk_.exchange.send(
            presence_stanza(desk_.folder.jid_at_shard(avatar.address), {other.account}, "probe"));
    }
  });
}

void Socialising::complain(const Jid& account, const Complain& request,
                           const Exchange::Reply<Complain>& reply) {
  desk_.pace(account);
  desk_.ask([=](Clerk& clerk) { return clerk.own(account, request.avatar); }, reply,
            [=, this](const Person& avatar) {
              const auto file = [=, this](const Answer<Transcript>& room) {
                const auto add = [=, lines = room.value_or(Transcript{}).lines](Clerk& clerk) {
                  clerk.file_report(avatar, request, lines);
                  log("{} reports {}: `sheaf admin reports` has it", avatar.name, one_line(request.about));
                  return Ok{};
                };
                desk_.answer(add, reply);
              };
              const Whereabouts* place = desk_.who.find(avatar.id);
              if (place == nullptr) return file(Transcript{});
              desk_.exchange.ask(desk_.jid, desk_.host.with_resource(place->instance.text), Recall{}, file);
            });
}

void Socialising::find_everyone() {
  desk_.exchange.ask(desk_.jid, desk_.host, TakeCensus{}, [this](const Answer<Census>& census) {
    if (!census) return;
    std::map<AvatarId, Whereabouts> places;
    for (const AvatarId avatar : desk_.who.all()) places[avatar] = {avatar};
    for (const Census::Instance& instance : census->instances) {
      for (const Whereabouts& player : instance.players) places[player.avatar] = player;
    }
    std::vector<Whereabouts> moves;
    moves.reserve(places.size());
    for (const auto& [avatar, place] : places) moves.push_back(place);
    take_moves(moves);
  });
}

void Socialising::take_moves(const std::vector<Whereabouts>& moves) {
  std::vector<AvatarId> moved;
  std::vector<AvatarId> parted;
  std::vector<std::pair<AvatarId, InstanceId>> met;
  for (const Whereabouts& now : moves) {
    const Whereabouts* known = desk_.who.find(now.avatar);
    const Whereabouts before = known != nullptr ? *known : Whereabouts{};
    desk_.who.move(now);
    // A letter may have come since this login last asked.
    if (now.jid != before.jid && !now.jid.empty()) desk_.exchange.tell(desk_.jid, now.jid, Nudge{});
    if (now.instance == before.instance) continue;
    moved.push_back(now.avatar);
    if (in_company_.erase(now.avatar) > 0) parted.push_back(now.avatar);
  }
  for (const Whereabouts& now : moves) {
    const std::set<AvatarId>& company = desk_.who.in(now.instance);
    for (const AvatarId avatar : company) {
      if (company.size() > 1 && in_company_.insert(avatar).second) met.emplace_back(avatar, now.instance);
    }
  }
  desk_.tell([moved, parted, met](Clerk& clerk) {
    for (const AvatarId avatar : parted) clerk.people.end_visit(avatar, clerk.now);
    for (const auto& [avatar, instance] : met) clerk.people.begin_visit(avatar, instance, clerk.now);
    for (const AvatarId avatar : moved) clerk.show_to_friends(avatar);
  });
}

}  // namespace sheaf
