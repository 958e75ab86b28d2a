// Linking, and getting back into an instance after a break.
#include "player/player.h"
#include "protocol/rooms.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr Seconds journey_patience{30};
constexpr Seconds mending_patience{5};
/// After a longer download than this, the keeper may no longer expect the avatar.
constexpr Seconds fresh_ticket{5};
constexpr Seconds retry_interval{0.25};
const std::string link_put_off = "you stay here while the age is downloaded";

}  // namespace

void Player::leave() {
  if (stay_) exchange_.send(leave_room({}, stay_->ticket().room, stay_->nick()));
}

void Player::sign_in(const std::string& avatar, Done done, Manner manner) {
  exchange_.ask({}, shard_, SignIn{avatar}, [this, manner, done = std::move(done)](Answer<Welcome> welcome) {
    if (!welcome) return done(failure(welcome.error().cause));
    // They stay unread, for that avatar's next login.
    std::erase_if(lines_, [&](const Line& line) { return line.letter != 0 && avatar_ != welcome->avatar; });
    avatar_ = one_line(welcome->avatar);
    nick_ = welcome->nick;
    played_since_ = now_ - Seconds(welcome->played);
    circle_.begin(*welcome);
    travel({.age = office_uri, .yields = manner == Manner::yields}, done);
  });
}

void Player::link(const AgeUri& age, Done done, const std::string& group) {
  travel({.age = age, .group = group}, std::move(done));
}

void Player::visit(const std::string& avatar, const AgeUri& age, Done done) {
  travel({.age = age, .visit = avatar}, std::move(done));
}

void Player::invite(const std::string& guest, Done done) {
  if (const auto is_here = attempt([this] { here(); }); !is_here) return done(is_here);
  circle_.ask(Invite{.guest = guest, .instance = stay_->ticket().instance},
              [done = std::move(done)](const Result<Ok>& invited) { done(invited.map([](Ok) {})); });
}

void Player::dress(Dict looks, Got<Wardrobe> done) {
  const bool changes = !looks.empty();
  circle_.ask(Dress{.looks = std::move(looks)},
              [this, changes, done = std::move(done)](Result<Wardrobe> wardrobe) {
                if (!wardrobe || !changes || journey_ || !trouble().empty() || stay() == nullptr)
                  return done(std::move(wardrobe));
                // The keeper learns an avatar's looks when it arrives.
                travel({.resume = stay_->ticket().instance}, nullptr);
                when_in_touch([done, wardrobe] { done(wardrobe); });
              });
}

void Player::take_dismissal(const Dismissed& dismissed) {
  if (dismissed.cause.empty()) return stay_->lose("the age is reloading");
  stay_->dismiss(one_line(dismissed.cause));
  if (!dismissed.home || is_linking()) return;
  hear({{.text = "You are sent home: " + one_line(dismissed.cause) + "."}});
  link_home([](const Result<void>& /*linked*/) {});
  journey_->is_forced = true;
}

void Player::when_in_touch(std::function<void()> then) {
  waiting_for_touch_.emplace_back(now_ + mending_patience, std::move(then));
  release_waiters();
}

void Player::release_waiters() {
  const bool is_mending = journey_ && (!journey_->done || journey_->is_forced);
  while (!waiting_for_touch_.empty() && (!is_mending || waiting_for_touch_.front().first < now_)) {
    const auto then = std::move(waiting_for_touch_.front().second);
    waiting_for_touch_.pop_front();
    then();
  }
}

void Player::follow_link(Done done) {
  sent_to_ ? travel({.age = *sent_to_, .by_book = true}, std::move(done)) : done({});
}

void Player::put_off_link() {
  if (awaited() != nullptr && stay() != nullptr) finish_journey(failure(link_put_off));
}

void Player::travel(Link request, Done done) {
  // The latest wish wins, so that no age can keep a player from linking home.
  if (is_linking()) finish_journey(failure("you linked elsewhere"));
  sent_to_.reset();
  request.avatar = avatar_;
  journey_ =
      std::make_shared<Journey>(Journey{std::move(request), std::move(done), now_ + journey_patience, now_});
  if (connected_) ask_for_ticket();
}

