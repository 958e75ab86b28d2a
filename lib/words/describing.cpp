#include "words/describing.h"

#include <algorithm>
#include <set>

#include "words/noticing.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {
namespace {

/// More than this many at once is no description, so the rest are only named.
constexpr std::size_t most_things = 10;
constexpr std::size_t most_seats = 3;
constexpr std::size_t most_places = 8;
constexpr std::size_t most_sights = 6;
constexpr std::size_t most_shut_off = 3;

std::string time_of_day(const Date& date) {
  if (date.night) return date.hour >= 18 && date.hour < 21 ? "evening" : "night";
  if (date.hour == 12) return "midday";
  return date.hour < 12 ? "morning" : "afternoon";
}

std::string bearing(Vec3 from, Vec3 to) {
  const double metres = glm::distance(flat(from), flat(to));
  const double rise = to.y - from.y;
  const std::string height = rise > 3 ? "above" : (rise < -1.5 ? "below" : "");
  if (metres < 1.5) return height.empty() ? "beside you" : height + " you";
  return fmt::format("{:.0f} m {}{}", metres, compass_point(from, to),
                     height.empty() ? "" : " and " + height);
}

/// A sentence that lists them, or nothing if there are none.
std::string list_line(const char* heading, const std::vector<std::string>& entries) {
  return entries.empty() ? "" : fmt::format("{}: {}.", heading, listed(entries));
}

std::string sights_line(const Stay& stay, std::vector<std::string>& unsaid) {
  std::vector<std::string> said;
  for (const Thing* sight : sights_about(stay)) {
    const bool is_described = said.size() < most_sights || sight->label.empty();
    std::string text = is_described ? fill_in(sight->about, stay.state()) : label_of(*sight, stay.state());
    std::vector<std::string>& list = is_described ? said : unsaid;
    if (std::ranges::count(list, text) == 0) list.push_back(std::move(text));
  }
  return fmt::to_string(fmt::join(said, " "));
}

std::vector<std::string> things_lines(const Stay& stay, const Survey& survey) {
  std::vector<Noticed> things = things_about(stay, survey);
  std::erase_if(things, [](const Noticed& each) { return !each.is_near; });
  std::vector<std::string> usable;
  std::vector<std::string> further;
  std::vector<std::string> seats;
  std::vector<std::string> shut_off;
  for (const Noticed& each : things) {
    const auto namesakes = std::ranges::count(things, each.label, &Noticed::label);
    const std::string where = bearing(stay.pose().position, each.at);
    if (each.is_seat) {
      if (each.way && seats.size() < most_seats &&
          &*std::ranges::find(things, each.label, &Noticed::label) == &each)
        seats.push_back(fmt::format("{} ({}{})", each.label,
                                    namesakes > 1 ? fmt::format("{} seats, ", namesakes) : "", where));
      continue;
    }
    const std::string label = namesakes > 1 ? spoken(each.name) : each.label;
    const char* kind =
        !each.thing->link.empty() ? "a linking book, " : (!each.thing->text.empty() ? "to read, " : "");
    if (each.way && usable.size() == most_things) {
      further.push_back(label);
    } else {
      (each.way ? usable : shut_off).push_back(fmt::format("{} ({}{})", label, kind, where));
    }
  }
  return {list_line("You can use", usable), list_line("Beyond those", further),
          list_line("You can sit on", seats), list_line("Out of reach", shut_off)};
}

std::vector<std::string> places_lines(const Stay& stay, const Survey& survey) {
  std::set<std::string> named;
  std::vector<std::string> open;
  std::vector<std::string> further;
  std::vector<std::string> shut_off;
  for (const Noticed& place : places_about(stay, survey)) {
    const bool is_here = stay.is_in(place.name) || (place.way && place.metres < 1.5);
    if (!place.is_near || !named.insert(place.label).second || is_here) continue;
    const std::string entry = fmt::format("{} ({})", place.label, bearing(stay.pose().position, place.at));
    if (!place.way) {
      if (shut_off.size() < most_shut_off) shut_off.push_back(entry);
    } else {
      open.size() < most_places ? open.push_back(entry) : further.push_back(place.label);
    }
  }
  return {list_line("You can go to", open), list_line("Further off", further),
          list_line("No way is open to", shut_off)};
}

void check_can_make_out(const Stay& stay, const Thing& thing, bool is_sight) {
  if (is_in_sight(stay, thing)) return;
  const Survey survey(stay.floor(), stay.footing());
  if (is_sight ? survey.way_to(bounds_of(stay.floor(), thing), thing.reach) : survey.way_to(thing)) return;
  fail("that is too far off to make out, and no way is open to it");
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

std::string describe_time(const Stay& stay) {
  const Date date = stay.calendar().date(stay.time());
  return stay.calendar().day.fixed_hour ? ""
                                        : fmt::format("It is {}, in {}.", time_of_day(date), date.season);
}

std::string describe_surroundings(const Stay& stay, const std::string& opening) {
  const Survey survey(stay.floor(), stay.footing());
  std::vector<std::string> unsaid;
  std::vector<std::string> lines{std::string(trimmed(opening + " " + sights_line(stay, unsaid)))};
  lines.push_back(list_line("You can also examine", unsaid));
  std::ranges::move(things_lines(stay, survey), std::back_inserter(lines));
  std::ranges::move(places_lines(stay, survey), std::back_inserter(lines));
  lines.insert(lines.end(), {describe_company(stay), list_line("You are", stay.own().statuses)});
  std::erase(lines, "");
  return clean_text(fmt::to_string(fmt::join(lines, "\n")));
}

std::string placeholder_for(const Thing& thing) {
  return thing.input == "text" ? "YOUR WORDS" : "A NUMBER";
}

std::string describe_object(const Stay& stay, const std::string& name) {
  const std::vector<Thing>& sights = stay.layout().sights;
  const auto sight = std::ranges::find_if(
      sights, [&](const Thing& each) { return each.name == name && each.when.holds(stay.state()); });
  if (sight != sights.end()) {
    check_can_make_out(stay, *sight, true);
    return fill_in(sight->about, stay.state());
  }
  if (stay.layout().thing(name) == nullptr) {
    std::vector<std::string> looks;
    for (const auto& [part, choice] : stay.other(name).looks())
      looks.push_back(spoken(part) + " " + spoken(to_display(choice)));
    return one_line(fmt::format("{}: {}.", name, fmt::join(looks, ", ")));
  }
  const Thing& thing = stay.thing(name);
  check_can_make_out(stay, thing, false);
  const std::string label = spoken(label_of(thing, stay.state()));
  std::string text =
      thing.about.empty() ? "You see nothing more in " + label + "." : fill_in(thing.about, stay.state());
  if (thing.input.empty()) return text;
  const std::vector<std::string> choices = choices_of(thing);
  return fmt::format("{}\nType: use {} with {}", text, label,
                     choices.empty() ? placeholder_for(thing) : fmt::to_string(fmt::join(choices, ", or ")));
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
                                label_of_place(stay, nearest.name)));
}

}  // namespace sheaf
