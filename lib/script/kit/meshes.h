// The kit's work on triangles. sheaf/kit/_native.pyi says what Python sees of it.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <string>
#include <vector>

namespace sheaf::kit {

using Vec = glm::dvec3;
using Corners = std::array<std::size_t, 3>;

/// As in sheaf/kit/shape.py.
struct Part {
  std::vector<Vec> points;
  std::vector<Vec> normals;
  std::vector<Vec> tints;
  std::vector<glm::dvec2> uvs;  ///< Empty for none.
  std::vector<Corners> triangles;
};

/// The direction of `a`, or up if it has none.
Vec unit(Vec a);
/// Right and up, as seen by someone at whom `direction` points.
std::pair<Vec, Vec> across(Vec direction);

/// Triangles from convex faces. Those that meet at less than `smooth` degrees share their normals.
Part make_mesh(const std::vector<Vec>& points, const std::vector<std::vector<std::size_t>>& faces,
               double smooth, const std::vector<glm::dvec2>& uvs);
/// Halves edges until none is longer than `length`.
Part divide(Part part, double length);

/// The buffers of one glTF primitive: floats, and 32-bit indices.
struct Buffers {
  std::string points;
  std::string normals;
  std::string tints;
  std::string uvs;
  std::string indices;
  std::vector<std::size_t> origins;  ///< Each vertex's place among the points of all the parts.
  glm::vec3 low{INFINITY};
  glm::vec3 high{-INFINITY};
};

/// `metres` is how often the texture repeats, or 0 for no texture. It is projected on parts that have no UVs.
Buffers pack(const std::vector<Part>& parts, double metres);

/// For each corner of `shaded`, its tint, darkened by what of `solid` lies within `reach` of it.
std::vector<std::vector<Vec>> occlude(const std::vector<Part>& shaded, const std::vector<bool>& solid,
                                      double reach, double within, double strength);

}  // namespace sheaf::kit
