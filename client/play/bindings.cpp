#include "client/play/bindings.h"

#include <SDL.h>

#include <map>

namespace sheaf::client {
namespace {

constexpr Key escape_key{Key::Device::keyboard, SDL_SCANCODE_ESCAPE};

constexpr std::array<DeedWords, deed_count> deed_words{{
    {Deed::forward, "forward", "Walk forward"},
    {Deed::back, "back", "Walk back"},
    {Deed::turn_left, "turn_left", "Turn left"},
    {Deed::turn_right, "turn_right", "Turn right"},
    {Deed::step_left, "step_left", "Step left"},
    {Deed::step_right, "step_right", "Step right"},
    {Deed::run, "run", "Run"},
    {Deed::jumping, "jumping", "Run or jump to places"},
    {Deed::look_up, "look_up", "Look up"},
    {Deed::look_down, "look_down", "Look down"},
    {Deed::view, "view", "See yourself"},
    {Deed::zoom_in, "zoom_in", "Zoom in"},
    {Deed::zoom_out, "zoom_out", "Zoom out"},
    {Deed::use, "use", "Use"},
    {Deed::lift, "lift", "Lift a page"},
    {Deed::next_thing, "next_thing", "Next thing"},
    {Deed::previous_thing, "previous_thing", "Previous thing"},
    {Deed::photograph, "photograph", "Take a photograph"},
    {Deed::home, "home", "Link home"},
    {Deed::menu, "menu", "Menu"},
    {Deed::library, "library", "Books"},
    {Deed::friends, "friends", "Friends"},
    {Deed::keys, "keys", "Show the keys"},
    {Deed::close, "close", "Close, as Esc does"},
    {Deed::chat, "chat", "Talk"},
    {Deed::older_lines, "older_lines", "Earlier lines"},
    {Deed::newer_lines, "newer_lines", "Later lines"},
}};

/// The left and the right are for using and for looking about.
constexpr std::array<std::pair<int, const char*>, 3> mouse_buttons{
    {{SDL_BUTTON_MIDDLE, "Mouse 3"}, {SDL_BUTTON_X1, "Mouse 4"}, {SDL_BUTTON_X2, "Mouse 5"}}};

std::string button_label(const std::string& name) {
  static const std::map<std::string, std::string> labels{
      {"leftshoulder", "LB"},  {"rightshoulder", "RB"},        {"lefttrigger", "LT"},
      {"righttrigger", "RT"},  {"leftstick", "Left stick in"}, {"rightstick", "Right stick in"},
      {"dpup", "Pad up"},      {"dpdown", "Pad down"},         {"dpleft", "Pad left"},
      {"dpright", "Pad right"}};
  if (labels.contains(name)) return labels.at(name);
  return name.empty() ? name : static_cast<char>(std::toupper(name[0])) + name.substr(1);
}

}  // namespace

std::span<const DeedWords> all_deeds() {
  return deed_words;
}

const DeedWords& words_of(Deed deed) {
  return deed_words.at(static_cast<std::size_t>(deed));
}

std::optional<Key> Key::named(Device device, const std::string& name) {
  if (device == Device::keyboard) {
    for (const auto& [button, its_name] : mouse_buttons) {
      if (SDL_strcasecmp(name.c_str(), its_name) == 0) return Key{device, mouse + button};
    }
    const Key key{device, SDL_GetScancodeFromName(name.c_str())};
    return key.code != SDL_SCANCODE_UNKNOWN ? std::optional(key) : std::nullopt;
  }
  if (name == "lefttrigger") return Key{device, left_trigger};
  if (name == "righttrigger") return Key{device, right_trigger};
  const Key key{device, SDL_GameControllerGetButtonFromString(name.c_str())};
  return key.code != SDL_CONTROLLER_BUTTON_INVALID ? std::optional(key) : std::nullopt;
}

std::string Key::name() const {
  for (const auto& [button, its_name] : mouse_buttons) {
    if (code == mouse + button) return its_name;
  }
  if (device == Device::keyboard) return SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
  if (code >= left_trigger) return code == left_trigger ? "lefttrigger" : "righttrigger";
  const char* name = SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code));
  return name != nullptr ? name : "";
}

