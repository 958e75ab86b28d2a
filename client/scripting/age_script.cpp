#include "client/scripting/age_script.h"

#include "world/fields.h"

namespace sheaf::client {

AgeScript::AgeScript(Effects effects)
    : effects_(std::move(effects)), thread_([this](const std::string& cause) {
        const std::string panel = opened_;
        // What the script had hidden or darkened would otherwise stay so.
        Dict first = std::move(script_.cosmetics);
        forget();
        cosmetics_ = std::move(first);
        effects_.stopped(cause, panel);
      }) {}

void AgeScript::forget() {
  close_panel();
  script_ = {};
  reader_.reset();
  events_.clear();
  arrived_.reset();
  wake_.reset();
  told_state_.reset();
  region_.clear();
  cosmetics_.clear();
}

void AgeScript::start(std::shared_ptr<const Files> files) {
  thread_.stop();
  forget();
  if (!files->contains(client_script_path)) return;
  thread_.ask(
      [files] { return loading_of(read_named(*files, client_script_path, limits::client_script_bytes)); },
      [this, files](const Value& result) {
        const ClientScript script = read_client_script(result);
        return [this, script, reader = std::make_shared<ResponseReader>(files, script)] {
          script_ = script;
          reader_ = reader;
          cosmetics_ = script.cosmetics;
          events_.push_back({"arrive"});
        };
      });
}

void AgeScript::advance(const Standing& standing, Instant now) {
  thread_.poll();
  if (!reader_) return;
  if (standing.region != region_) {
    tell("leave", std::exchange(region_, standing.region));
    tell("enter", region_);
  }
  if (thread_.is_busy()) return;
  arrived_ = arrived_.value_or(now);
  const Seconds time = now - *arrived_;
  const bool has_changed = told_state_ != standing.state;
  const bool has_event = !events_.empty() && !(standing.is_waiting && events_.front().gesture);
  if (!has_event && !has_changed && !(wake_ && *wake_ <= time)) return;

  Turn turn;
  if (has_event) {
    turn = std::move(events_.front());
    events_.pop_front();
  }
  turn.time = time;
  if (has_changed) turn.state = told_state_ = standing.state;
  turn.date = standing.date;
  turn.region = region_;
  turn.panel = opened_;
  take_turn(std::move(turn));
}

void AgeScript::take_turn(Turn turn) {
  const auto given = std::make_shared<const Turn>(std::move(turn));
  thread_.ask([given] { return Dict{{"turn", to_value(*given)}, {"cpu", limits::client_turn_cpu.count()}}; },
              [this, given, reader = reader_, opening = opening_](const Value& result) {
                const auto response = std::make_shared<Response>(reader->read(result, *given));
                return [this, response, opening] { carry_out(std::move(*response), opening); };
              });
}

void AgeScript::carry_out(Response response, std::uint64_t opening) {
  cosmetics_ = std::move(response.cosmetics);
  wake_ = response.wake;
  for (const Cue& cue : response.cues) effects_.play(cue);
  // The panel that it was answering for may have been closed meanwhile.
  if (opening != opening_) return;
  const std::string thing = opened_;
  panel_ = std::move(response.panel);
  if (response.closes) close_panel();
  if (response.uses) effects_.use(thing, std::move(response.input));
}

bool AgeScript::hears(std::string_view event, std::string_view target) const {
  return std::ranges::any_of(script_.hooks, [&](const ClientScript::Hook& hook) {
    return hook.event == event && hook.target == target;
  });
}

void AgeScript::tell(const std::string& event, const std::string& target) {
  // An open panel is drawn again after anything that happens.
  if (hears(event, target) || !opened_.empty()) events_.push_back({event, target});
}

bool AgeScript::open_panel(const std::string& thing) {
  if (!has_panel(thing)) return false;
  close_panel();
  opened_ = thing;
  events_.emplace_back();
  return true;
}

void AgeScript::close_panel() {
  ++opening_;
  opened_.clear();
  panel_.reset();
  std::erase_if(events_, [](const Turn& turn) { return turn.gesture.has_value(); });
}

void AgeScript::work(const Gesture& gesture) {
  if (panel_) events_.push_back({.event = "gesture", .gesture = gesture});
}

}  // namespace sheaf::client
