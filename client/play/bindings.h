#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sheaf::client {

/// What a key or a button can be set to do.
enum class Deed {
  forward,
  back,
  turn_left,
  turn_right,
  step_left,
  step_right,
  run,
  jumping,
  look_up,
  look_down,
  view,
  zoom_in,
  zoom_out,
  use,
  lift,
  next_thing,
  previous_thing,
  photograph,
  home,
  menu,
  library,
  friends,
  keys,
  close,
  chat,
  older_lines,
  newer_lines
};
inline constexpr std::size_t deed_count = static_cast<std::size_t>(Deed::newer_lines) + 1;

/// A key, a spare button of the mouse, or a gamepad's button.
struct Key {
  enum class Device { keyboard, gamepad };
  /// The mouse's buttons count as keys, numbered from here, after any scancode.
  static constexpr int mouse = 1000;
  /// Triggers count as buttons, numbered after any that SDL has.
  static constexpr int left_trigger = 100;
  static constexpr int right_trigger = 101;

  Device device = Device::keyboard;
  int code = 0;  ///< A scancode, so that WASD is the same four keys on any layout; or SDL's button.

  auto operator<=>(const Key&) const = default;

  static std::optional<Key> named(Device device, const std::string& name);
  /// As a file has it.
  std::string name() const;
  /// As it is printed on the player's keyboard or gamepad.
  std::string label() const;
};

struct DeedWords {
  Deed deed;
  const char* name;  ///< In a file.
  const char* label;
};
/// In the order of the enum.
std::span<const DeedWords> all_deeds();
const DeedWords& words_of(Deed deed);

/// Which keys do what. No key does two things.
class Bindings {
 public:
  /// Each deed has two places for keys, and then one for a button.
  static constexpr std::size_t places = 3;
  static constexpr std::size_t button_place = 2;
  static constexpr Key::Device device_at(std::size_t place) {
    return place == button_place ? Key::Device::gamepad : Key::Device::keyboard;
  }

  /// The standard ones.
  Bindings();
  bool operator==(const Bindings&) const = default;

  std::optional<Key> at(Deed deed, std::size_t place) const {
    return keys_.at(static_cast<std::size_t>(deed)).at(place);
  }
  /// Esc closes, whatever else does, so that there is always a way out.
  std::optional<Deed> deed_of(Key key) const;
  /// Gives the other deed that the key was taken from, if there was one.
  std::optional<Deed> bind(Deed deed, std::size_t place, std::optional<Key> key);

 private:
  std::array<std::array<std::optional<Key>, places>, deed_count> keys_;
};

/// What to tell the player to press, on whichever device they last used.
struct KeyNames {
  Bindings bindings;
  Key::Device device = Key::Device::keyboard;

  /// Empty if the deed has no key on that device.
  std::string of(Deed deed) const;
};

}  // namespace sheaf::client
