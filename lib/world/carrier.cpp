#include "world/carrier.h"

#include <fmt/format.h>

#include <algorithm>

namespace sheaf {

Box Frame::operator()(const Box& box) const {
  Box moved;
  for (int corner = 0; corner < 8; ++corner) {
    moved.add((*this)(glm::mix(box.low, box.high, glm::bvec3(corner & 1, corner & 2, corner & 4))));
  }
  return moved;
}

double Frame::heading(double baked) const {
  const Vec2 ahead = direction_of(baked);
  return heading_of(flat(x * ahead.x + z * ahead.y));
}

Frame Frame::inverse() const {
  const glm::dmat3 forth(x, y, z);
  if (std::abs(glm::determinant(forth)) < 1e-9) return {};
  const glm::dmat3 back = glm::inverse(forth);
  return {back[0], back[1], back[2], -(back * origin)};
}

Frame Carrier::frame_at(double progress) const {
  if (const Stop& stop = stops[nearest_stop(progress)]; stop.progress == progress) return stop.frame;
  const double place = progress * static_cast<double>(track.size() - 1);
  const std::size_t before = std::min(static_cast<std::size_t>(place), track.size() - 2);
  const auto part = [&](Vec3 Frame::* member) {
    return glm::mix(track[before].*member, track[before + 1].*member, place - static_cast<double>(before));
  };
  return {part(&Frame::x), part(&Frame::y), part(&Frame::z), part(&Frame::origin)};
}

std::size_t Carrier::nearest_stop(double progress) const {
  const auto distance = [&](const Stop& stop) {
    const double way = std::abs(stop.progress - progress);
    return drive.wrap && stops.back().progress < 1 ? std::min(way, 1 - way) : way;
  };
  return std::ranges::min_element(stops, {}, distance) - stops.begin();
}

std::string rest_of(std::size_t carrier) {
  return fmt::format("_rest_{}", carrier);
}

std::string goal_of(std::size_t carrier) {
  return fmt::format("_goal_{}", carrier);
}

}  // namespace sheaf
