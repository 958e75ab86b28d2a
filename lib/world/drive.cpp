#include "world/drive.h"

#include <algorithm>
#include <cmath>

#include "world/geometry.h"

namespace sheaf {

double Drive::target(const Value& setting) const {
  if (loop) return 0;
  if (!setting.is_number()) return setting.truthy() ? 1 : 0;
  double fraction = setting.number();
  if (const auto* step = setting.get_if<std::int64_t>(); step != nullptr && steps > 0) {
    // A clip that goes round ends where it starts, so its end is not a step of its own.
    fraction = wrap ? static_cast<double>(*step % steps) / steps : fraction / std::max(steps - 1, 1);
  }
  return wrap ? glm::fract(fraction) : std::clamp(fraction, 0.0, 1.0);
}

double Drive::way_left(const Value& setting, double progress) const {
  if (loop) return setting.truthy() ? infinity : glm::fract(-progress);
  const double way = target(setting) - progress;
  return wrap && setting.is_number() ? way - std::ceil(way - 0.5) : way;
}

double Drive::moved_on(const Value& setting, double progress, Seconds elapsed) const {
  const double stride = length > Seconds(0) ? elapsed / length : 1;
  const double way = way_left(setting, progress);
  if (std::abs(way) <= stride) return target(setting);
  progress += std::copysign(stride, way);
  return loop || (wrap && setting.is_number()) ? glm::fract(progress) : progress;
}

}  // namespace sheaf
