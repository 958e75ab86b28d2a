#pragma once

#include <vector>

#include "package/scene.h"

namespace sheaf::client {

/// A scene's triangles, laid out as the GPU takes them. Making them needs no screen, so any thread can.
struct Batches {
  struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec4 uvs;  ///< Both sets.
    glm::vec4 colour;
  };

  /// What a vertex has as well if bones move it.
  struct Binding {
    glm::vec4 bones;  ///< Places in `bones`.
    glm::vec4 weights;
    glm::vec3 finish;  ///< Roughness, metal, and the place of its material among the scene's.
  };

  /// The indices that one of a node's primitives gave.
  struct Run {
    std::size_t node = 0;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  /// A ball in the unbent mesh, around all that one bone moves.
  struct Reach {
    std::size_t bone = 0;
    glm::vec3 centre{0};
    float radius = 0;
  };

  struct Batch {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    // These are empty unless bones move it.
    std::vector<Binding> bindings;
    std::vector<Run> runs;
    std::vector<Reach> reaches;
    std::vector<Scene::ShapeKey> shape_keys;
  };

  /// A material, as one shader draws it.
  struct Surface {
    Scene::Material material;
    bool bent = false;  ///< Whether bones move it. Its vertices then hold its colour, roughness and metal.
    bool water = false;
  };

  /// One draw call.
  struct Part {
    std::size_t node = 0;
    std::size_t batch = 0;
    std::size_t surface = 0;
    std::size_t material = 0;  ///< Its place among the scene's; one past them for none.
    std::size_t first = 0;     ///< In the batch's indices.
    std::size_t count = 0;
    Box bounds;  ///< In the node's space. Empty if bones move it.
  };

  std::vector<Batch> batches;
  std::vector<Surface> surfaces;
  std::vector<Part> parts;
  std::vector<Scene::Joint> bones;
};

/// Each node keeps parts of its own. Meshes are cut into parts of about `part_triangles`, so that what is out
/// of view can be left out.
Batches batch_scenery(const Scene& scene, std::size_t part_triangles);
/// The whole scene in as few parts as its materials allow: those that differ only in colour, roughness and
/// metal share one. A node with no skin is a bone of its own.
Batches batch_avatar(const Scene& scene);

}  // namespace sheaf::client
