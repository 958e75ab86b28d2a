#include "shard-server/linking.h"

#include <algorithm>

#include "shard-server/package_server.h"
#include "xmpp/names.h"

namespace sheaf {
namespace {

/// Those who use a book within this long of one another are one party.
constexpr Seconds party_time{60};
/// A ticket holds a place for this long, by when the host has said whether it was taken.
constexpr Seconds place_held{10};

/// The age, if the avatar has a way there.
const Release& known_age(Clerk& clerk, const Person& avatar, const std::optional<Release>& age,
                         const AgeUri& uri) {
  if (!age || !clerk.may_link_to(avatar, *age)) deny("this shard lists no age {}", uri);
  return *age;
}

}  // namespace

Linking::Linking(Desk& desk) : desk_(desk) {
  desk_.serve<Link>([this](const Jid& from, const Jid& account, const Link& request, const auto& reply) {
    const auto last = books_.find(request.avatar);
    const bool by_book = request.by_book && last != books_.end() && last->second.used.age == request.age;
    link(account, {from, request, by_book ? std::optional(last->second) : std::nullopt, reply});
  });
  desk_.serve<Invite>([this](const Jid& /*from*/, const auto&... rest) { invite(rest...); });
  desk_.serve<Reset>([this](const Jid& /*from*/, const auto&... rest) { reset(rest...); });
  desk_.serve<ListAges>([this](const Jid& /*from*/, const auto&... rest) { list_ages(rest...); });
  desk_.exchange.hear<PageGiven>([this](const Stanza& stanza, const PageGiven& page) {
    if (stanza.from.bare() != desk_.host) return;
    desk_.tell([page](Clerk& clerk) { clerk.vault.give_page(page.avatar, page.age); });
  });
  desk_.exchange.hear<BookUsed>([this](const Stanza& stanza, const BookUsed& used) {
    if (stanza.from.bare() == desk_.host)
      books_.insert_or_assign(used.name, Book{used, {stanza.from.resource()}});
  });
}

std::optional<Release> Linking::installed(const AgeUri& age) const {
  return desk_.ages.contains(age) ? std::optional(desk_.age(age)) : std::nullopt;
}

void Linking::link(const Jid& account, const Traveller& traveller) {
  const auto find = [account, request = traveller.request, book = traveller.book,
                     age = installed(traveller.request.age)](Clerk& clerk) {
    return clerk.find_destination(clerk.own(account, request.avatar), request, age, book);
  };
  desk_.ask(find, traveller.reply, [this, traveller](const Destination& destination) {
    while (!passages_.empty() && Loop::now() - passages_.front().time > party_time) passages_.pop_front();
    destination.public_copies.empty() ? join_friend(traveller, destination)
                                      : choose_public(traveller, destination);
  });
}

std::set<AvatarId> Linking::others_in(const InstanceId& instance, AvatarId avatar) const {
  std::set<AvatarId> others = desk_.who.in(instance);
  // An avatar's latest ticket says where it is, sooner than the host does.
  const auto recent = std::ranges::lower_bound(passages_, Loop::now() - place_held, {}, &Passage::time);
  for (const Passage& passage : std::ranges::subrange(recent, passages_.end())) {
    passage.to == instance ? void(others.insert(passage.avatar)) : void(others.erase(passage.avatar));
  }
  others.erase(avatar);
  return others;
}

bool Linking::is_of_party(const Passage& passage, const Traveller& traveller) const {
  return traveller.book && passage.from == traveller.book->lies_in && passage.age == traveller.request.age &&
         passage.avatar != traveller.book->used.avatar;
}

void Linking::choose_public(const Traveller& traveller, Destination destination) {
  const std::size_t most = desk_.folder.settings.public_players;
  std::optional<std::pair<bool, std::ptrdiff_t>> best;
  for (const InstanceEntry& copy : destination.public_copies) {
    const std::set<AvatarId> others = others_in(copy.id, destination.avatar.id);
    const std::pair pull(
        std::ranges::any_of(
            passages_, [&](const auto& each) { return each.to == copy.id && is_of_party(each, traveller); }),
        std::ranges::count_if(others, [&](AvatarId other) { return destination.friends.contains(other); }));
    // The last places are kept for those who have company there.
    const std::size_t room = pull.first || pull.second > 0 ? most : most - (most + 7) / 10;
    if (others.size() >= room || (best && pull <= *best)) continue;
    best = pull;
    destination.instance = copy;
  }
  if (best) return admit(traveller, destination);
  const auto add = [last = destination.public_copies.back()](Clerk& clerk) {
    return clerk.instances.public_copy(last.age, last.copy + 1);
  };
  desk_.ask(add, traveller.reply, [this, traveller, destination](InstanceEntry added) {
    Destination wider = destination;
    wider.public_copies.push_back(std::move(added));
    choose_public(traveller, std::move(wider));
  });
}

void Linking::join_friend(const Traveller& traveller, const Destination& own) {
  const auto leader = std::ranges::find_if(passages_, [&](const Passage& passage) {
    return is_of_party(passage, traveller) && own.friends.contains(passage.avatar);
  });
  if (leader == passages_.end()) return admit(traveller, own);
  desk_.ask(
      [own, leader = *leader](Clerk& clerk) {
        return clerk.follow(own.avatar, leader.avatar, leader.to).value_or(own);
      },
      traveller.reply, [this, traveller](const Destination& destination) { admit(traveller, destination); });
}

void Linking::admit(const Traveller& traveller, const Destination& destination) {
  const auto& [jid, request, book, reply] = traveller;
  const Person& avatar = destination.avatar;
  const InstanceEntry& instance = destination.instance;
  if (resetting_.contains(instance.id)) return reply(not_now("that instance is being reset"));
  const std::size_t most = desk_.folder.settings.public_players;
  if (!instance.owner && request.resume.empty() && others_in(instance.id, avatar.id).size() >= most)
    fail("that instance is full: it holds {} players", most);

  OpenInstance order = order_for(destination);
  order.admission = {avatar.id,
                     avatar.name,
                     jid,
                     book ? book->used.spawn : "",
                     !request.resume.empty() || request.back,
                     request.yields,
                     nick_for(avatar.name, static_cast<std::int64_t>(avatar.id)),
                     avatar.looks,
                     destination.owns};
  passages_.push_back(
      {Loop::now(), avatar.id, book ? book->lies_in : InstanceId(), instance.id, instance.age});
  const Release& release = order.release;
  const Ticket ticket{instance.id,
                      release.uri,
                      release.name,
                      order.room,
                      desk_.host.with_resource(instance.id.text),
                      {desk_.folder.http_url() + PackageServer::path_of(release.package), release.package,
                       release.mirror, release.layout}};
  desk_.exchange.ask(desk_.jid, desk_.host, order,
                     [this, reply = traveller.reply, ticket, id = avatar.id](const Answer<Ok>& opened) {
                       opened ? reply(ticket) : reply(tl::unexpected(opened.error()));
                       if (!opened || ticket.age == office_uri) return;
                       desk_.tell([=](Clerk& clerk) { clerk.instances.set_last(id, ticket.instance); });
                     });
}

OpenInstance Linking::order_for(const Destination& destination) const {
  const InstanceEntry& instance = destination.instance;
  const Release& age = desk_.age(instance.age);
  OpenInstance order{instance.id, instance.epoch, desk_.folder.room_of(instance), !instance.owner, age};
  if (order.is_public && age.listed)
    order.title = instance.copy == 0 ? age.name : fmt::format("{} {}", age.name, instance.copy + 1);
  order.stays = order.is_public || std::ranges::any_of(destination.guests, &Person::is_outsider);
  for (const Person& guest : destination.guests) order.guests.push_back({guest.account});
  return order;
}

void Linking::open_standing_instances() {
  const auto find = [ages = desk_.ages](Clerk& clerk) {
    for (const auto& [uri, age] : ages) {
      if (age.listed && age.instancing == Instancing::public_) clerk.instances.public_copy(uri, 0);
    }
    std::vector<Destination> standing;
    for (InstanceEntry& instance : clerk.instances.standing())
      standing.push_back(clerk.destination_at({}, std::move(instance)));
    return standing;
  };
  desk_.ask(find, unheeded, [this](const std::vector<Destination>& standing) {
    for (const Destination& each : standing) {
      if (desk_.ages.contains(each.instance.age) && !resetting_.contains(each.instance.id))
        desk_.exchange.ask(desk_.jid, desk_.host, order_for(each), unheeded);
    }
  });
}

void Linking::invite(const Jid& account, const Invite& request, const Exchange::Reply<Invite>& reply) {
  desk_.pace(account);
  const auto find = [=, age = installed(request.age)](Clerk& clerk) {
    const Person avatar = clerk.own(account, request.avatar);
    const auto instance = request.instance.empty()
                              ? clerk.own_instance(avatar, known_age(clerk, avatar, age, request.age), "")
                              : clerk.instances.find(request.instance);
    if (!instance) deny("only those whose instance this is can invite others into it");
    return std::pair(avatar, *instance);
  };
  desk_.ask(find, reply, [this, request, reply](const std::pair<Person, InstanceEntry>& found) {
    const auto& [avatar, instance] = found;
    if (!instance.owner && !others_in(instance.id, {}).contains(avatar.id)) fail("you are not there");
    const std::string place = instance.age == office_uri ? "their office" : desk_.age(instance.age).name;
    desk_.ask([=](Clerk& clerk) { return clerk.invite(found.first, request.guest, found.second, place); },
              reply,
              [this, reply](const Destination& destination) {
                // This reaches the room before a Jabber client can act on its invitation.
                desk_.exchange.ask(desk_.jid, desk_.host, order_for(destination),
                                   [reply](const auto& /*opened*/) { reply(Ok{}); });
              });
  });
}

void Linking::reset(const Jid& account, const Reset& request, const Exchange::Reply<Reset>& reply) {
  desk_.pace(account);
  const auto find = [=, age = installed(request.age)](Clerk& clerk) {
    const Person avatar = clerk.own(account, request.avatar);
    // A book may have led there, with no page lifted.
    const auto last = clerk.instances.find(clerk.instances.last_of(avatar.id));
    const Release& known =
        age && last && last->age == age->uri ? *age : known_age(clerk, avatar, age, request.age);
    return clerk.destination_at(avatar, clerk.instance_to_reset(avatar, known, request.group));
  };
  desk_.ask(find, reply, [this, reply](const Destination& found) {
    const InstanceId id = found.instance.id;
    const CloseInstance order{
        id, fmt::format("{} has reset {}", found.avatar.name, desk_.age(found.instance.age).name)};
    if (!resetting_.insert(id).second) fail("that instance is being reset already");
    const auto finish = [this, id, reply, has_guests = !found.guests.empty()](const Answer<Ok>& outcome) {
      resetting_.erase(id);
      if (has_guests) open_standing_instances();
      reply(outcome);
    };
    desk_.exchange.ask(desk_.jid, desk_.host, order, [this, found, finish](const Answer<Ok>& closed) {
      if (!closed) return finish(closed);
      const auto wipe = [found](Clerk& clerk) {
        clerk.instances.reset(found.instance, found.avatar.id);
        return Ok{};
      };
      desk_.answer(wipe, finish);
    });
  });
}

void Linking::list_ages(const Jid& account, const ListAges& request, const Exchange::Reply<ListAges>& reply) {
  const auto find = [=](Clerk& clerk) {
    if (request.avatar.empty()) return std::pair<std::set<AgeUri>, std::vector<SharedPage>>();
    const AvatarId avatar = clerk.own(account, request.avatar).id;
    std::vector<SharedPage> shared = clerk.instances.shared_with(avatar);
    std::erase_if(shared, [&](const SharedPage& page) { return clerk.people.ignores(avatar, page.by); });
    return std::pair(clerk.vault.pages_of(avatar), shared);
  };
  desk_.ask(find, reply, [this, account, reply](const auto& found) {
    AgeList list{.pictures = desk_.folder.http_url() + PackageServer::pictures_path};
    for (const auto& [uri, release] : desk_.ages) {
      if (release.listed || found.first.contains(uri) || account == desk_.folder.admin_jid())
        list.ages.push_back(release);
    }
    for (const SharedPage& page : found.second) {
      if (!desk_.ages.contains(page.age)) continue;
      list.shared.push_back(
          {page.age, page.age == office_uri ? "Office" : desk_.age(page.age).name, page.by});
    }
    reply(std::move(list));
  });
}

}  // namespace sheaf
