#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <memory>
#include <string_view>
#include <vector>

#include "client/stage/scenery.h"

namespace sheaf::client {

struct Fixtures;
class Model;
class Palettes;
class Piece;

/// A Model that stands in the world, and is drawn for as long as it lives. Renderer makes them.
/// Skins are bent on the GPU, with four joints to a vertex and no limit on a skin's joints.
class Figure {
 public:
  enum class Kind {
    /// Each node is drawn by itself, and only while it is in view.
    scenery,
    /// All nodes, skinned or rigid, are drawn in one call, whatever their materials' colours, roughness and
    /// metal. A material costs a further call only if it differs in maps, glow, opacity or sidedness.
    /// So a model can hold every garment and level of detail as a node, of which `place` shows a few.
    avatar
  };

  Figure(Fixtures& fixtures, std::shared_ptr<const Model> model);
  Figure(const Figure&) = delete;
  Figure& operator=(const Figure&) = delete;
  ~Figure();

  /// Both have an entry for each node of the model's scene. Nothing is drawn before the first call.
  /// `shown` is of each node's own mesh: it does not pass to children, and a joint need not be shown to bend
  /// a skin. What is not shown costs nothing, and changing the choice costs one copy of the shown indices.
  void place(const std::vector<glm::dmat4>& to_world, const std::vector<bool>& shown);
  /// For the model of that scenery. It moves shape keys as well.
  void place(const Scenery& scenery);
  /// Multiplies the linear colour of every material of that glTF name, in this figure alone.
  void tint(std::string_view material, glm::vec3 colour);
  /// Brightens the nodes of scenery for which `chosen` holds, and no others.
  void highlight(const std::function<bool(std::size_t node)>& chosen);

 private:
  /// True if any has moved.
  bool place_bones(const std::vector<glm::dmat4>& to_world);

  Palettes& palettes_;
  std::shared_ptr<const Model> model_;
  /// Its place in the palettes: three rows of a matrix for each bone, and then a tint for each material.
  std::optional<std::size_t> palette_;
  std::vector<std::unique_ptr<Piece>> pieces_;
};

}  // namespace sheaf::client
