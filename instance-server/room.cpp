#include "instance-server/room.h"

#include <algorithm>

#include "protocol/jabber.h"
#include "system/crypto.h"
#include "world/limits.h"

namespace sheaf {

Room::Room(Exchange& exchange, Jid keeper, Jid shard, Jid room)
    : exchange_(exchange), keeper_(std::move(keeper)), shard_(std::move(shard)), jid_(std::move(room)) {}

void Room::admit(const Admission& admission, std::vector<Element>& queries) {
  const Jid account = admission.jid.bare();
  const bool is_new = members_.insert(account).second;
  // An avatar that is played in words has another JID, and a room lets only one reserve a nick.
  const Jid holder = std::exchange(reservations_[admission.nick], account);
  if (!holder.empty() && holder != account)
    queries.push_back(set_affiliation(holder, "member", random_name(16)));
  // The room would announce the account's other avatar anew, and so show that the two go together.
  const bool has_another = std::ranges::any_of(occupants_, [&](const auto& each) {
    return each.second.account == account && each.first != admission.nick;
  });
  const auto sitter = occupants_.find(admission.nick);
  if (!has_another || is_new) {
    queries.push_back(set_affiliation(account, "member", admission.nick));
  } else if (sitter != occupants_.end() && sitter->second.account != account) {
    put_out(admission.nick, "This nickname is reserved");
  }
}

void Room::open(const OpenInstance& order, const Exchange::Reply<OpenInstance>& reply,
                const std::function<void()>& failed) {
  is_public_ = order.is_public;
  std::vector<Element> queries;
  if (!std::exchange(is_held_, true)) {
    exchange_.send(join_room(keeper_, jid_, keeper_nick));
    queries = {configure_room(order.is_public, order.title), set_affiliation(keeper_, "owner", keeper_nick)};
  }
  if (order.admission) admit(*order.admission, queries);
  for (const Jid& guest : order.guests) {
    if (members_.insert(guest).second) queries.push_back(set_affiliation(guest, "member"));
  }
  if (queries.empty()) return reply(Ok{});

  // The room answers in order, so the last answer can speak for them all.
  const auto fault = std::make_shared<std::string>();
  for (Element& query : queries) {
    const bool last = &query == &queries.back();
    exchange_.ask_with(keeper_, jid_, std::move(query),
                       [alive = std::weak_ptr(alive_), fault, last, reply, failed](auto answer) {
                         if (!answer && fault->empty())
                           *fault = "the room could not be set up: " + answer.error().cause;
                         if (!answer && !alive.expired()) failed();
                         if (last) fault->empty() ? reply(Ok{}) : reply(not_now(*fault));
                       });
  }
}

void Room::lose() {
  is_held_ = is_swept_ = false;
  members_.clear();
  occupants_.clear();
}

void Room::leave() {
  exchange_.send(leave_room(keeper_, jid_, keeper_nick));
}

void Room::put_out(const std::string& nick, const std::string& reason) {
  exchange_.ask_with(keeper_, jid_, kick(nick, reason), [](const auto&) {});
}

void Room::forget_member(const Jid& account) {
  members_.erase(account);
  std::erase_if(reservations_, [&](const auto& each) { return each.second == account; });
}

void Room::drop_stale_members() {
  const auto drop = [this, alive = std::weak_ptr(alive_)](Answer<const Stanza*> listed) {
    if (alive.expired() || !listed) return;
    for (const Jid& account : read_members(**listed)) {
      if (!members_.contains(account))
        exchange_.ask_with(keeper_, jid_, set_affiliation(account, "none"), [](const auto&) {});
    }
  };
  exchange_.ask_with(keeper_, jid_, list_members(), drop, Exchange::usual_patience, "get");
}

void Room::see(const Occupant& occupant, bool is_avatar) {
  // A room that has outlasted its host has not heard of invitations that were taken back meanwhile.
  if (occupant.is_self && occupant.present && !is_public_ && !std::exchange(is_swept_, true) &&
      !occupant.made_room)
    drop_stale_members();
  if (occupant.is_self || occupant.nick == keeper_nick) return;
  if (!occupant.present || occupant.jids.empty()) return void(occupants_.erase(occupant.nick));
  Visitor& visitor = occupants_[occupant.nick];
  if (visitor.account != occupant.jids[0].bare()) visitor = {occupant.jids[0].bare()};
  if (is_avatar) visitor.check = Check::passed;
  check_nick(occupant.nick, visitor);
}

void Room::check_nicks() {
  for (auto& [nick, visitor] : occupants_) check_nick(nick, visitor);
}

void Room::check_nick(const std::string& nick, Visitor& visitor) {
  if (visitor.check != Check::due) return;
  visitor.check = Check::asked;
  exchange_.ask(
      keeper_, shard_, CheckNick{nick, visitor.account},
      [this, alive = std::weak_ptr(alive_), nick, account = visitor.account](const Answer<Ok>& answer) {
        if (alive.expired()) return;
        const auto found = occupants_.find(nick);
        if (found == occupants_.end() || found->second.account != account) return;
        found->second.check = answer ? Check::passed : Check::due;
        if (!answer && !answer.error().passing) put_out(nick, answer.error().cause);
      });
}

void Room::hear(const Stanza& message, const Admission* speaker, UnixTime now) {
  const auto visitor = occupants_.find(message.from.resource());
  const std::string text = body_of(message);
  if (message.type != "groupchat" || visitor == occupants_.end() || text.empty()) return;
  if (is_encrypted(message)) exchange_.send(whisper_in_room(keeper_, jid_, visitor->first, cannot_decrypt));
  if (lines_.size() >= limits::recalled_lines) lines_.erase(lines_.begin());
  lines_.push_back({.time = now.time_since_epoch().count(),
                    .from = speaker != nullptr ? speaker->name : visitor->first,
                    .guest = speaker == nullptr,
                    .account = visitor->second.account.text,
                    .text = text});
}

}  // namespace sheaf
