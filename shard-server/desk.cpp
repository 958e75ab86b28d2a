#include "shard-server/desk.h"

#include "protocol/jabber.h"
#include "system/log.h"

namespace sheaf {
namespace {

constexpr Seconds day{24 * 3600};

}  // namespace

Desk::Desk(Loop& loop, const ShardFolder& folder, std::function<void(const Stanza&)> send)
    : folder(folder),
      jid(folder.jid_of("shard")),
      host(folder.jid_of(first_host)),
      exchange(std::move(send)),
      forgetting_(loop),
      vault_(folder.vault_address()),
      background_(loop) {
  for (const InstalledAge& age : vault_.ages()) {
    if (!age.removed) ages.emplace(age.release.uri, age.release);
  }
  ui = read_live_ui(vault_, folder);
  Clerk(vault_, folder, std::chrono::system_clock::now()).give_addresses();
  forgetting_.every(Seconds(600), [this] {
    allowances_.clear();
    tell([](Clerk& clerk) {
      clerk.mail.forget(clerk.now - 90 * day, clerk.now - 365 * day);
      clerk.people.forget_visits(clerk.now - 30 * day);
    });
  });
}

void Desk::run(std::function<void(Clerk&)> query, std::function<void()> then,
               std::function<void(const Refusal&)> refused) {
  const auto work = [this, query = std::move(query)] {
    Clerk clerk(vault_, folder, std::chrono::system_clock::now());
    Answer<Post> post;
    vault_.transaction([&] {
      try {
        query(clerk);
        post = std::move(clerk.post);
      } catch (const Denial& denial) {
        post = refusal(denial.what());
      }
    });
    return post;
  };
  background_.run(work, [this, then = std::move(then), refused = std::move(refused)](const auto& post) {
    if (!post) {
      log("{}", post.error());
      return refused({"the shard's vault is not answering", true});
    }
    if (!*post) return refused(post->error());
    if (const Result<void> done = attempt(then); !done) refused({done.error()});
    send(**post);
  });
}

void Desk::send(const Post& post) {
  for (const Evict& order : post.evictions) exchange.tell(jid, host, order);
  for (const Stanza& stanza : post.stanzas) exchange.send(stanza);
  for (const auto& [person, account] : post.presences) {
    const std::string place = place_of(person);
    Stanza presence = presence_stanza(folder.jid_at_shard(person.address).with_resource("sheaf"), account,
                                      place.empty() ? "unavailable" : "", place);
    presence.children.push_back(nickname(person.name));
    exchange.send(presence);
  }
  for (const AvatarId avatar : post.nudged) {
    if (const Whereabouts* found = who.find(avatar)) exchange.tell(jid, found->jid, Nudge{});
  }
}

Jid Desk::player_at(const Jid& from) const {
  Jid account = folder.account_of(from);
  // Other servers cannot reach the keepers, so their people play in words alone.
  const bool is_here =
      from.domain() == folder.settings.domain || from.domain() == folder.jid_of(text_component).text;
  if (!is_here || !folder.may_play(account))
    fail("only accounts of {} can play here", folder.settings.domain);
  return account;
}

void Desk::pace(const Jid& account) {
  Allowance& allowance =
      allowances_.try_emplace(account, limits::letters_a_second, limits::letters_at_once).first->second;
  if (!allowance.take(Loop::now()))
    fail("too fast: the limit is {} messages and requests a second", limits::letters_a_second);
}

const Release& Desk::age(const AgeUri& uri) const {
  const auto found = ages.find(uri);
  if (found == ages.end()) fail("this shard no longer has {}", uri);
  return found->second;
}

std::string Desk::place_of(const Person& person) const {
  if (person.is_outsider()) return who.is_on_jabber({person.account}) ? "On Jabber" : "";
  const Whereabouts* found = who.find(person.id);
  const auto there = found != nullptr ? ages.find(found->age) : ages.end();
  return there == ages.end() ? "" : place_name(there->first, there->second.name);
}

}  // namespace sheaf