std::string Key::label() const {
  if (device == Device::gamepad) return button_label(name());
  if (code >= mouse) return name();
  static const std::map<int, std::string> labels{
      {SDL_SCANCODE_ESCAPE, "Esc"},         {SDL_SCANCODE_RETURN, "Enter"},
      {SDL_SCANCODE_LSHIFT, "Shift"},       {SDL_SCANCODE_PAGEUP, "Page Up"},
      {SDL_SCANCODE_PAGEDOWN, "Page Down"}, {SDL_SCANCODE_KP_ENTER, "Keypad Enter"}};
  if (labels.contains(code)) return labels.at(code);
  const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
  return printed.empty() ? name() : printed;
}

Bindings::Bindings() {
  const auto give = [this](Deed deed, const std::array<const char*, places>& names) {
    for (std::size_t place = 0; place < places; ++place)
      bind(deed, place, Key::named(device_at(place), names.at(place)));
  };
  give(Deed::forward, {"W", "Up", ""});
  give(Deed::back, {"S", "Down", ""});
  give(Deed::turn_left, {"A", "Left", ""});
  give(Deed::turn_right, {"D", "Right", ""});
  give(Deed::step_left, {"Q", "", ""});
  give(Deed::step_right, {"E", "", ""});
  give(Deed::run, {"Left Shift", "Right Shift", "righttrigger"});
  give(Deed::jumping, {"J", "", "lefttrigger"});
  give(Deed::look_up, {"R", "Home", ""});
  give(Deed::look_down, {"C", "End", ""});
  give(Deed::view, {"V", "", "y"});
  give(Deed::zoom_in, {"=", "", "dpup"});
  give(Deed::zoom_out, {"-", "", "dpdown"});
  give(Deed::use, {"Space", "", "a"});
  give(Deed::lift, {"L", "", "x"});
  give(Deed::next_thing, {"X", ".", "rightshoulder"});
  give(Deed::previous_thing, {"Z", ",", "leftshoulder"});
  give(Deed::photograph, {"P", "", "dpright"});
  give(Deed::home, {"H", "", ""});
  give(Deed::menu, {"Tab", "", "start"});
  give(Deed::library, {"B", "", "back"});
  give(Deed::friends, {"F", "", "dpleft"});
  give(Deed::keys, {"K", "", "rightstick"});
  give(Deed::close, {"", "", "b"});
  give(Deed::chat, {"Return", "Keypad Enter", ""});
  give(Deed::older_lines, {"PageUp", "", ""});
  give(Deed::newer_lines, {"PageDown", "", ""});
}

std::optional<Deed> Bindings::deed_of(Key key) const {
  if (key == escape_key) return Deed::close;
  for (const DeedWords& each : deed_words) {
    for (std::size_t place = 0; place < places; ++place) {
      if (at(each.deed, place) == key) return each.deed;
    }
  }
  return std::nullopt;
}

std::optional<Deed> Bindings::bind(Deed deed, std::size_t place, std::optional<Key> key) {
  const std::optional<Deed> before = key ? deed_of(*key) : std::nullopt;
  if (before) {
    for (std::optional<Key>& held : keys_.at(static_cast<std::size_t>(*before))) {
      if (held == key) held.reset();
    }
  }
  keys_.at(static_cast<std::size_t>(deed)).at(place) = key;
  return before != deed ? before : std::nullopt;
}

std::string KeyNames::of(Deed deed) const {
  if (deed == Deed::close && device == Key::Device::keyboard) return escape_key.label();
  for (std::size_t place = 0; place < Bindings::places; ++place) {
    const std::optional<Key> key = bindings.at(deed, place);
    if (key && key->device == device) return key->label();
  }
  return "";
}

}  // namespace sheaf::client
