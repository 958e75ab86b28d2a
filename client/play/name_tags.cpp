#include "client/play/name_tags.h"

#include <algorithm>

#include "client/stage/speech.h"

namespace sheaf::client {
namespace {

constexpr double furthest_name = 30;  ///< Metres, as is the next.
constexpr double furthest_speech = 45;
/// More would hide the world, and each costs a ray.
constexpr std::size_t most_names = 16;
constexpr glm::vec2 name_margin(8, 2);
constexpr glm::vec2 bubble_margin(11, 6);
constexpr float bubble_width = 250;
constexpr float bubble_tail = 9;

struct Labelled {
  const Person* person;
  double distance;
  float speaking;  ///< Its bubble's opacity.
};

glm::vec2 corner_over(const Paper& paper, glm::vec2 point, glm::vec2 size) {
  return glm::max(glm::min(point - size * glm::vec2(0.5F, 1), paper.screen() - size), 0.0F);
}

void draw_name(Paper& paper, Clearing& clearing, glm::vec2 head, const std::string& name, float opacity) {
  const Words words{name, Face::small, ink::blue};
  const glm::vec2 size = paper.measure(words) + 2.0F * name_margin;
  if (const auto at = clearing.take(corner_over(paper, head, size), size, 0)) {
    paper.scrap(*at, size, 0.88F * opacity);
    paper.write(*at + name_margin, words, opacity);
  }
}

void draw_tail(const Paper& paper, glm::vec2 root, float opacity) {
  const float scale = ImGui::GetIO().DisplaySize.y / paper.screen().y;
  const auto pixel = [&](float x, float y) {
    return ImVec2(std::round((root.x + x) * scale), std::round((root.y + y) * scale));
  };
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddTriangleFilled(pixel(-7, 0), pixel(8, 0), pixel(-2, bubble_tail + 3),
                         ink::faded(ink::night, 0.25F * opacity));
  // The mottling makes a scrap darker than plain paper.
  list.AddTriangleFilled(pixel(-6, -1), pixel(7, -1), pixel(-2, bubble_tail),
                         ink::faded(IM_COL32(238, 225, 198, 0), opacity));
}

void draw_bubble(Paper& paper, Clearing& clearing, glm::vec2 head, const Person& person, float opacity) {
  const Words name{person.name, Face::small, ink::blue};
  const Words speech{bubble_text(person.speech)};
  const glm::vec2 above = paper.measure(name);
  const glm::vec2 below = paper.measure(speech, bubble_width);
  const glm::vec2 size = glm::vec2(std::max(above.x, below.x), above.y + below.y) + 2.0F * bubble_margin;
  const glm::vec2 whole = size + glm::vec2(0, bubble_tail);
  const glm::vec2 wanted = corner_over(paper, head, whole);
  // Words matter more than tidiness, so one that finds no room lies over the others.
  const glm::vec2 at = clearing.take(wanted, whole, wanted.y).value_or(wanted);
  paper.scrap(at, size, opacity);
  draw_tail(paper, {std::max(std::min(head.x, at.x + size.x - 12), at.x + 12), at.y + size.y}, opacity);
  paper.write(at + bubble_margin, name, opacity);
  paper.write(at + bubble_margin + glm::vec2(0, above.y), speech, opacity, bubble_width);
}

std::vector<Labelled> speakers_then_nearest(const Situation& situation, Vec3 eye) {
  std::vector<Labelled> people;
  const auto add = [&](const Person& person, double furthest_silent) {
    const Labelled each{&person, glm::distance(over_head(person), eye), bubble_opacity(person)};
    // Nearer than this, the eye is in their head.
    if (each.distance > 0.7 && each.distance < (each.speaking > 0 ? furthest_speech : furthest_silent))
      people.push_back(each);
  };
  add(situation.self, 0);
  for (const Person& other : situation.others) add(other, furthest_name);
  std::ranges::sort(people, {},
                    [](const Labelled& each) { return std::pair(each.speaking == 0, each.distance); });
  return people;
}

}  // namespace

void show_name_tags(Paper& paper, const Outlook& outlook, const Situation& situation) {
  Clearing clearing;
  std::size_t shown = 0;
  for (const auto& [person, distance, speaking] : speakers_then_nearest(situation, outlook.eye().position)) {
    const std::optional<Vec2> place = outlook.seen_at(over_head(*person), 0.3);
    if (!place) continue;
    const glm::vec2 head = glm::vec2(*place) * paper.screen();
    const double left = (speaking > 0 ? furthest_speech : furthest_name) - distance;
    const auto opacity = static_cast<float>(std::min(left / 6, 1.0));
    speaking > 0 ? draw_bubble(paper, clearing, head, *person, opacity * speaking)
                 : draw_name(paper, clearing, head, person->name, opacity);
    // The name of someone further off would seem to be this one's.
    const auto face = static_cast<float>(0.4 / distance / Eye::field_of_view) * paper.screen().y;
    if (speaking == 0) clearing.keep(head - glm::vec2(face / 4, 0), {face / 2, face});
    if (++shown == most_names) return;
  }
}

}  // namespace sheaf::client
