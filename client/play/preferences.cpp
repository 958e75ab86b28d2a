#include "client/play/preferences.h"

#include <fmt/format.h>

#include <set>

#include "system/places.h"
#include "system/toml_table.h"
#include "world/error.h"
#include "world/text.h"
#include "world/value.h"

namespace sheaf::client {
namespace {

constexpr std::int64_t preferences_format = 1;
constexpr const char* automatic_quality = "automatic";
/// One for each of a deed's places.
constexpr std::array<const char*, Bindings::places> binding_tables{"keys", "other_keys", "buttons"};

/// Calls `field` with the name and value of each plain setting, and the range of each number.
void each_setting(auto& preferences, const auto& field) {
  field("fullscreen", preferences.fullscreen);
  field("interface_scale", preferences.interface_scale, Preferences::least_scale, Preferences::most_scale);
  field("reduced_motion", preferences.reduced_motion);
  field("volume", preferences.sound.overall, 0, 1);
  field("ambience_volume", preferences.sound.ambience, 0, 1);
  field("effects_volume", preferences.sound.effects, 0, 1);
  field("footsteps_volume", preferences.sound.footsteps, 0, 1);
  field("captions", preferences.sound.captions);
  field("locked_mouse", preferences.locked_mouse);
  field("sensitivity", preferences.sensitivity, Preferences::least_sensitivity,
        Preferences::most_sensitivity);
  field("inverted_look", preferences.inverted_look);
}

/// `taken` has the keys that the file has bound so far. A key that only a default holds is free to take.
void read_bindings(const TomlTable& table, std::size_t place, Bindings& bindings, std::set<Key>& taken) {
  std::vector<std::string> names;
  for (const DeedWords& each : all_deeds()) names.emplace_back(each.name);
  table.allow_only(names);
  for (const std::string& name : table.keys()) {
    const Deed deed = all_deeds()[std::ranges::find(names, name) - names.begin()].deed;
    const std::string text = table.text(name).value_or("");
    const std::optional<Key> key = Key::named(Bindings::device_at(place), text);
    if (!key && !text.empty()) fail("{}: there is no key or button named \"{}\"", table.place(name), text);
    if (key && (!taken.insert(*key).second || key->name() == "Escape")) {
      fail("{}: {} is already for {}", table.place(name), text,
           words_of(bindings.deed_of(*key).value_or(deed)).name);
    }
    bindings.bind(deed, place, key);
  }
}

}  // namespace

Preferences read_preferences(std::string_view text, const std::string& file) {
  const TomlTable table(text, file);
  const auto format = table.integer("format", 1, std::numeric_limits<int>::max());
  if (!format) fail("{}:1: the line \"format = {}\" is missing", file, preferences_format);
  if (*format > preferences_format) fail("{}: it is from a later release of Sheaf", table.place("format"));

  Preferences preferences;
  std::vector<std::string> known{"format", "quality"};
  known.insert(known.end(), binding_tables.begin(), binding_tables.end());
  each_setting(preferences, [&](const char* name, auto& value, auto... range) {
    known.emplace_back(name);
    if constexpr (sizeof...(range) == 0) {
      value = table.flag(name).value_or(value);
    } else {
      value = table.number(name, range...).value_or(value);
    }
  });
  table.allow_only(known);
  const std::string quality = table.text("quality").value_or(automatic_quality);
  preferences.quality = Quality::named(quality);
  if (!preferences.quality && quality != automatic_quality)
    fail("{}: expected automatic, low, medium or high", table.place("quality"));
  std::set<Key> taken;
  for (std::size_t place = 0; place < Bindings::places; ++place) {
    if (table.has(binding_tables.at(place)))
      read_bindings(table.table(binding_tables.at(place)), place, preferences.bindings, taken);
  }
  return preferences;
}

std::string write_preferences(const Preferences& preferences) {
  std::string text = fmt::format("format = {}\nquality = \"{}\"\n", preferences_format,
                                 preferences.quality ? preferences.quality->name : automatic_quality);
  each_setting(preferences, [&](const char* name, const auto& value, auto... /*range*/) {
    text += fmt::format("{} = {}\n", name, value);
  });
  for (std::size_t place = 0; place < Bindings::places; ++place) {
    text += fmt::format("\n[{}]\n", binding_tables.at(place));
    for (const DeedWords& each : all_deeds()) {
      const std::optional<Key> key = preferences.bindings.at(each.deed, place);
      // JSON escapes a backslash as TOML does.
      text += fmt::format("{} = {}\n", each.name, to_json(Value(key ? key->name() : "")));
    }
  }
  return text;
}

Path PreferencesFile::usual_path() {
  const Path set = environment("XDG_CONFIG_HOME");
  return (set.is_absolute() ? set : Path(environment("HOME")) / ".config") / "sheaf" / "preferences.toml";
}

PreferencesFile::PreferencesFile(Path path) : path_(std::move(path)) {
  const auto read = attempt([this] {
    if (exists(path_)) values_ = read_preferences(read_file(path_), path_);
  });
  broken_ = !read;
  if (broken_) trouble_ = one_line(read.error());
}

void PreferencesFile::save() {
  if (!broken_) replace();
}

void PreferencesFile::replace() {
  const auto written = attempt([this] {
    create_directories(path_.parent_path());
    write_file(path_, write_preferences(values_));
  });
  trouble_ = written ? "" : one_line(written.error());
  broken_ = broken_ && !written;
}

}  // namespace sheaf::client
