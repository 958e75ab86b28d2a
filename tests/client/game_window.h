#pragma once

#include <fmt/format.h>

#include <fstream>
#include <functional>
#include <thread>

#include "system/files.h"
#include "tests/client/desktop.h"
#include "world/error.h"
#include "world/value.h"

namespace sheaf::client {

/// A person at the client's window: real keys and clicks go in, and its SHEAF_SCREEN_LOG says what they see.
class GameWindow {
 public:
  GameWindow(const Desktop& desktop, Path log, Path pictures)
      : desktop_(desktop), log_path_(std::move(log)), pictures_(std::move(pictures)) {
    create_directories(pictures_);
    write_file(log_path_, "");
    log_.open(log_path_);
  }

  const Path& log_path() const { return log_path_; }

  /// The newest frame, once `holds` is true of it.
  Value wait_until(std::string_view what, const std::function<bool(const Value&)>& holds, int seconds = 120) {
    const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    for (catch_up(); frame_.is_null() || !holds(frame_); catch_up()) {
      if (std::chrono::steady_clock::now() > give_up) {
        photograph("failure");
        fail("never saw that {}; the last frame was {}", what, to_json(frame_));
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return frame_;
  }

  void wait_for_page(const std::string& title) {
    wait_until("the page is " + title, [&](const Value& frame) { return frame["page"] == title; });
  }

  Value wait_in(const std::string& age, int seconds = 120) {
    return wait_until(
        "it is in " + age, [&](const Value& frame) { return frame["age"] == age && frame["busy"] == false; },
        seconds);
  }

  void wait_for_line(const std::string& text) {
    wait_until("the chat has " + text,
               [&](const Value& frame) { return to_json(frame["chat"]).find(text) != std::string::npos; });
  }

  void xdotool(const std::string& words) const { run("xdotool " + words); }

  void hold(const std::string& key, const std::function<bool(const Value&)>& until) {
    xdotool("keydown " + key);
    wait_until(key + " has had its effect", until);
    xdotool("keyup " + key);
  }

  /// Follows the thing with the pointer until the client says that it is under it.
  void point_at(const std::string& thing) {
    wait_until(thing + " is under the pointer", [&](const Value& frame) {
      const Value& place = frame["things"][thing];
      if (frame["pointed"] == thing && place == pointer_) return true;
      if (!place.is_null() && place != pointer_) {
        xdotool(fmt::format("mousemove {} {}", place.list()[0].integer(), place.list()[1].integer()));
        pointer_ = place;
      }
      return false;
    });
  }

  /// Clicks the control that has that label, once it has stood still for some frames, however slow they are.
  void press(const std::string& label) {
    const auto place_in = [&](const Value& frame) { return frame["spots"][label]; };
    Value place;
    do {
      place = place_in(wait_until(label + " can be pressed",
                                  [&](const Value& frame) { return !place_in(frame).is_null(); }));
      for (const int aside : {2, 1, 0}) {
        pointer_ = List{place.list()[0].integer() + aside, place.list()[1]};
        xdotool(fmt::format("mousemove {} {}", pointer_.list()[0].integer(), pointer_.list()[1].integer()));
        wait_until("the pointer moves", [&](const Value& frame) { return frame["pointer"] == pointer_; });
      }
    } while (place_in(frame_) != place);
    xdotool("click 1");
  }

  /// Writes in the field that has that label.
  void enter(const std::string& label, const std::string& text) {
    press(label);
    wait_until(label + " has the keyboard", [&](const Value& frame) { return frame["writing"] == true; });
    xdotool("type '" + text + "'");
    xdotool("key Return");
  }

  void wait_for_screen(const std::string& name) {
    wait_until("the screen is " + name, [&](const Value& frame) { return frame["screen"] == name; });
  }

  void wait_for_spot(const std::string& label) {
    wait_until(label + " is shown", [&](const Value& frame) { return !frame["spots"][label].is_null(); });
  }

  void say(const std::string& line) {
    xdotool("key Return");
    wait_until("the chat is open", [](const Value& frame) { return frame["typing"] == true; });
    xdotool("type '" + line + "'");
    xdotool("key Return");
    wait_until("the chat is closed", [](const Value& frame) { return frame["typing"] == false; });
  }

  void photograph(const std::string& name) const {
    run(fmt::format("import -window root '{}'", picture(name)));
  }

  /// How far two photographs differ within `area` (WxH+X+Y), from 0 to 1.
  double difference(const std::string& first, const std::string& second, const std::string& area) const {
    return std::stod(run(
        fmt::format("convert '{}' '{}' -crop {} -compose difference -composite -format '%[fx:mean]' info:",
                    picture(first), picture(second), area)));
  }

 private:
  std::string picture(const std::string& name) const { return pictures_ / (name + ".png"); }

  std::string run(const std::string& line) const {
    const Finished finished = desktop_.run(line);
    if (finished.status != 0) fail("{}: {}", line, finished.output);
    return finished.output;
  }

  void catch_up() {
    for (std::string part; log_.clear(), std::getline(log_, part);) {
      unfinished_ += part;
      if (!log_.eof()) frame_ = parse_json(std::exchange(unfinished_, ""));
    }
  }

  const Desktop& desktop_;
  Path log_path_;
  Path pictures_;
  std::ifstream log_;
  std::string unfinished_;
  Value frame_;
  Value pointer_;
};

}  // namespace sheaf::client
