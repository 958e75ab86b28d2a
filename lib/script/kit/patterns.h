// The kit's work on noise and pixels. A square of values is listed row by row.
#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

namespace sheaf::kit {

using Values = std::vector<double>;

/// Smooth randomness in space, between the values of a table.
class Noise {
 public:
  explicit Noise(Values table) : table_(std::move(table)) {}

  double at(double x, double y, double z, int layers) const;

 private:
  double layer(glm::dvec3 point) const;

  Values table_;
};

/// Grids of knots, each as its width and its values, smoothly stretched over a square that tiles, and summed.
Values blend_knots(std::size_t size, const std::vector<std::pair<std::size_t, Values>>& layers);
/// A byte for each channel of each pixel, from values between 0 and 1.
std::string interleave(const std::vector<Values>& channels);
/// The same for linear colours, which it encodes as sRGB.
std::string encode_colours(const std::vector<glm::dvec3>& colours);
/// The colours and the normals of a square that tiles. `heights` are in pixel widths.
std::pair<std::string, std::string> relief(std::size_t size, const Values& tones, const Values& warmths,
                                           const Values& heights);

}  // namespace sheaf::kit
