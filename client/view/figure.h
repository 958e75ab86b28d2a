#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <memory>
#include <vector>

namespace sheaf::client {

class Graphics;
class Model;
class Shadows;

/// A Model that stands in the world, and is drawn for as long as it lives. Renderer makes them.
class Figure {
 public:
  /// An avatar is too small to show in the far shadows, and would have them drawn again all the time.
  enum class Kind { scenery, avatar };

  Figure(Graphics& graphics, Shadows& shadows, std::shared_ptr<const Model> model, Kind kind);
  Figure(const Figure&) = delete;
  Figure& operator=(const Figure&) = delete;
  ~Figure();

  /// Both have an entry for each node of the model's scene. Nothing is drawn before the first call.
  void place(const std::vector<glm::dmat4>& to_world, const std::vector<bool>& shown);
  /// Multiplies the colour of the scene's first material.
  void tint(glm::vec3 colour);
  /// Brightens the nodes for which `chosen` holds, and no others.
  void highlight(const std::function<bool(std::size_t node)>& chosen);

 private:
  class Piece;

  Shadows& shadows_;
  std::shared_ptr<const Model> model_;
  std::vector<std::unique_ptr<Piece>> pieces_;
};

}  // namespace sheaf::client
