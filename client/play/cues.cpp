#include "client/play/cues.h"

#include <fmt/format.h>

#include <algorithm>

#include "client/play/key_hints.h"
#include "client/play/name_tags.h"

namespace sheaf::client {
namespace {

/// Rises from 0 at `from` seconds, and has fallen back at `to`.
float opacity_between(Seconds time, double from, double to) {
  return static_cast<float>(std::clamp(std::min(time.count() - from, to - time.count()) * 2, 0.0, 1.0));
}

void show_belongings(Paper& paper, const Situation& situation) {
  glm::vec2 at = paper.screen() - glm::vec2(16);
  const auto add = [&](const std::vector<Words>& words) {
    paper.tag(at, {1, 1}, words);
    at.y -= 44;
  };
  for (const std::string& item : situation.carried) add({{"Carrying", Face::italic, ink::red}, {item}});
  for (const std::string& status : situation.statuses) add({{status, Face::italic, ink::blue}});
}

void mark_floor(Paper& paper, const Eye& eye, Vec3 place) {
  const std::optional<Vec2> centre = eye.on_screen(place);
  const double distance = glm::distance(place, eye.position);
  if (!centre || distance < 2) return;
  const double radius = 0.22 / distance * paper.screen().y;
  const double squash = std::max(std::abs(eye.position.y - place.y) / distance, 0.2);
  paper.ring(glm::vec2(*centre) * paper.screen(), glm::vec2(radius, radius * squash), 0, 1, 0.8F);
}

void show_mark(Paper& paper, const Eye& eye, const Situation& situation, const Wishes& wishes,
               const Mark& mark) {
  const auto thing = std::ranges::find(situation.things, mark.thing, &Situation::Usable::name);
  if (thing == situation.things.end()) return;
  std::vector<Words> words{{thing->verb, Face::italic, ink::red}, {thing->label}};
  glm::vec2 at = glm::vec2(wishes.pointer.value_or(Vec2(0.5))) * paper.screen();
  if (mark.by_pointer) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  } else {
    const Vec2 place = eye.on_screen(thing->centre).value_or(Vec2(0.5, 1));
    at = glm::vec2(glm::clamp(place, Vec2(0.03, 0.1), Vec2(0.97, 0.82))) * paper.screen();
    paper.ring(at, glm::vec2(11), 0, 1, 0.9F);
    if (const std::string key = wishes.keys.of(Deed::use); !key.empty())
      words.insert(words.begin(), {key, Face::small, ink::blue});
  }
  const bool to_left = at.x > paper.screen().x * 0.7F;
  const glm::vec2 anchor(to_left ? 1 : 0, 0);
  at += glm::vec2(to_left ? -18 : 18, 20);
  at.y = std::min(at.y, paper.screen().y - (mark.has_page ? 84.0F : 44.0F));
  paper.tag(at, anchor, words);
  if (const std::string key = wishes.keys.of(Deed::lift); mark.has_page && !key.empty()) {
    paper.tag(at + glm::vec2(0, 40), anchor, {{key, Face::small, ink::blue}, {"Lift a page", Face::small}},
              0.9F);
  }
}

void spin(Paper& paper, glm::vec2 at, Seconds time, float opacity) {
  const auto turn = static_cast<float>(glm::fract(time.count()));
  if (opacity > 0) paper.ring(at, glm::vec2(15), turn, turn + 0.7F, opacity);
}

}  // namespace

void Cues::announce(std::string age) {
  age_ = std::move(age);
  in_age_ = {};
}

void Cues::show(Paper& paper, const Outlook& outlook, const Situation& situation, const Wishes& wishes,
                const Mark& mark, Seconds elapsed) {
  const bool in_view = outlook.darkness() == 0;
  playing_ += in_view ? elapsed : Seconds(0);
  in_age_ += in_view ? elapsed : Seconds(0);
  in_dark_ = outlook.darkness() == 1 ? in_dark_ + elapsed : Seconds(0);
  awaiting_ = situation.awaiting_answer ? awaiting_ + elapsed : Seconds(0);
  const glm::vec2 screen = paper.screen();
  const glm::vec2 at_pointer = glm::vec2(wishes.pointer.value_or(Vec2(0.5))) * screen;

  if (in_view) {
    if (situation.destination) mark_floor(paper, outlook.eye(), *situation.destination);
    show_name_tags(paper, outlook, situation);
    show_belongings(paper, situation);
    if (wishes.aiming) paper.ring(screen / 2.0F, glm::vec2(3), 0, 1, 0.8F);
    show_mark(paper, outlook.eye(), situation, wishes, mark);
    paper.tag({screen.x / 2, screen.y - 56}, {0.5F, 1}, {{age_, Face::heading}},
              opacity_between(in_age_, 0, 3.5));
    show_keys(paper, wishes.keys, all_keys_, all_keys_ ? 1 : opacity_between(playing_, 0, 20));
    spin(paper, at_pointer, awaiting_, opacity_between(awaiting_, 0.25, infinity));
  } else {
    paper.veil(static_cast<float>(glm::smoothstep(0.0, 1.0, outlook.darkness())));
    spin(paper, screen / 2.0F, in_dark_, opacity_between(in_dark_, 0.7, infinity));
  }
  if (!situation.trouble.empty()) {
    const std::string key = wishes.keys.of(Deed::home);
    const std::string advice = key.empty() ? "Link home:" : fmt::format("Press {} to link home:", key);
    const Words lead{situation.reconnecting ? "Finding the way back:" : advice, Face::italic, ink::red};
    paper.tag({screen.x / 2, 64}, {0.5F, 0}, {lead, {situation.trouble}});
  }
}

}  // namespace sheaf::client
