#include "client/sound/splice.h"

#include <algorithm>
#include <cmath>

namespace sheaf::client {

void Splice::pass(std::span<short> samples) {
  // Slow enough that what is left of the step is below hearing.
  constexpr double kept = 0.998;
  for (; samples.size() >= channels_.size(); samples = samples.subspan(channels_.size())) {
    for (std::size_t index = 0; auto& [last, slope, roughness, offset] : channels_) {
      short& sample = samples[index++];
      const double surprise = sample + offset - (last + slope);
      if (at_seam_ && std::abs(surprise) > 2 * roughness) {
        offset -= surprise;
      } else {
        roughness = std::max(std::abs(surprise), roughness > 0.01 ? 0.99 * roughness : 0);
      }
      slope = sample + offset - last;
      last = sample + offset;
      offset = std::abs(offset) < 0.5 ? 0 : kept * offset;
      sample = static_cast<short>(std::clamp(last, -32767.0, 32767.0));
    }
    at_seam_ = false;
  }
}

}  // namespace sheaf::client
