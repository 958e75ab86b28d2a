#include "client/stage/speech.h"

#include <algorithm>

#include "world/text.h"

namespace sheaf::client {
namespace {

constexpr std::size_t bubble_characters = 140;

}  // namespace

Vec3 over_head(const Person& person) {
  const double height = person.seated ? 1.1 : person.pose.surface == Surface::water ? 0.6 : 1.9;
  return person.pose.position + Vec3(0, height, 0);
}

std::string bubble_text(std::string_view speech) {
  std::string text = one_line(speech);
  std::size_t characters = 0;
  const auto starts_one_too_many = [&](char byte) {
    return (byte & 0xC0) != 0x80 && ++characters > bubble_characters;
  };
  const std::size_t end = std::ranges::find_if(text, starts_one_too_many) - text.begin();
  if (end == text.size()) return text;
  const std::size_t space = text.rfind(' ', end);
  return text.substr(0, space != std::string::npos && space > end / 2 ? space : end) + "…";
}

float bubble_opacity(const Person& person) {
  if (trimmed(person.speech).empty()) return 0;
  const auto characters = static_cast<double>(std::min(count_characters(person.speech), bubble_characters));
  const double age = person.speech_age.count();
  return static_cast<float>(std::clamp(std::min(age / 0.12, (4 + 0.06 * characters - age) / 0.5), 0.0, 1.0));
}

void Clearing::keep(glm::vec2 at, glm::vec2 size) {
  taken_.emplace_back(at, at + size);
}

std::optional<glm::vec2> Clearing::take(glm::vec2 at, glm::vec2 size, float leeway) {
  constexpr float gap = 3;
  const float highest = at.y - leeway;
  const auto overlaps = [&](const auto& other) {
    return glm::all(glm::lessThan(at, other.second)) && glm::all(glm::lessThan(other.first, at + size));
  };
  while (at.y >= highest) {
    const auto other = std::ranges::find_if(taken_, overlaps);
    if (other == taken_.end()) return taken_.emplace_back(at, at + size).first;
    at.y = other->first.y - size.y - gap;
  }
  return std::nullopt;
}

}  // namespace sheaf::client
