#pragma once

#include "client/play/bindings.h"
#include "client/sound/mix.h"
#include "client/view/quality.h"
#include "system/files.h"

namespace sheaf::client {

/// All that a player can set on this machine.
struct Preferences {
  static constexpr double least_scale = 0.75;
  static constexpr double most_scale = 1.5;
  static constexpr double least_sensitivity = 0.25;
  static constexpr double most_sensitivity = 3;

  std::optional<Quality> quality;  ///< None for what suits the machine.
  bool fullscreen = false;
  double interface_scale = 1;
  bool reduced_motion = false;
  SoundSettings sound;
  bool locked_mouse = false;  ///< It turns the view without a button being held.
  double sensitivity = 1;     ///< Of looking about, by the mouse or a stick.
  bool inverted_look = false;
  Bindings bindings;
};

/// Throws an Error that names the file and line.
Preferences read_preferences(std::string_view text, const std::string& file);
std::string write_preferences(const Preferences& preferences);

/// Preferences, and the file that keeps them.
class PreferencesFile {
 public:
  /// sheaf/preferences.toml, under $XDG_CONFIG_HOME.
  static Path usual_path();

  /// A file that is missing or broken gives the defaults.
  explicit PreferencesFile(Path path = usual_path());

  Preferences& values() { return values_; }
  /// Why the file could not be read or written. Empty if all is well.
  const std::string& trouble() const { return trouble_; }
  bool is_broken() const { return broken_; }

  /// Leaves a broken file as it is, so that its owner can mend it.
  void save();
  /// Saves even over a broken file, for a player who has asked for that.
  void replace();

 private:
  Path path_;
  Preferences values_;
  std::string trouble_;
  bool broken_ = false;
};

}  // namespace sheaf::client
