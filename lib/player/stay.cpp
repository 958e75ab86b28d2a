// Keeping in step with the keeper. What the player does is in stay_errands.cpp.
#include "player/stay.h"

#include <span>

#include "protocol/rooms.h"
#include "world/state.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr Seconds check_interval{3};
/// A change can be overtaken by a reply, so a gap gets this long to close by itself.
constexpr Seconds gap_patience{0.5};
/// After a stall, the avatar does not make up more time than this.
constexpr Seconds longest_stride{0.5};

}  // namespace

Stay::Stay(Surroundings surroundings, std::shared_ptr<const Package> package, std::string avatar,
           std::string nick)
    : surroundings_(std::move(surroundings)),
      package_(std::move(package)),
      avatar_(std::move(avatar)),
      nick_(std::move(nick)),
      floor_(layout(), {}, Instant()),
      replica_(floor_, [this](const Change& change) { applied(change); }),
      walker_(floor_),
      actions_(
          [this](const Action& action, Exchange::Reply<Action> reply) {
            surroundings_.exchange.ask({}, ticket_.keeper, action, std::move(reply));
          },
          [this](Answer<Outcome> answer) { answered(std::move(answer)); }),
      stream_({surroundings_.send_datagram,
               [this](const Sightings& own) { surroundings_.exchange.tell({}, ticket_.keeper, own); }}) {}

void Stay::join(Ticket ticket, Instant now) {
  ticket_ = std::move(ticket);
  phase_ = Phase::joining;
  now_ = walked_until_ = now;
  next_check_ = now + check_interval;
  asking_.reset();
  company_.forget_occupants();
  surroundings_.exchange.send(join_room({}, ticket_.room, nick_));
}

void Stay::end(const std::string& cause) {
  finish_errand(failure(cause));
  actions_.abandon(cause);
}

void Stay::lose(std::string cause) {
  if (phase_ == Phase::dismissed) return;
  phase_ = Phase::lost;
  trouble_ = std::move(cause);
}

void Stay::dismiss(const std::string& cause) {
  lose(cause);
  phase_ = Phase::dismissed;
  end(cause);
}

void Stay::receive(const Snapshot& snapshot) {
  if (phase_ != Phase::joining && phase_ != Phase::present) return;
  if (snapshot.layout != package_->layout_digest()) return lose("the age has changed");
  if (!snapshot.calendar.is_sound() || std::abs(snapshot.time) > latest_unix_time)
    return lose("the keeper's calendar is broken");
  if (!attempt([&] { stream_.open(snapshot.stream); })) return lose("the keeper sent a bad key");
  slot_ = snapshot.slot;
  keepers_number_ = 0;
  if (std::exchange(phase_, Phase::present) == Phase::joining) actions_.resume(snapshot.action);
  items_ = snapshot.items;
  listens_ = snapshot.listens;
  calendar_ = snapshot.calendar;
  snapshot_time_ = UnixTime(Seconds(snapshot.time));
  snapshot_at_ = now_;
  state_.clear();
  overlay(state_, snapshot.whole.values);
  receive(snapshot.aside);
  company_.forget_avatars();
  replica_.reset(snapshot, now_);
  if (placement_ == 0) lose("the keeper did not say where you are");
}

bool Stay::receive_datagram(std::string_view sealed, Instant now) {
  receive(stream_.receive(sealed, now), now);
  std::optional<Change> change = stream_.take_change();
  if (!change) return false;
  // A stream lasts no longer than its keeper's run.
  change->run = replica_.run();
  keep_time(now);
  receive(std::move(*change));
  return true;
}

void Stay::receive(const Aside& aside) {
  if (aside.own) {
    own_ = *aside.own;
    overlay(state_, own_.values);
    state_changed();
  }
  for (const Cue& cue : aside.cues) surroundings_.cue(cue);
  if (!aside.link.empty()) surroundings_.sent_to(split_link(aside.link).first);
}

void Stay::receive(std::span<const Sighting> sightings, Instant now) {
  for (const Sighting& sighting : sightings) replica_.sight(sighting, now);
}

void Stay::receive(const Sightings& seen, Instant now) {
  stream_.slow_to(seen.slowness);
  receive(seen.sightings, now);
}

