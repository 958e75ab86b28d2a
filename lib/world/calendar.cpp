#include "world/calendar.h"

#include <algorithm>
#include <cmath>

namespace sheaf {
namespace {

/// A solar year holds twelve of the calendar's.
constexpr Seconds usual_day{31556925.216 / 12 / days_in_year};
constexpr int dawn = 6;
constexpr int dusk = 18;

constexpr std::array year_names{"Heron", "Barley", "Lantern", "Otter",  "Thistle", "Anvil",
                                "Moth",  "Ferry",  "Rowan",   "Kettle", "Hare",    "Ember"};
constexpr std::array seasons{"spring", "summer", "autumn", "winter"};

std::int64_t whole(double number) {
  return static_cast<std::int64_t>(std::floor(number));
}

int place_in_cycle(std::int64_t number, int cycle) {
  return static_cast<int>((number % cycle + cycle) % cycle);
}

std::optional<int> hour_of(std::string_view event) {
  if (event == "dawn") return dawn;
  if (event == "dusk") return dusk;
  for (int hour = 0; hour < 24; ++hour) {
    if (event == std::to_string(hour)) return hour;
  }
  return std::nullopt;
}

}  // namespace

bool is_calendar_name(std::string_view name) {
  return std::ranges::find(calendar_names, name) != calendar_names.end();
}

Dict calendar_values(const Date& date) {
  return {{"hour", date.hour}, {"night", date.night}, {"season", date.season}};
}

bool is_calendar_event(std::string_view event) {
  return event == "hour" || event == "year" || hour_of(event);
}

bool Calendar::is_sound() const {
  return speed >= slowest_calendar && speed <= fastest_calendar && year_offset >= -largest_year_offset &&
         year_offset <= largest_year_offset && (day.length == 0 || day.length >= 1) &&
         std::abs(day.fixed_hour.value_or(0)) <= 24;
}

Seconds Calendar::day_length() const {
  return usual_day / speed;
}

Seconds Calendar::hour_length() const {
  return (day.length > 0 ? Seconds(day.length) : usual_day) / speed / 24;
}

double Calendar::hours(UnixTime time) const {
  return day.fixed_hour.value_or((time - calendar_epoch) / hour_length());
}

double Calendar::days(UnixTime time) const {
  return (time - calendar_epoch) / day_length();
}

Date Calendar::date(UnixTime time) const {
  const int minutes = place_in_cycle(whole(hours(time) * 60), 24 * 60);
  const std::int64_t day_number = whole(days(time));
  Date date{minutes % 60, minutes / 60, place_in_cycle(day_number, days_in_year) + 1};
  date.year = (day_number - (date.day - 1)) / days_in_year + year_offset;
  date.year_index = place_in_cycle(date.year, year_names.size());
  date.year_name = year_names.at(date.year_index);
  date.sunlight = 12 - std::abs(12 - date.hour);
  date.night = date.hour < dawn || date.hour >= dusk;
  date.season = seasons.at((date.day - 1) * seasons.size() / days_in_year);
  return date;
}

Seconds Calendar::until_change(UnixTime time) const {
  const auto left = [](double count) { return std::floor(count) + 1 - count; };
  const Seconds until_day = left(days(time)) * day_length();
  return day.fixed_hour ? until_day : std::min(until_day, left(hours(time)) * hour_length());
}

Calendar::Occurrence Calendar::last(std::string_view event, UnixTime time) const {
  const auto of = [](double count, Seconds period) {
    return Occurrence{whole(count), (count - std::floor(count)) * period};
  };
  if (event == "year") return of(days(time) / days_in_year, day_length() * days_in_year);
  if (const auto hour = hour_of(event)) return of((hours(time) - *hour) / 24, hour_length() * 24);
  return of(hours(time), hour_length());
}

}  // namespace sheaf
