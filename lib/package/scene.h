#pragma once

#include <cstdint>
#include <functional>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <string>
#include <vector>

#include "world/geometry.h"
#include "world/value.h"

namespace sheaf {

/// A glTF scene that has been checked: every index is in range and every number is finite.
struct Scene {
  /// How a skin bends a primitive. Each list has an entry for each position, or all are empty.
  struct Rigging {
    std::vector<glm::vec3> positions;  ///< Before any joint has moved them.
    std::vector<glm::vec3> normals;
    std::vector<glm::u16vec4> joints;  ///< In the skin of the node.
    std::vector<glm::vec4> weights;    ///< They add up to 1.
  };

  /// What one shape key adds to a primitive at a weight of 1. Each list has an entry for each position, or
  /// none.
  struct ShapeKey {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
  };

  /// Triangles, as they are at rest. `normals` has an entry for each position; the others have that or none.
  struct Primitive {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::array<std::vector<glm::vec2>, 2> uvs;
    std::vector<glm::vec4> colours;  ///< Linear.
    std::vector<std::uint32_t> indices;
    std::optional<std::size_t> material;
    Rigging rigging;
    std::vector<ShapeKey> shape_keys;  ///< None, or one for each of the mesh's weights.
  };

  struct Mesh {
    std::vector<Primitive> primitives;
    std::vector<float> weights;  ///< Of its shape keys at rest, which the primitives already show.
  };

  struct Image {
    std::string place;                  ///< What a message calls it.
    std::string file;                   ///< Its path, unless it is inside the scene's own files.
    std::function<std::string()> read;  ///< Gives a file that should be a PNG or JPEG.
  };

  /// An image, as a material uses it.
  struct Map {
    enum class Wrap { repeat, clamp, mirror };

    std::size_t image = 0;
    std::size_t uvs = 0;  ///< Which of a primitive's two sets.
    glm::mat3x2 transform{1};
    std::array<Wrap, 2> wrap{};
    bool blocky = false;  ///< Whether its pixels show as squares.
    float strength = 1;   ///< Of bumps or of occlusion.

    bool operator==(const Map&) const = default;
  };

  struct Material {
    enum class Alpha { opaque, mask, blend };
    /// Places in `maps`. `finish` has roughness in its green and metal in its blue.
    enum Use { colour_map, normal_map, emission_map, finish_map, occlusion_map, uses };

    glm::vec4 colour{1};  ///< Linear.
    glm::vec3 emission{0};
    float metallic = 1;
    float roughness = 1;
    std::array<std::optional<Map>, uses> maps;
    Alpha alpha = Alpha::opaque;
    float alpha_cutoff = 0.5F;
    bool double_sided = false;
    bool unlit = false;
    std::vector<std::size_t> uv_sets;  ///< The file's numbers for a primitive's sets.
    std::string name;
  };

  /// From KHR_lights_punctual. It shines along its node's -Z.
  struct Light {
    enum class Kind { directional, point, spot };

    Kind kind = Kind::point;
    glm::vec3 colour{1};
    float intensity = 1;   ///< Lux for a directional light, candela for the others.
    float range = 0;       ///< Metres; 0 for no limit.
    float inner_cone = 0;  ///< Radians from a spot's axis, at which it starts to fade.
    float outer_cone = 0;  ///< And at which it is dark.
  };

  struct Joint {
    std::size_t node = 0;
    glm::dmat4 from_mesh{1};  ///< glTF's inverse bind matrix.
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
    std::vector<Joint> skin;  ///< Empty for none.
  };

  struct Channel {
    enum class Path { translation, rotation, scale, weight };

    std::size_t node = 0;
    Path path = Path::translation;
    bool stepped = false;
    std::vector<float> times;       ///< Seconds, rising; never empty.
    std::vector<glm::vec4> values;  ///< One for each time. A rotation is x, y, z, w, and a weight is x.
    std::size_t shape_key = 0;      ///< Whose weight it is.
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
  std::vector<std::string> remarks;  ///< What the file has that is not shown, for its writer to know.
};

}  // namespace sheaf
