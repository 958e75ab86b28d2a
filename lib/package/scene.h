#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <string>
#include <vector>

#include "world/geometry.h"
#include "world/value.h"

namespace sheaf {

/// A glTF scene that has been checked: every index is in range and every number is finite.
struct Scene {
  /// Triangles. `normals` has an entry for each position; `uvs` and `colours` have that or none.
  struct Primitive {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec4> colours;  ///< Linear.
    std::vector<std::uint32_t> indices;
    std::optional<std::size_t> material;
  };

  struct Mesh {
    std::vector<Primitive> primitives;
  };

  struct Image {
    std::string bytes;  ///< A PNG or JPEG file, not yet decoded.
  };

  struct Material {
    enum class Alpha { opaque, mask, blend };

    glm::vec4 colour{1};  ///< Linear.
    glm::vec3 emission{0};
    float metallic = 1;
    float roughness = 1;
    std::optional<std::size_t> colour_image;
    std::optional<std::size_t> normal_image;
    Alpha alpha = Alpha::opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
  };

  /// From KHR_lights_punctual. It shines along its node's -Z.
  struct Light {
    enum class Kind { directional, point, spot };

    Kind kind = Kind::point;
    glm::vec3 colour{1};
    float intensity = 1;  ///< Lux for a directional light, candela for the others.
    float range = 0;      ///< Metres; 0 for no limit.
  };

  struct Node {
    std::string name;
    std::optional<std::size_t> parent;  ///< Always before this node in `nodes`.
    Vec3 translation{0};
    glm::dquat rotation{1, 0, 0, 0};
    Vec3 scale{1};
    glm::dmat4 to_world{1};  ///< With no animation applied.
    std::optional<std::size_t> mesh;
    std::optional<std::size_t> light;
    Dict extras;
  };

  struct Channel {
    enum class Path { translation, rotation, scale };

    std::size_t node = 0;
    Path path = Path::translation;
    bool stepped = false;
    std::vector<float> times;       ///< Seconds, rising; never empty.
    std::vector<glm::vec4> values;  ///< One for each time. A rotation is x, y, z, w.
  };

  struct Animation {
    std::string name;
    std::vector<Channel> channels;
  };

  std::vector<Node> nodes;  ///< Those of the default scene.
  std::vector<Mesh> meshes;
  std::vector<Material> materials;
  std::vector<Image> images;
  std::vector<Light> lights;
  std::vector<Animation> animations;
};

}  // namespace sheaf
