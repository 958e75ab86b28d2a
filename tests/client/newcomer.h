#pragma once

#include "tests/client/game_window.h"
#include "tests/support/private_shard.h"

namespace sheaf::client {

/// A person at the lobby's pages, who uses only the keyboard.
class Newcomer {
 public:
  /// In ASCII, since xdotool types anything else by changing the keyboard's map.
  static inline const std::string password = "open sesame 42";

  explicit Newcomer(GameWindow& window) : window_(window) {}

  /// Once that page is showing, with nothing being waited for.
  Value wait_on(const std::string& page) {
    return window_.wait_until("the lobby shows " + page, [&](const Value& frame) {
      return frame["lobby"] == page && frame["waiting"] == false && !frame["focus"].is_null();
    });
  }

  void wait_for_notice(const std::string& words) {
    window_.wait_until("the lobby says " + words, [&](const Value& frame) {
      return to_display(frame["notice"]).find(words) != std::string::npos;
    });
  }

  /// Replaces what this person last typed in the field that has the keyboard, and presses Enter.
  void fill(const std::string& label, const std::string& text) {
    wait_at(label);
    if (const std::size_t old = std::exchange(typed_[label], text.size()); old > 0)
      window_.xdotool(fmt::format("key --repeat {} BackSpace", old));
    if (!text.empty()) window_.xdotool("type '" + text + "'");
    window_.xdotool("key Return");
  }

  /// Goes to a button or a line of a list with the arrows, and presses Enter.
  void press(const std::string& label) {
    Value frame = window_.wait_until(label + " is there", [&](const Value& seen) {
      return !seen["spots"].is_null() && !seen["spots"][label].is_null() && !seen["focus"].is_null();
    });
    for (int steps = 0; frame["focus"] != label; ++steps) {
      if (steps == 30) fail("the arrows do not reach {}", label);
      const Value at = frame["focus"];
      const List from = frame["spots"][at.text()].list();
      const List to = frame["spots"][label].list();
      const bool is_level = from[1] == to[1];
      window_.xdotool(is_level ? (to[0].integer() > from[0].integer() ? "key Right" : "key Left")
                               : (to[1].integer() > from[1].integer() ? "key Down" : "key Up"));
      frame = window_.wait_until("the keyboard has left " + at.text(), [&](const Value& seen) {
        return seen["focus"] != at && !seen["focus"].is_null();
      });
    }
    window_.xdotool("key Return");
  }

  void add_shard(const std::string& address, const std::string& name) {
    press("Add a shard");
    fill("Address", address);
    wait_at("A name for it, if you like");
    window_.photograph("lobby-add-shard");
    fill("A name for it, if you like", name);
  }

  void sign_up(const std::string& account) {
    press("New here? Sign up");
    wait_on("sign-up");
    fill("Account", account);
    fill("Password", password);
    wait_at("The same again");
    window_.photograph("lobby-sign-up");
    fill("The same again", password);
  }

  /// From a client that has just been started for the first time, to the office. It photographs each page.
  void join(const PrivateShard& shard, const std::string& account, const std::string& avatar) {
    wait_on("shards");
    window_.photograph("lobby-first");
    add_shard(fmt::format("localhost:{}", shard.port()), "The Long Shore");
    if (wait_on("trust")["fingerprint"] != shard.status()["fingerprint"]) fail("the fingerprints differ");
    window_.photograph("lobby-trust");
    press("It matches: trust it");
    wait_on("login");
    window_.photograph("lobby-login");
    sign_up(account);
    wait_on("new-avatar");
    window_.photograph("lobby-new-avatar");
    fill("Name", avatar);
    window_.wait_in("urn:sheaf:age:office");
  }

 private:
  void wait_at(const std::string& label) {
    window_.wait_until("the keyboard is at " + label,
                       [&](const Value& frame) { return frame["focus"] == label; });
  }

  GameWindow& window_;
  std::map<std::string, std::size_t> typed_;
};

}  // namespace sheaf::client
