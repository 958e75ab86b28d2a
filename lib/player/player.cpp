// What drives a player. Linking is in player_journeys.cpp, and talk in player_talk.cpp.
#include "player/player.h"

#include "world/text.h"

namespace sheaf {
namespace {

const std::string connection_lost = "the connection to the shard was lost";

}  // namespace

Player::Player(Surroundings surroundings, const std::string& domain, Instant now)
    : surroundings_(std::move(surroundings)),
      exchange_(surroundings_.send),
      shard_(shard_jid(domain)),
      circle_(exchange_, shard_, [this](Line line) { hear(std::move(line)); }),
      now_(now) {
  listen_to_keeper();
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
  exchange_.hear<Dismissed>(from_keeper([this](const Dismissed& dismissed) { take_dismissal(dismissed); }));
  exchange_.hear<Change>([this](const Stanza& stanza, Change change) {
    if (!stay_) return;
    const Ticket& ticket = stay_->ticket();
    if (stanza.from == ticket.keeper || stanza.from == ticket.room.with_resource(keeper_nick))
      stay_->receive(std::move(change));
  });
}

Stay& Player::here() const {
  if (stay() == nullptr) fail("you are not in an age");
  if (stay_->phase() == Stay::Phase::dismissed) fail("{}", stay_->trouble());
  return *stay_;
}

std::string Player::trouble() const {
  if (stay() != nullptr && stay_->phase() != Stay::Phase::present) return stay_->trouble();
  return paused_at_ ? connection_lost : std::string();
}

void Player::set_paused(bool paused, Instant now) {
  now_ = now;
  time_paused_ += now - paused_at_.value_or(now);
  paused_at_ = paused ? std::optional(now) : std::nullopt;
}

void Player::set_connected(bool connected, Instant now) {
  set_paused(false, now);
  connected_ = connected;
  if (connected) {
    circle_.reconnected();
  } else {
    exchange_.abandon(connection_lost);
    if (stay_) stay_->lose(connection_lost);
  }
  settle();
}

void Player::receive(const Stanza& stanza, Instant now) {
  now_ = now;
  if (stay_) stay_->keep_time(now);
  if (!exchange_.receive(stanza)) {
    stay_&& stanza.from.bare() == stay_->ticket().room ? receive_from_room(stanza) : circle_.receive(stanza);
  }
  settle();
}

void Player::receive_datagram(std::string_view sealed, Instant now) {
  now_ = now;
  if (stay_ && stay_->receive_datagram(sealed, now)) settle();
}

void Player::advance(Instant now) {
  now_ = now;
  exchange_.expire(patient_time());
  if (stay_) stay_->advance(now);
  give_up_on_sayings();
  settle();
}

void Player::list_ages(std::function<void(Result<std::vector<Release>>)> done) {
  exchange_.ask({}, shard_, ListAges{avatar_}, [done = std::move(done)](Answer<AgeList> answer) {
    answer ? done(std::move(answer->ages)) : done(failure(answer.error().cause));
  });
}

void Player::use(const std::string& thing, std::optional<std::string> input,
                 std::function<void(Result<std::optional<std::string>>)> done) {
  const auto found = attempt([&] { return &here().thing(thing); });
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