void Stay::keep_time(Instant now) {
  now_ = now;
  floor_.advance(now);
}

void Stay::state_changed() {
  floor_.change(state_);
  if (placement_ != 0) walker_.ride();
}

void Stay::applied(const Change& change) {
  overlay(state_, change.values);
  for (const Cue& cue : change.cues) surroundings_.cue(cue);
  state_changed();
  floor_.set_progress(change.carriers);
  for (const Placed& placed : change.placed) {
    company_.confirm(placed);
    if (placed.slot == slot_) looks_ = placed.looks;
    if (placed.slot == slot_ && placed.placement != placement_) place(placed);
  }
}

void Stay::place(const Placed& placed) {
  const Floor& floor = layout().floor;
  if (placed.cell >= floor.cells.size()) return lose("the keeper put you off the floor");
  const bool is_first = std::exchange(placement_, placed.placement) == 0;
  const Vec3 from = drawn_pose().position;
  const Frame frame = floor_.frame_of_cell(placed.cell);
  seat_ = nullptr;
  walker_.place(floor.nearest(placed.cell, flat(frame(placed.pose.position))),
                frame.heading(placed.pose.heading));
  flight_ = is_first ? Flight() : Flight(from, pose().position, placed.how, now_);
}

Pose Stay::drawn_pose() const {
  Pose drawn = in_world(floor_, shown_pose());
  drawn.position += flight_.offset(now_);
  return drawn;
}

void Stay::answered(Answer<Outcome> answer) {
  if (!answer) {
    if (answer.error().passing) lose(answer.error().cause);
    return;
  }
  keepers_number_ = std::max(keepers_number_, answer->number);
  if (answer->caused) receive(std::move(*answer->caused));
  if (answer->aside) receive(*answer->aside);
}

void Stay::walk(Seconds time) {
  std::vector<Crossing> crossings;
  walker_.advance(time, crossings);
  for (const Crossing& crossing : crossings) {
    ++unanswered_crossings_;
    actions_.add({.placement = placement_, .crossing = crossing},
                 [this](const Outcome&) { --unanswered_crossings_; });
  }
}

void Stay::advance(Instant now) {
  keep_time(now);
  const Seconds time = std::min(now - std::exchange(walked_until_, now), longest_stride);
  if (phase_ == Phase::present) {
    if (!leader_.empty()) keep_up();
    if (!waiting_) walk(time);
    keep_seat();
    stream_.acknowledge(replica_.number());
    stream_.send({slot_, stamp_of(placement_), shown_pose(), 0, footing().cell}, now);
  }
  if (phase_ == Phase::present || phase_ == Phase::joining) watch_keeper();
}

void Stay::settle(Instant now) {
  now_ = now;
  if (phase_ != Phase::present) return;
  actions_.update(now, replica_.number());
  if (!is_frozen()) cosmetic_region_ = layout().floor.cosmetic_region_of(footing().cell);
  if (!walker_.has_errand() && actions_.empty()) finish_errand({});
}

template <class Request>
void Stay::ask_keeper(const Request& request, std::function<void(typename Request::Answer)> done) {
  asking_ = std::make_shared<bool>();
  surroundings_.exchange.ask({}, ticket_.keeper, request,
                             [this, done, asking = std::weak_ptr(asking_)](auto answer) {
                               if (asking.expired()) return;
                               asking_.reset();
                               next_check_ = now_ + check_interval;
                               answer ? done(std::move(*answer)) : lose(answer.error().cause);
                             });
}

void Stay::watch_keeper() {
  const bool behind = phase_ == Phase::present && (replica_.has_gap() || keepers_number_ > replica_.number());
  if (behind) {
    next_check_ = std::min(next_check_, now_ + gap_patience);
  } else if (phase_ == Phase::present && hears_udp()) {
    next_check_ = now_ + gap_patience;
  }
  if (asking_ || now_ < next_check_) return;
  if (behind || phase_ == Phase::joining) {
    ask_keeper(AskSnapshot{}, [this](const Snapshot& snapshot) { receive(snapshot); });
  } else {
    ask_keeper(Ping{}, [this](Pong pong) { keepers_number_ = std::max(keepers_number_, pong.number); });
  }
}

}  // namespace sheaf
