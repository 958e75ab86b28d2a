#include "client/play/settings_page.h"

#include <SDL.h>
#include <fmt/format.h>

#include "client/play/outlook.h"
#include "client/play/soundtrack.h"
#include "client/ui/widgets.h"

namespace sheaf::client {
namespace {

struct ChapterWords {
  const char* title;
  const char* about;
};

constexpr std::array<ChapterWords, 4> chapter_words{
    {{"Picture",
      "With reduced motion the view cuts where it would sweep, and a click takes you there at once."},
     {"Sound", "Captions say in words what can be heard, and from which side."},
     {"Looking about",
      "Drag with the right button to look about. A locked mouse needs no button, and is free "
      "again whenever a page is open."},
     {"Keys and buttons",
      "Each deed has room for two keys and a gamepad's button. Choose one to change it."}}};

bool percent_slider(Paper& paper, const std::string& label, double& value, double least, double most,
                    double step) {
  if (!slider(paper, label, value, least, most, step, fmt::format("{:.0f}%", 100 * value))) return false;
  value = std::round(100 * value) / 100;
  return true;
}

/// Every widget has been shown by the time that this is called.
bool any_changed(std::initializer_list<bool> changes) {
  return std::ranges::count(changes, true) > 0;
}

}  // namespace

void apply_preferences(const Preferences& preferences, const Fittings& fittings, const Preferences* before) {
  if (before == nullptr || before->quality != preferences.quality) {
    const std::optional<Quality> asked = fittings.quality ? fittings.quality : preferences.quality;
    fittings.outlook.set_quality(asked.value_or(Quality::suited_to(fittings.window)),
                                 !asked && fittings.window.draws_in_software());
  }
  if (preferences.fullscreen != (before != nullptr && before->fullscreen))
    SDL_SetWindowFullscreen(fittings.window.handle(),
                            preferences.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  fittings.paper.set_ui_scale(static_cast<float>(preferences.interface_scale));
  fittings.soundtrack.settings() = preferences.sound;
  fittings.outlook.viewpoint().reduce_motion(preferences.reduced_motion);
  fittings.controls.prefer(preferences);
}

SettingsPage::SettingsPage(PreferencesFile& file, Fittings fittings) : file_(file), fittings_(fittings) {
  apply_preferences(file_.values(), fittings_);
}

bool SettingsPage::show(Paper& paper) {
  const Preferences before = file_.values();
  bool changed = bind_caught();
  bool is_open = true;
  const auto show_chapter = [&] {
    constexpr std::array pages{&SettingsPage::show_picture, &SettingsPage::show_sound,
                               &SettingsPage::show_looking, &SettingsPage::show_bindings};
    const auto index = static_cast<std::size_t>(chapter_);
    paper.heading(chapter_words.at(index).title);
    changed = (this->*pages.at(index))(paper) || changed;
  };
  book(paper, "settings", ink::leather, [&] { is_open = show_contents(paper); }, show_chapter);
  if (changed) apply_preferences(file_.values(), fittings_, &before);
  unsaved_ = unsaved_ || changed;
  // Not on every frame of a slider's drag.
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && std::exchange(unsaved_, false)) file_.save();
  if (!is_open) stop_waiting();
  return is_open;
}

bool SettingsPage::show_contents(Paper& paper) {
  paper.heading("Settings");
  for (std::size_t index = 0; index < chapter_words.size(); ++index) {
    const char* title = chapter_words.at(index).title;
    const auto chapter = static_cast<Chapter>(index);
    if (list_entry(paper, title, {title}, "", chapter == chapter_)) {
      chapter_ = chapter;
      stop_waiting();
    }
    if (chapter == chapter_) focus_first();
  }
  const bool closes = list_entry(paper, "close", {"Close", Face::italic, ink::blue}, "", false);
  rule(paper);
  paper.paragraph(remark_.empty() ? Words{chapter_words.at(static_cast<std::size_t>(chapter_)).about,
                                          Face::italic, ink::faint}
                                  : Words{remark_, Face::italic, ink::red});
  if (file_.trouble().empty()) return !closes;
  paper.paragraph({"Changes are not being saved. " + file_.trouble(), Face::small, ink::red});
  if (action(paper, file_.is_broken() ? "Replace that file with these settings" : "Try again"))
    file_.replace();
  end_line();
  return !closes;
}

bool SettingsPage::show_picture(Paper& paper) {
  static const std::array<std::string, 4> qualities{"Automatic", "Low", "Medium", "High"};
  static const std::array<std::string, 4> sizes{"Small", "Usual", "Large", "Largest"};
  constexpr double size_step = 0.25;
  constexpr auto presets = Quality::presets();
  Preferences& values = file_.values();
  std::size_t quality =
      values.quality ? 1 + (std::ranges::find(presets, *values.quality) - presets.begin()) : 0;
  const bool has_quality = chooser(paper, "Graphics", qualities, quality);
  if (has_quality) {
    values.quality = quality > 0 ? std::optional(presets.at(quality - 1)) : std::nullopt;
    fittings_.quality.reset();
  }
  if (fittings_.quality) {
    paper.paragraph({fmt::format("For this run it is {}, by --quality.", fittings_.quality->name),
                     Face::small, ink::faint});
  }
  // A slider would move from under the pointer as the page changed size.
  auto size =
      static_cast<std::size_t>(std::lround((values.interface_scale - Preferences::least_scale) / size_step));
  const bool has_size = chooser(paper, "Size of writing", sizes, size);
  if (has_size) values.interface_scale = Preferences::least_scale + size_step * static_cast<double>(size);
  return any_changed({has_quality, has_size, toggle(paper, "Full screen", values.fullscreen),
                      toggle(paper, "Reduced motion", values.reduced_motion)});
}

bool SettingsPage::show_sound(Paper& paper) {
  SoundSettings& sound = file_.values().sound;
  const auto volume = [&](const char* label, double& value) {
    return percent_slider(paper, label, value, 0, 1, 0.05);
  };
  return any_changed({volume("Everything", sound.overall), volume("Ambience", sound.ambience),
                      volume("Effects", sound.effects), volume("Footsteps", sound.footsteps),
                      toggle(paper, "Captions", sound.captions)});
}

bool SettingsPage::show_looking(Paper& paper) {
  Preferences& values = file_.values();
  return any_changed({percent_slider(paper, "Sensitivity", values.sensitivity, Preferences::least_sensitivity,
                                     Preferences::most_sensitivity, 0.25),
                      toggle(paper, "Lock the mouse", values.locked_mouse),
                      toggle(paper, "Invert up and down", values.inverted_look)});
}

bool SettingsPage::show_bindings(Paper& paper) {
  for (const DeedWords& each : all_deeds()) {
    const auto label = [&] {
      paper.gap(0);
      paper.paragraph({each.label, Face::small});
    };
    std::vector<Cell> cells{{0, label}};
    for (std::size_t place = 0; place < Bindings::places; ++place)
      cells.push_back({64, [&, place] { show_place(paper, {each.deed, place}); }});
    row(paper, each.name, cells);
  }
  const bool resets = action(paper, "Put back the standard keys");
  end_line();
  if (!resets) return false;
  stop_waiting();
  file_.values().bindings = {};
  return true;
}

void SettingsPage::show_place(Paper& paper, Place place) {
  const std::optional<Key> key = file_.values().bindings.at(place.deed, place.place);
  const bool waits = waiting_ && waiting_->deed == place.deed && waiting_->place == place.place;
  const bool is_button = place.place == Bindings::button_place;
  const Words words{waits ? "?"
                    : key ? key->label()
                          : "–",
                    Face::small,
                    waits ? ink::red
                    : key ? ink::blue
                          : ink::faint};
  const glm::vec2 own = paper.measure(words, 64);
  const glm::vec2 size(68, own.y + 8);
  const ImVec2 low = ImGui::GetCursorScreenPos();
  const Paper::Touch touch = paper.control(static_cast<int>(place.place), paper.pixels(size));
  mark_spot(fmt::format("{} {}", words_of(place.deed).name, place.place + 1));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 high = ImGui::GetItemRectMax();
  list.AddRectFilled(low, high,
                     touch.hovered || waits ? ink::faded(ink::red, 0.14F) : ink::faded(ink::faint, 0.1F),
                     (is_button ? 12.0F : 3.0F) * paper.scale());
  if (touch.focused) paper.mark_focus();
  const ImVec2 inset = paper.pixels(glm::max((size - own) / 2.0F, 2.0F));
  list.PushClipRect(low, high, true);
  paper.draw(list, {low.x + inset.x, low.y + inset.y}, words, 64);
  list.PopClipRect();
  if (!touch.pressed) return;
  waiting_ = place;
  fittings_.controls.catch_key();
  remark_ = fmt::format("Press a {} for “{}”. Esc leaves it as it is, and Backspace clears it.",
                        is_button ? "gamepad's button" : "key", words_of(place.deed).label);
}

void SettingsPage::stop_waiting() {
  waiting_.reset();
  remark_.clear();
  fittings_.controls.stop_catching();
}

bool SettingsPage::bind_caught() {
  const std::optional<Key> key = fittings_.controls.take_caught();
  if (!waiting_ || (!key && fittings_.controls.is_catching())) return false;
  const auto [deed, place] = *waiting_;
  stop_waiting();
  Bindings& bindings = file_.values().bindings;
  if (!key || key == Key::named(Key::Device::keyboard, "Escape")) return false;
  if (key == Key::named(Key::Device::keyboard, "Backspace")) {
    bindings.bind(deed, place, std::nullopt);
    return true;
  }
  if (key->device != Bindings::device_at(place) || Key::named(key->device, key->name()) != key) {
    remark_ = "That does not go there. Keys go in the first two places, and a gamepad's button in the last.";
    return false;
  }
  if (const std::optional<Deed> loser = bindings.bind(deed, place, key)) {
    const std::string left = KeyNames{bindings, key->device}.of(*loser);
    remark_ = fmt::format("{} was for “{}”, which {}.", key->label(), words_of(*loser).label,
                          left.empty() ? "now has nothing: choose another for it" : "still has " + left);
  }
  return true;
}

}  // namespace sheaf::client
