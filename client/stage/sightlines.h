#pragma once

#include <optional>
#include <vector>

#include "client/stage/scenery.h"

namespace sheaf::client {

/// Finds what a ray meets in a Scenery, which must outlive it.
class Sightlines {
 public:
  struct Hit {
    std::size_t node = 0;
    double distance = 0;  ///< In lengths of `along`.
  };

  explicit Sightlines(const Scenery& scenery);

  /// The first solid surface that is drawn. Glass and leaves are not solid.
  std::optional<Hit> surface(Vec3 from, Vec3 along) const;
  /// What someone pointing along the ray means: a thing if there is one, and otherwise the surface.
  /// A small thing counts from its whole box, so that a rope or a lever is not hard to hit.
  std::optional<Hit> pointed_at(Vec3 from, Vec3 along) const;

 private:
  /// Triangles that follow each other in a mesh, and so are likely to lie together.
  struct Run {
    const Scene::Primitive* primitive = nullptr;
    std::size_t first = 0;  ///< Places in the primitive's indices.
    std::size_t end = 0;
    bool solid = true;
    Box bounds;
  };

  struct Shape {
    Box bounds;
    std::vector<Run> runs;
  };

  enum class Against { solids, everything, box };

  std::optional<double> hit(std::size_t node, Vec3 from, Vec3 along, Against against,
                            double nearer_than) const;

  const Scenery& scenery_;
  std::vector<Shape> shapes_;  ///< One for each mesh.
};

}  // namespace sheaf::client
