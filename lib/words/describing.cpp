#include "words/describing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "words/interpreting.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// More than this many at once is no description.
constexpr std::size_t most_things = 30;
constexpr std::size_t most_sights = 8;

std::string time_of_day(const Date& date) {
  if (date.night) return date.hour >= 18 && date.hour < 21 ? "evening" : "night";
  return date.hour < 12 ? "morning" : "afternoon";
}

/// North is -Z.
std::string bearing(Vec3 from, Vec3 to) {
  constexpr std::array points{"north", "north-west", "west", "south-west",
                              "south", "south-east", "east", "north-east"};
  const double metres = glm::distance(flat(from), flat(to));
  const double rise = to.y - from.y;
  const std::string height = rise > 3 ? "above" : (rise < -1.5 ? "below" : "");
  if (metres < 1.5) return height.empty() ? "beside you" : height + " you";
  const char* point = points.at(std::lround(heading_of(flat(to - from)) * 4 / std::numbers::pi) & 7);
  return fmt::format("{:.0f} m {}{}", metres, point, height.empty() ? "" : " and " + height);
}

/// Those that are there now, the nearest first.
std::vector<const Thing*> nearest_of(const std::vector<Thing>& all, const Stay& stay, std::size_t most) {
  std::vector<const Thing*> found;
  for (const Thing& thing : all) {
    if (thing.when.holds(stay.state())) found.push_back(&thing);
  }
  const Vec3 here = stay.pose().position;
  std::ranges::stable_sort(found, {}, [&](const Thing* thing) {
    return glm::distance(bounds_of(stay.floor(), *thing).nearest(here), here);
  });
  found.resize(std::min(found.size(), most));
  return found;
}

std::string describe_things(const Stay& stay) {
  std::vector<std::string> entries;
  const std::vector<const Thing*> things = nearest_of(stay.layout().things, stay, most_things);
  for (const Thing* thing : things) {
    const std::string label = label_of(*thing, stay.state());
    const auto is_namesake = [&](const Thing* other) {
      return other != thing && label_of(*other, stay.state()) == label;
    };
    const char* kind = !thing->link.empty() ? "a linking book, " : (!thing->text.empty() ? "to read, " : "");
    entries.push_back(
        fmt::format("{} ({}{})", spoken(std::ranges::any_of(things, is_namesake) ? thing->name : label), kind,
                    bearing(stay.pose().position, bounds_of(stay.floor(), *thing).centre())));
  }
  return entries.empty() ? "" : "You can use: " + listed(entries) + ".";
}

}  // namespace

std::string listed(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return parts.empty() ? "" : parts[0];
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

std::string as_sentence(std::string text) {
  if (text.empty()) return text;
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return std::string_view(".!?").find(text.back()) == std::string_view::npos ? text + '.' : text;
}

std::string describe_company(const Stay& stay) {
  std::vector<std::string> others;
  for (const auto& [slot, other] : stay.others()) {
    others.push_back(
        fmt::format("{} ({})", other.name(), bearing(stay.pose().position, other.latest().position)));
  }
  for (const std::string& guest : stay.company().guests()) others.push_back("(guest) " + one_line(guest));
  return others.empty() ? "" : "Also here: " + listed(others) + ".";
}

std::string describe_surroundings(const Stay& stay) {
  const Date date = stay.calendar().date(stay.time());
  std::vector<std::string> sights{fmt::format("It is {}, in {}.", time_of_day(date), date.season)};
  for (const Thing* sight : nearest_of(stay.layout().sights, stay, most_sights))
    sights.push_back(fill_in(sight->about, stay.state()));
  std::vector<std::string> places = places_of(stay.layout());
  std::ranges::transform(places, places.begin(), spoken);
  const std::vector<std::string>& statuses = stay.own().statuses;
  std::vector<std::string> lines{
      stay.ticket().name,     fmt::to_string(fmt::join(sights, " ")),
      describe_things(stay),  places.size() > 1 ? "You can go to: " + listed(places) + "." : "",
      describe_company(stay), statuses.empty() ? "" : "You are: " + listed(statuses) + "."};
  std::erase(lines, "");
  return clean_text(fmt::to_string(fmt::join(lines, "\n")));
}

std::string describe_object(const Stay& stay, const std::string& name) {
  const std::vector<Thing>& sights = stay.layout().sights;
  const auto sight = std::ranges::find_if(
      sights, [&](const Thing& each) { return each.name == name && each.when.holds(stay.state()); });
  if (sight != sights.end()) return fill_in(sight->about, stay.state());
  if (stay.layout().thing(name) == nullptr) {
    std::vector<std::string> looks;
    for (const auto& [part, choice] : stay.other(name).looks())
      looks.push_back(spoken(part) + " " + spoken(to_display(choice)));
    return one_line(fmt::format("{}: {}.", name, fmt::join(looks, ", ")));
  }
  const Thing& thing = stay.thing(name);
  const std::string label = spoken(label_of(thing, stay.state()));
  std::string text =
      thing.about.empty() ? "You see nothing more in " + label + "." : fill_in(thing.about, stay.state());
  if (thing.input.empty()) return text;
  const std::vector<std::string> choices = choices_of(thing);
  return fmt::format("{}\nType: use {} with {}", text, label,
                     choices.empty() ? "a " + thing.input : fmt::to_string(fmt::join(choices, ", or ")));
}

std::string describe_question(const Question& question) {
  std::string text = question.text;
  for (int number = 1; const std::string& choice : question.choices)
    text += fmt::format("\n  {}. {}", number++, choice);
  return clean_text(text + "\nType a number to choose.");
}

std::string time_ago(Seconds time) {
  for (const auto& [unit, length] :
       {std::pair("day", 86400), std::pair("hour", 3600), std::pair("minute", 60)}) {
    const auto count = static_cast<std::int64_t>(time.count() / length);
    if (count > 0) return fmt::format("{} {}{} ago", count, unit, count > 1 ? "s" : "");
  }
  return "just now";
}

std::string describe_line(const Line& line, const std::string& self, UnixTime now) {
  if (line.from) {
    // The mark comes first, and the words are on one line, so that nothing can pass for another's.
    const std::string who = (line.guest ? "(guest) " : "") + *line.from;
    const std::string said = one_line(line.text);
    if (line.channel == Line::Channel::room)
      return said.starts_with("/me ") ? "* " + who + said.substr(3) : fmt::format("{} says: {}", who, said);
    const bool has_waited = line.time != UnixTime() && now - line.time >= Seconds(60);
    return fmt::format("{}{} {} to {}: {}", has_waited ? "(" + time_ago(now - line.time) + ") " : "", who,
                       line.channel == Line::Channel::whisper ? "whispers" : "writes",
                       line.to == self ? "you" : line.to, said);
  }
  if (line.kind == Cue::Kind::sound) return line.text.empty() ? "" : "[" + line.text + "]";
  if (line.kind != Cue::Kind::page) return line.text;
  return std::string(trimmed(line.title + (line.name.empty() ? "" : " [a picture]") + "\n" + line.text));
}

std::string describe_place(const Stay& stay) {
  const Vec3 here = stay.pose().position;
  const Spawn& nearest = *std::ranges::min_element(
      stay.layout().spawns, {}, [&](const Spawn& spawn) { return glm::distance(spawn.footing.point, here); });
  return clean_text(fmt::format("{} {}", glm::distance(nearest.footing.point, here) < 1 ? "at" : "near",
                                spoken(nearest.name)));
}

}  // namespace sheaf
