#include "words/watcher.h"

#include "words/describing.h"
#include "world/things.h"

namespace sheaf {

std::vector<std::string> Watcher::news(const Stay& stay) {
  const bool is_new = package_ != stay.package();
  if (is_new) *this = {};
  package_ = stay.package();
  std::vector<std::string> news;
  watch_sights(stay, news);
  watch_things(stay, news);
  watch_ways(stay, news);
  if (state_ != stay.state()) state_ = stay.state();
  if (is_new) news.clear();
  return news;
}

std::vector<std::string> Watcher::approached(const Stay& stay) {
  std::vector<std::string> news;
  for (const Thing* sight : sights_about(stay)) {
    const bool is_as_before =
        sight->when.holds(state_) && fill_in(sight->about, state_) == fill_in(sight->about, stay.state());
    if (package_ == stay.package() && is_as_before) tell(*sight, stay, news);
  }
  return news;
}

void Watcher::tell(const Thing& sight, const Stay& stay, std::vector<std::string>& news) {
  std::string text = fill_in(sight.about, stay.state());
  const bool is_told = std::exchange(sights_[&sight], text) == text;
  if (!is_told && std::ranges::count(news, text) == 0) news.push_back(std::move(text));
}

void Watcher::watch_sights(const Stay& stay, std::vector<std::string>& news) {
  std::erase_if(sights_, [&](const auto& told) { return !told.first->when.holds(stay.state()); });
  for (const Thing* sight : sights_about(stay)) tell(*sight, stay, news);
}

void Watcher::watch_things(const Stay& stay, std::vector<std::string>& news) {
  const std::vector<Thing>& things = stay.layout().things;
  labels_.resize(things.size());
  std::vector<std::string> come;
  std::vector<std::string> gone;
  for (std::size_t index = 0; index < things.size(); ++index) {
    const Thing& thing = things[index];
    std::optional<std::string> label;
    if (thing.when.holds(stay.state())) label = spoken(label_of(thing, stay.state()));
    const std::optional<std::string> before = std::exchange(labels_[index], label);
    if (label == before || !is_in_sight(stay, thing)) continue;
    if (label && before) news.push_back(*before + " is now " + *label + ".");
    named_.insert(thing.name);
    if (label && !before) come.push_back(*label);
    if (before && !label) gone.push_back(*before);
  }
  // One that gives way to another of the same label is, to a reader, the same thing.
  std::erase_if(come, [&](const std::string& label) { return std::erase(gone, label) > 0; });
  if (!come.empty()) news.push_back("Now here: " + listed(come) + ".");
  if (!gone.empty()) news.push_back("No longer here: " + listed(gone) + ".");
}

void Watcher::watch_ways(const Stay& stay, std::vector<std::string>& news) {
  constexpr std::size_t most_named = 5;
  // Floor that moves is shut while it does, which is no news.
  constexpr Seconds brief_closure{10};
  constexpr double short_step = 4;
  const OpenZones& open = stay.floor().open_from(stay.footing());
  const bool has_moved = glm::distance(surveyed_from_, stay.footing().point) > short_step;
  if (open == open_ && stay.placement() == placement_ && !has_moved) return;
  surveyed_from_ = stay.footing().point;
  const Survey survey(stay.floor(), stay.footing());
  open_ = open;
  placement_ = stay.placement();
  std::vector<std::string> opened;
  for (const Noticed& place : places_about(stay, survey)) {
    UnixTime& shut_since = shut_since_.try_emplace(place.name, UnixTime()).first->second;
    const bool was_shut = stay.time() - shut_since > brief_closure;
    shut_since = place.way ? UnixTime::max() : std::min(shut_since, stay.time());
    const bool is_named = opened.size() < most_named && std::ranges::count(opened, place.label) == 0;
    if (place.way && was_shut && is_named) opened.push_back(place.label);
  }
  if (!opened.empty()) news.push_back("A way is now open to: " + listed(opened) + ".");
  std::vector<std::string> usable;
  for (const Noticed& each : things_about(stay, survey)) {
    const bool is_new = each.is_near && each.way && !each.is_seat && named_.insert(each.name).second;
    if (is_new && std::ranges::count(usable, each.label) == 0) usable.push_back(each.label);
  }
  if (!usable.empty()) news.push_back("From here you can also use: " + listed(usable) + ".");
}

}  // namespace sheaf
