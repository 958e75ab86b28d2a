#include "client/portraits/sitter.h"

#include <algorithm>

#include "world/emotes.h"
#include "world/error.h"
#include "world/text.h"
#include "world/walking.h"

namespace sheaf::client {

std::optional<Person> Sitter::at(Seconds time) const {
  const bool begun = time >= -since;
  if (does == (begun ? "link_out" : "link_in")) return std::nullopt;
  Person person{.name = name, .pose = {.heading = glm::pi<double>() + facing}, .looks = looks};
  Pose& pose = person.pose;
  if (does == "climb") pose.surface = Surface::ladder;
  if (does == "swim" || does == "tread") pose.surface = Surface::water;
  const double t = std::max(time, -since).count();
  if (does == "walk" || does == "run" || does == "climb" || does == "swim") {
    const Vec2 ahead = direction_of(pose.heading);
    const double speed = (does == "run" ? running_speed : walking_speed) * pace_on(pose.surface);
    pose.position = (does == "climb" ? Vec3(0, 1, 0) : Vec3(ahead.x, 0, ahead.y)) * speed * t;
    pose.motion = begun ? Motion::walk : Motion::idle;
  }
  if (does == "fall") pose.position.y = -4.9 * t * (t + 2 * since.count());
  person.seated = does == "sit" && begun;
  if (person.seated) pose.position.y = 0.45;
  if (pose.surface == Surface::water) pose.position.y = 1.4;
  if (begun) person.emote = does;
  person.emote_age = time + since;
  return person;
}

Sitter read_sitter(const Value& source) {
  Sitter sitter{.name = "Sitter", .does = "idle"};
  for (const auto& [key, value] : source.dict()) {
    at_place(key, [&] {
      if (key == "name") {
        sitter.name = value.text();
      } else if (key == "does") {
        sitter.does = value.text();
      } else if (key == "since") {
        sitter.since = Seconds(std::clamp(value.number(), 0.0, 30.0));
      } else if (key == "facing") {
        sitter.facing = glm::radians(value.number());
      } else {
        sitter.looks.emplace(key, value.text());
      }
    });
  }
  std::vector<std::string> known{"idle",  "walk", "run",  "climb",   "swim",
                                 "tread", "sit",  "fall", "link_in", "link_out"};
  for (const Emote& emote : emotes) known.emplace_back(emote.name);
  if (std::ranges::count(known, sitter.does) == 0)
    fail("does: there is no clip \"{}\".{}", sitter.does, suggestion(sitter.does, known));
  return sitter;
}

}  // namespace sheaf::client
