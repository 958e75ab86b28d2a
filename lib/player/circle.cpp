#include "player/circle.h"

#include <algorithm>

#include "protocol/jabber.h"
#include "protocol/rooms.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// Of each kind of name that a stranger can make the player remember.
constexpr std::size_t most_strangers = 1000;

template <class T>
bool remember(std::set<T>& strangers, const T& stranger) {
  return strangers.size() < most_strangers && strangers.insert(stranger).second;
}

}  // namespace

Line to_line(const Said& said) {
  Line line{{.text = clean_text(said.text)}};
  if (!said.from.empty()) line.from = one_line(said.from);
  line.guest = said.guest;
  line.channel = said.to.empty() ? Line::Channel::room : Line::Channel::letter;
  line.to = one_line(said.to);
  line.time = UnixTime(Seconds(said.time));
  return line;
}

Circle::Circle(Exchange& exchange, Jid shard, std::function<void(Line)> hear)
    : exchange_(exchange), shard_(std::move(shard)), hear_(std::move(hear)) {
  exchange_.hear<Nudge>([this](const Stanza& stanza, Nudge) {
    if (stanza.from == shard_) take_nudge();
  });
}

bool Circle::ignores(const std::string& name) const {
  return std::ranges::count(news_.ignored, folded(name),
                            [](const std::string& each) { return folded(each); }) > 0;
}

std::vector<std::string> Circle::known_names() const {
  std::vector<std::string> names(correspondents_.begin(), correspondents_.end());
  for (const Contact& contact : news_.contacts) names.push_back(contact.name);
  for (const Group& group : news_.groups) {
    names.push_back(group.name);
    std::ranges::copy(group.members, std::back_inserter(names));
  }
  return names;
}

void Circle::begin(const Welcome& welcome) {
  if (std::exchange(avatar_, welcome.avatar) != welcome.avatar) last_letter_ = 0;
  take(welcome.news);
}

void Circle::take(News news) {
  const std::vector<Said> letters = std::exchange(news.letters, {});
  news_ = std::move(news);
  for (const Contact& contact : news_.contacts) {
    if (contact.standing == Contact::Standing::friend_) accept({contact.address});
  }
  const std::int64_t before = last_letter_;
  for (const Said& said : letters) {
    if (said.id <= last_letter_) continue;
    last_letter_ = said.id;
    Line line = to_line(said);
    line.letter = said.id;
    if (line.from) remember(correspondents_, *line.from);
    if (takes_letters_) hear_(std::move(line));
  }
  if (news_.more && last_letter_ > before && takes_letters_) take_nudge();
}

void Circle::catch_up(Got<void> done) {
  ask(CatchUp{.after = last_letter_}, [this, avatar = avatar_, done = std::move(done)](Result<News> news) {
    if (!news) return done(failure(news.error()));
    if (avatar == avatar_) take(std::move(*news));
    done({});
  });
}

void Circle::take_nudge() {
  if (avatar_.empty() || ++nudges_ > 1) return;
  catch_up([this](const Result<void>& /*caught*/) {
    if (std::exchange(nudges_, 0) > 1) take_nudge();
  });
}

void Circle::reconnected() {
  status_.clear();
  take_nudge();
}

void Circle::mark_read(std::int64_t letter) {
  ask(MarkRead{.upto = letter}, [](const auto&) {});
}

void Circle::write(const std::string& to, const std::string& text, Got<void> done) {
  ask(Write{.to = to, .text = text}, [this, done = std::move(done)](const Result<Said>& said) {
    if (!said) return done(failure(said.error()));
    remember(correspondents_, one_line(said->to));
    hear_(to_line(*said));
    done({});
  });
}

void Circle::relate(Relate::How how, const std::string& name, Got<Contact> done) {
  // Someone may have asked the account itself, and not the avatar.
  const Jid account{folded(trimmed(name))};
  if (how == Relate::How::unfriend && !account.local().empty()) {
    for (const char* type : {"unsubscribed", "unsubscribe"})
      exchange_.send(presence_stanza({}, account, type));
    if (asking_.erase(account) > 0) return done(Contact{account.text});
  }
  ask(Relate{.how = how, .other = name}, [this, how, done = std::move(done)](const Result<Contact>& contact) {
    if (!contact) return done(contact);
    if (how == Relate::How::befriend) accept({contact->name});
    catch_up([done, contact](const Result<void>& /*caught*/) { done(contact); });
  });
}

void Circle::regroup(const Regroup& request, Got<void> done) {
  ask(request, [this, done = std::move(done)](const Result<Ok>& changed) {
    if (!changed) return done(failure(changed.error()));
    catch_up([done](const Result<void>& /*caught*/) { done({}); });
  });
}

void Circle::show_place(const Ticket& ticket) {
  const std::string status = place_name(ticket.age, ticket.name);
  if (std::exchange(status_, status) != status) exchange_.send(presence_stanza({}, {}, "", status));
}

void Circle::accept(const Jid& contact) {
  if (asking_.erase(contact) == 0) return;
  for (const char* type : {"subscribed", "subscribe"}) exchange_.send(presence_stanza({}, contact, type));
}

void Circle::take_request(const Jid& from) {
  if (ignores(from.text) || !remember(asking_, from)) return;
  if (from.domain() != shard_.text)
    return hear_({{.text = fmt::format("{0} asks to be your friend. To agree: befriend {0}", from.text)}});
  // An avatar's request also comes as a letter. Here it only needs an answer once the two are friends.
  const auto known = std::ranges::find(news_.contacts, from.text, &Contact::address);
  if (known != news_.contacts.end() && known->standing == Contact::Standing::friend_) accept(from);
}

void Circle::receive(const Stanza& stanza) {
  const Jid from = stanza.from.bare();
  if (from.local().empty() || !takes_letters_) return;
  if (stanza.kind == Stanza::Kind::presence) {
    if (stanza.type == "subscribe") take_request(from);
    if (stanza.type == "unsubscribe") asking_.erase(from);
    return;
  }
  const bool by_shard = from.domain() == shard_.text;
  const std::string name = by_shard ? nickname_of(stanza) : from.text;
  const std::string text = body_of(stanza);
  // A whisper in another room is for whichever of the account's clients is there.
  const bool is_for_others =
      (by_shard && stanza.child(Kept::tag, sheaf_xmlns) != nullptr) || is_from_room(stanza);
  if (!is_personal(stanza) || is_for_others || text.empty() || name.empty() || ignores(name)) return;
  if (is_encrypted(stanza) && remember(warned_, from))
    exchange_.send(chat_message({}, stanza.from, cannot_decrypt));
  Line line = to_line({.from = name, .to = stanza.to.bare().text, .guest = !by_shard, .text = text});
  line.time = held_since(stanza).value_or(UnixTime());
  hear_(std::move(line));
}

}  // namespace sheaf