void Player::ask_for_ticket() {
  journey_->retry = never;
  journey_->joined = false;
  exchange_.ask(
      {}, shard_, journey_->request, [this, journey = std::weak_ptr(journey_)](Answer<Ticket> ticket) {
        if (journey.expired()) return;
        if (!ticket) return set_back(ticket.error());
        // If only the art has changed, the player keeps what they have until their next link.
        if (!journey_->request.resume.empty() && !takes_new_art_ &&
            ticket->package.layout == stay_->package()->layout_digest()) {
          return enter(*ticket, stay_->package());
        }
        journey_->awaited = *ticket;
        surroundings_.fetch(ticket->package, [this, journey, ticket = *ticket, asked = now_](auto package) {
          if (journey.expired()) return;
          journey_->awaited.reset();
          if (package && now_ - asked > fresh_ticket) {
            journey_->give_up = now_ + journey_patience;
            return set_back({"the download took a while", true});
          }
          package ? enter(ticket, std::move(*package)) : set_back({package.error()});
        });
      });
}

void Player::enter(Ticket ticket, std::shared_ptr<const Package> package) {
  ticket.name = one_line(ticket.name);
  const bool same_room = stay_ && stay_->ticket().room == ticket.room && stay_->nick() == nick_;
  const bool carries_on = same_room && !journey_->request.resume.empty() && !takes_new_art_ &&
                          stay_->package()->layout_digest() == package->layout_digest();
  if (!carries_on) {
    if (!same_room) leave();
    const auto cue = [this](const Cue& given) { hear({given}); };
    const auto sent_to = [this](const AgeUri& age) { sent_to_ = age; };
    const auto old = std::exchange(
        stay_,
        std::make_unique<Stay>(Stay::Surroundings{exchange_, surroundings_.send_datagram, cue, sent_to},
                               std::move(package), avatar_, nick_));
    if (old) old->end(same_room ? "the age has changed" : "you linked away");
  }
  journey_->joined = true;
  stay_->join(std::move(ticket), now_);
  if (!connected_) stay_->lose("the connection to the shard was lost");
}

void Player::set_back(const Refusal& why) {
  if (!why.passing || now_ > journey_->give_up) return finish_journey(failure(why.cause));
  journey_->joined = false;
  journey_->retry = now_ + retry_interval;
}

void Player::finish_journey(Result<void> result) {
  const Journey journey = std::move(*std::exchange(journey_, nullptr));
  if (journey.done) return journey.done(std::move(result));
  if (result) return;
  // There is no way back, so what was waiting fails, and the player tries for home.
  stay_->end(result.error());
  const bool unreachable = now_ > journey.give_up;
  if (unreachable) return;
  if (journey.request.resume.empty() || result.error() == taken_over) return stay_->dismiss(result.error());
  hear({{.text = fmt::format("You cannot get back to {}: {}", stay_->ticket().name, result.error())}});
  travel({.age = office_uri}, nullptr);
}

void Player::settle() {
  go_on_with_journey();
  release_waiters();
}

void Player::go_on_with_journey() {
  if (stay_) stay_->settle(now_);
  const auto in_phase = [this](Stay::Phase phase) { return stay_ && stay_->phase() == phase; };
  if (!journey_) {
    if (sent_to_ && stay_->is_answered()) {
      return follow_link([this](const Result<void>& linked) {
        if (!linked && linked.error() != link_put_off) hear({{.text = "The link failed: " + linked.error()}});
      });
    }
    if (!in_phase(Stay::Phase::lost)) return;
    travel(stay() != nullptr ? Link{.resume = stay_->ticket().instance} : Link{.age = office_uri}, nullptr);
  } else if (journey_->joined) {
    if (in_phase(Stay::Phase::present)) {
      circle_.show_place(stay_->ticket());
      return finish_journey({});
    }
    if (!in_phase(Stay::Phase::joining)) set_back({stay_->trouble(), in_phase(Stay::Phase::lost)});
  } else if (!journey_->done && in_phase(Stay::Phase::dismissed)) {
    journey_.reset();
  } else if (now_ >= journey_->retry) {
    connected_ ? ask_for_ticket() : set_back({"the shard cannot be reached", true});
  }
}

}  // namespace sheaf
