// What a player hears and says. Linking is in player_journeys.cpp.
#include "player/player.h"

#include <algorithm>

#include "protocol/rooms.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t most_unread_lines = 10'000;
constexpr Seconds echo_patience{10};
const std::string nowhere = "you are not in an age";

}  // namespace

Player::Player(Surroundings surroundings, const std::string& domain, Instant now)
    : surroundings_(std::move(surroundings)),
      exchange_(surroundings_.send),
      shard_(shard_jid(domain)),
      now_(now) {
  listen_to_keeper();
  exchange_.hear<Invited>([this](const Stanza& stanza, const Invited& invited) {
    if (stanza.from != shard_ || invited.guest != avatar_) return;
    hear({.text =
              fmt::format("{0} invites you to {1}. To go there: visit {0}", invited.by, invited.age_name)});
  });
}

void Player::listen_to_keeper() {
  const auto from_keeper = [this](auto handler) {
    return [this, handler](const Stanza& stanza, auto notice) {
      if (stay_ && stanza.from == stay_->ticket().keeper) handler(std::move(notice));
    };
  };
  exchange_.hear<Snapshot>(from_keeper([this](const Snapshot& snapshot) { stay_->receive(snapshot); }));
  exchange_.hear<Sightings>(from_keeper([this](const Sightings& seen) { stay_->receive(seen, now_); }));
  exchange_.hear<Aside>(from_keeper([this](const Aside& aside) { stay_->receive(aside); }));
  exchange_.hear<Dismissed>(from_keeper([this](const Dismissed& dismissed) {
    dismissed.cause.empty() ? stay_->lose("the age is reloading") : stay_->dismiss(one_line(dismissed.cause));
  }));
  exchange_.hear<Change>([this](const Stanza& stanza, Change change) {
    if (!stay_) return;
    const Ticket& ticket = stay_->ticket();
    if (stanza.from == ticket.keeper || stanza.from == ticket.room.with_resource(keeper_nick))
      stay_->receive(std::move(change));
  });
}

std::string Player::trouble() const {
  return stay() != nullptr && stay_->phase() != Stay::Phase::present ? stay_->trouble() : std::string();
}

void Player::set_connected(bool connected, Instant now) {
  now_ = now;
  connected_ = connected;
  if (connected) {
    exchange_.send({.kind = Stanza::Kind::presence});
  } else {
    const std::string cause = "the connection to the shard was lost";
    exchange_.abandon(cause);
    if (stay_) stay_->lose(cause);
  }
  settle();
}

void Player::receive(const Stanza& stanza, Instant now) {
  now_ = now;
  if (stay_) stay_->keep_time(now);
  if (!exchange_.receive(stanza) && stay_ && stanza.from.bare() == stay_->ticket().room)
    receive_from_room(stanza);
  settle();
}

void Player::receive_datagram(std::string_view sealed, Instant now) {
  now_ = now;
  if (stay_ && stay_->receive_datagram(sealed, now)) settle();
}

void Player::receive_from_room(const Stanza& stanza) {
  const std::string nick = stanza.from.resource();
  const bool refused = stanza.type == "error";
  if (stanza.kind == Stanza::Kind::presence) {
    if (refused) stay_->lose("the room refused you: " + read_error(stanza).cause);
    const bool gone = stanza.type == "unavailable" && (nick == nick_ || nick == keeper_nick);
    if (gone && stay_->phase() == Stay::Phase::present) stay_->lose("the age's room has closed");
    return;
  }
  const Element* body = stanza.child("body");
  if (stanza.type == "groupchat" && body != nullptr && !nick.empty() && !body->text.empty()) {
    const bool confirmed = nick == nick_ || std::ranges::any_of(stay_->others(), [&](const auto& other) {
                             return other.second.name() == nick;
                           });
    hear({.text = body->text.substr(0, 4 * limits::line_characters)}, one_line(nick), !confirmed);
  }
  if (nick != nick_ && !(refused && nick.empty())) return;
  if (auto saying = sayings_.extract(stanza.id)) {
    saying.mapped().done(refused ? Result<void>(failure(read_error(stanza).cause)) : Result<void>());
  }
}

void Player::advance(Instant now) {
  now_ = now;
  exchange_.expire(now);
  if (stay_) stay_->advance(now);
  const auto late =
      std::ranges::find_if(sayings_, [&](const auto& each) { return each.second.give_up < now; });
  if (late != sayings_.end()) sayings_.extract(late).mapped().done(failure("the room did not pass that on"));
  settle();
}

void Player::hear(const Cue& cue, std::optional<std::string> from, bool guest) {
  lines_.push_back(
      {{cue.kind, clean_text(cue.text), one_line(cue.title), cue.name, cue.place}, std::move(from), guest});
  if (lines_.size() > most_unread_lines) lines_.pop_front();
}

std::vector<Line> Player::take_lines() {
  std::vector<Line> lines(std::make_move_iterator(lines_.begin()), std::make_move_iterator(lines_.end()));
  lines_.clear();
  return lines;
}

void Player::say(const std::string& text, Done done) {
  if (stay() == nullptr) return done(failure(nowhere));
  if (!trouble().empty()) return done(failure(trouble()));
  if (trimmed(text).empty()) return done(failure("say what?"));
  if (count_characters(text) > limits::line_characters) {
    return done(failure(fmt::format("a line may have at most {} characters", limits::line_characters)));
  }
  const std::string id = fmt::format("say{}", ++last_saying_);
  const auto echoed = [this, text, done = std::move(done),
                       instance = stay_->ticket().instance](Result<void> said) {
    if (!said || stay_->ticket().instance != instance || !stay_->script_listens())
      return done(std::move(said));
    stay_->speak_to_script(text, done);
  };
  sayings_.emplace(id, Saying{echoed, now_ + echo_patience});
  exchange_.send(say_in_room(stay_->ticket().room, id, text));
}

void Player::invite(const std::string& avatar, Done done) {
  if (stay() == nullptr) return done(failure(nowhere));
  exchange_.ask({}, shard_, Invite{avatar_, avatar, stay_->ticket().instance},
                [done = std::move(done)](Answer<Ok> answer) {
                  answer ? done({}) : done(failure(answer.error().cause));
                });
}

void Player::list_ages(std::function<void(Result<std::vector<Release>>)> done) {
  exchange_.ask({}, shard_, ListAges{avatar_}, [done = std::move(done)](Answer<AgeList> answer) {
    answer ? done(std::move(answer->ages)) : done(failure(answer.error().cause));
  });
}

void Player::use(const std::string& thing, std::optional<std::string> input,
                 std::function<void(Result<std::optional<std::string>>)> done) {
  if (stay() == nullptr) return done(failure(nowhere));
  if (stay_->phase() == Stay::Phase::dismissed) return done(failure(trouble()));
  const auto found = attempt([&] { return &stay_->thing(thing); });
  if (!found) return done(failure(found.error()));

  const auto then = [done, package = stay_->package(), text = (*found)->text](const Result<void>& used) {
    done(attempt([&]() -> std::optional<std::string> {
      or_fail(used);
      if (text.empty()) return std::nullopt;
      return clean_text(without_bom(package->read(text)));
    }));
  };
  stay_->use(**found, std::move(input), then);
}

}  // namespace sheaf
