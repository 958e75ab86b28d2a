#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "world/clocks.h"
#include "world/value.h"

namespace sheaf {

/// A moment of the calendar, as players and scripts have it.
struct Date {
  int minute = 0;
  int hour = 0;
  int day = 1;  ///< From 1 to 360.
  std::int64_t year = 0;
  int year_index = 0;
  std::string year_name;
  int sunlight = 0;  ///< From 0 at midnight to 12 at noon.
  bool night = false;
  std::string season;

  static void fields(auto& self, auto& field) {
    field("minute", self.minute);
    field("hour", self.hour);
    field("day", self.day);
    field("year", self.year);
    field("year_index", self.year_index);
    field("year_name", self.year_name);
    field("sunlight", self.sunlight);
    field("night", self.night);
    field("season", self.season);
  }
};

/// The parts of a date that a scene may name as if they were state.
inline constexpr std::array<std::string_view, 3> calendar_names{"hour", "night", "season"};
bool is_calendar_name(std::string_view name);
Dict calendar_values(const Date& date);

/// How an age's hours differ from the shard's. Its days and years are the shard's all the same.
struct AgeDay {
  double length = 0;  ///< Seconds; 0 for the usual.
  std::optional<double> fixed_hour;

  static void fields(auto& self, auto& field) {
    field("length", self.length);
    field("hour", self.fixed_hour);
  }
};

inline constexpr UnixTime calendar_epoch{Seconds(1230768000)};
inline constexpr int days_in_year = 360;
/// The calendar is defined for Unix times no further from 0 than this.
inline constexpr double latest_unix_time = 1e10;
inline constexpr double slowest_calendar = 0.001;
inline constexpr double fastest_calendar = 100'000;
inline constexpr std::int64_t largest_year_offset = 1'000'000;

/// A pure function of Unix time.
struct Calendar {
  double speed = 1;
  std::int64_t year_offset = 0;
  AgeDay day;

  /// Whether its numbers, which may be untrusted, are in range.
  bool is_sound() const;
  /// Hours since the calendar began, by the age's own day. It stands still if the hour is fixed.
  double hours(UnixTime time) const;
  /// Days since the calendar began, by the shard's day.
  double days(UnixTime time) const;
  Date date(UnixTime time) const;
  /// Real time that one of the age's hours takes, and one of the shard's days.
  Seconds hour_length() const;
  Seconds day_length() const;
  /// How long until the hour or the day next changes.
  Seconds until_change(UnixTime time) const;

  /// The last time so far that something came round.
  struct Occurrence {
    std::int64_t number = 0;  ///< Rises by one each time.
    Seconds ago{0};
  };
  /// `event` is `dawn`, `dusk`, `hour`, `year`, or an hour from `0` to `23`.
  Occurrence last(std::string_view event, UnixTime time) const;

  static void fields(auto& self, auto& field) {
    field("speed", self.speed);
    field("year-offset", self.year_offset);
    field("day", self.day);
  }
};

bool is_calendar_event(std::string_view event);

}  // namespace sheaf
