// What a player does in an instance: going places, and using things.
#include <algorithm>

#include "player/stay.h"
#include "world/seats.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {

const Thing& Stay::thing(const std::string& name) const {
  std::vector<std::string> there;
  for (const Thing& each : layout().things) {
    if (!each.when.holds(state())) continue;
    if (each.name == name) return each;
    there.push_back(each.name);
  }
  const Thing* found = layout().thing(match_name(name, there));
  if (found == nullptr) fail("there is no \"{}\" here.{}", name, suggestion(name, there));
  return *found;
}

void Stay::start_errand(Done done) {
  leader_.clear();
  finish_errand(failure("you went another way"));
  if (done) seat_ = nullptr;
  errand_ = std::move(done);
}

void Stay::finish_errand(Result<void> result) {
  if (errand_) std::exchange(errand_, nullptr)(std::move(result));
}

void Stay::steer(Vec2 velocity) {
  if (velocity == Vec2(0) && (errand_ || !leader_.empty())) return;
  start_errand(nullptr);
  if (velocity != Vec2(0)) seat_ = nullptr;
  walker_.steer(velocity);
}

void Stay::walk_to(Vec2 point, Done done) {
  start_errand(std::move(done));
  walker_.run_towards(point);
}

void Stay::go(const Goal& goal, const std::string& place, Done done, Pace pace) {
  if (waiting_ && pace == Pace::jump) return done(failure("you are still using something"));
  std::optional<Route> route = find_path(layout().floor, floor_.open_from(footing()), footing(), goal);
  if (!route) return done(failure(fmt::format("there is no open way to {}", place)));
  start_errand([this, done = std::move(done), set_out = placement_](Result<void> result) {
    if (result && placement_ != set_out) return done(failure(std::string(moved_on_the_way)));
    if (result && walker_.was_barred()) return done(failure(std::string(way_closed)));
    done(std::move(result));
  });
  walker_.follow(std::move(*route));
  if (pace == Pace::run) return;
  walk(Seconds(infinity));
  act({.placement = placement_, .footing = footing()}, [](const Result<void>&) {});
}

void Stay::go(Vec3 point, Done done, Pace pace) {
  const std::optional<Footing> footing = floor_.locate(walker_.footing(), point, 1.0);
  if (!footing) return done(failure("there is no floor there"));
  go(goal_at(*footing), "that place", std::move(done), pace);
}

void Stay::go(const std::string& name, Done done, Pace pace) {
  std::vector<std::string> names = layout().region_names();
  std::ranges::copy(layout().floor.cosmetic_regions, std::back_inserter(names));
  std::ranges::copy(all_names(layout().spawns), std::back_inserter(names));
  for (const Thing& each : layout().things) {
    if (each.when.holds(state())) names.push_back(each.name);
  }
  const std::string place = match_name(name, names);
  if (place.empty())
    return done(failure(fmt::format("there is no \"{}\" here.{}", name, suggestion(name, names))));

  const Spawn* spawn = layout().spawn(place);
  const Thing* found = layout().thing(place);
  go(spawn != nullptr ? goal_at(floor_.carried(spawn->footing))
                      : (found != nullptr ? goal_near(floor_, *found) : goal_in(layout().floor, place)),
     place, std::move(done), pace);
}

void Stay::use(const Thing& thing, std::optional<std::string> input, Done done) {
  if (front_of_seat(layout(), thing) != nullptr && !input) return sit(thing, std::move(done));
  const auto is_input = attempt([&] { read_input(thing, input); });
  is_input ? reach(thing, {.input = std::move(input)}, std::move(done)) : done(is_input);
}

void Stay::reach(const Thing& thing, Action action, Done done) {
  if (waiting_) return done(failure("you are still using something"));
  action.thing = thing.name;
  const auto use_it = [this, action = std::move(action), done](Result<void> there) {
    if (!there) return done(std::move(there));
    waiting_ = true;
    Action from_here = action;
    from_here.placement = placement_;
    from_here.footing = walker_.footing();
    act(std::move(from_here), [this, done](Result<void> result) {
      waiting_ = false;
      done(std::move(result));
    });
  };
  const Spawn* stand = layout().spawn(thing.stand);
  if (stand != nullptr || !can_reach(floor_, thing, footing()))
    return go(goal_near(floor_, thing), thing.name, use_it);
  // An errand ends only once every crossing is answered.
  if (is_frozen()) return go(goal_at(footing()), thing.name, use_it);
  start_errand(nullptr);
  walker_.steer(Vec2(0));
  use_it({});
}

void Stay::act(Action action, Done done) {
  actions_.add(std::move(action), [done = std::move(done)](const Outcome& outcome) {
    outcome.refusal.empty() ? done({}) : done(failure(one_line(outcome.refusal)));
  });
  if (phase_ == Phase::present) actions_.update(now_, replica_.number());
}

void Stay::choose(std::size_t number, Done done) {
  if (!own_.question) return done(failure("you have not been asked anything"));
  const std::vector<std::string>& choices = own_.question->choices;
  if (number < 1 || number > choices.size())
    return done(failure(fmt::format("choose from 1 to {}", choices.size())));
  act({.choice = choices[number - 1]}, std::move(done));
}

std::vector<Item> Stay::inventory() const {
  std::vector<Item> carried = items_;
  std::erase_if(carried, [this](const Item& item) { return entry(state_, item.name) != avatar_; });
  return carried;
}

void Stay::pass_item(const std::string& item, const std::string& receiver, Done done) {
  const std::vector<Item> carried = inventory();
  auto found = std::ranges::find(carried, match_name(item, all_names(carried)), &Item::name);
  if (found == carried.end()) {
    found = std::ranges::find(carried, folded(item), [](const Item& each) { return folded(each.label); });
  }
  if (found == carried.end()) {
    return done(
        failure(fmt::format("you are not carrying \"{}\".{}", item, suggestion(item, all_names(carried)))));
  }
  const auto name = attempt([&] { return receiver.empty() ? receiver : other(receiver).name(); });
  name ? act({.item = found->name, .receiver = *name}, std::move(done)) : done(failure(name.error()));
}

}  // namespace sheaf
