#pragma once

#include "client/play/controls.h"

namespace sheaf::client {

class Outlook;
class Soundtrack;

/// All that Preferences bear on.
struct Fittings {
  const Window& window;
  Paper& paper;
  Controls& controls;
  Outlook& outlook;
  Soundtrack& soundtrack;
  std::optional<Quality> quality;  ///< From `--quality`. It overrides the preference, and is not saved.
};

/// `before` is what was applied last, if anything was.
void apply_preferences(const Preferences& preferences, const Fittings& fittings,
                       const Preferences* before = nullptr);

/// The book of settings. Each change holds at once, and is saved.
class SettingsPage {
 public:
  /// Applies the file's preferences. It must outlive the page, as must the fittings.
  SettingsPage(PreferencesFile& file, Fittings fittings);

  /// False once it has been closed.
  bool show(Paper& paper);

 private:
  enum class Chapter { picture, sound, looking, keys };
  struct Place {
    Deed deed;
    std::size_t place;
  };

  // Each of these is true if it changed a preference.
  bool show_picture(Paper& paper);
  bool show_sound(Paper& paper);
  bool show_looking(Paper& paper);
  bool show_bindings(Paper& paper);
  bool bind_caught();

  /// False once it has been closed.
  bool show_contents(Paper& paper);
  void show_place(Paper& paper, Place place);
  void stop_waiting();

  PreferencesFile& file_;
  Fittings fittings_;
  Chapter chapter_ = Chapter::picture;
  std::optional<Place> waiting_;  ///< For a key.
  std::string remark_;
  bool unsaved_ = false;
};

}  // namespace sheaf::client
