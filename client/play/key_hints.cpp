#include "client/play/key_hints.h"

namespace sheaf::client {
namespace {

struct KeyHint {
  std::string keys;
  std::string use;
};

std::string keys_for(const KeyNames& keys, std::initializer_list<Deed> deeds) {
  std::string names;
  for (const Deed deed : deeds) {
    const std::string name = keys.of(deed);
    if (!name.empty()) names += (names.empty() ? "" : name.size() > 2 ? ", " : " ") + name;
  }
  return names;
}

std::vector<KeyHint> hints_for(const KeyNames& names, bool in_full) {
  using enum Deed;
  const bool by_stick = names.device == Key::Device::gamepad;
  std::vector<KeyHint> hints{
      {by_stick ? "Left stick" : keys_for(names, {forward, turn_left, back, turn_right}), "walk"},
      {by_stick ? "Right stick" : "Right drag", "look"},
      {names.of(use), "use"},
      {names.of(chat), "talk"},
      {names.of(menu), "menu"}};
  if (in_full) {
    hints.insert(hints.begin() + 1,
                 {{keys_for(names, {step_left, step_right}), "step aside"}, {names.of(run), "run"}});
    hints.insert(hints.end(), {{by_stick ? "" : "Click", "use, or go there"},
                               {keys_for(names, {previous_thing, next_thing}), "choose a thing"},
                               {names.of(lift), "lift a page"},
                               {names.of(jumping), "run or jump to places"},
                               {keys_for(names, {look_up, look_down}), "look up and down"},
                               {names.of(view), "see yourself"},
                               {keys_for(names, {zoom_in, zoom_out}), "zoom"},
                               {names.of(photograph), "take a photograph"},
                               {names.of(library), "books"},
                               {names.of(friends), "friends"},
                               {names.of(home), "link home"},
                               {names.of(close), "close a page"}});
  }
  hints.push_back({names.of(keys), in_full ? "put this away" : "all keys"});
  std::erase_if(hints, [](const KeyHint& hint) { return hint.keys.empty(); });
  return hints;
}

}  // namespace

void show_keys(Paper& paper, const KeyNames& keys, bool in_full, float opacity) {
  if (opacity <= 0) return;
  const std::vector<KeyHint> hints = hints_for(keys, in_full);
  if (!in_full) {
    std::vector<Words> line;
    for (const KeyHint& hint : hints) {
      const char* gap = &hint == &hints.back() ? "" : "    ";
      line.insert(line.end(), {{hint.keys, Face::small, ink::red}, {hint.use + gap, Face::small}});
    }
    paper.tag({paper.screen().x / 2, 16}, {0.5F, 0}, line, opacity);
    return;
  }
  float widest = 0;
  for (const KeyHint& hint : hints) widest = std::max(widest, paper.measure({hint.keys, Face::small}).x);
  const auto count = static_cast<float>(hints.size());
  const float pitch = std::min(24.0F, (paper.screen().y - 60) / count);
  const glm::vec2 size(widest + 220, pitch * count + 24);
  glm::vec2 at(paper.screen().x - size.x - 18, 18);
  paper.scrap(at, size, 0.94F * opacity);
  for (at += glm::vec2(widest + 28, 13); const KeyHint& hint : hints) {
    const Words name{hint.keys, Face::small, ink::red};
    paper.write(at - glm::vec2(paper.measure(name).x + 8, 0), name, opacity);
    paper.write(at + glm::vec2(8, 0), {hint.use, Face::small}, opacity);
    at.y += pitch;
  }
}

}  // namespace sheaf::client
