#pragma once

#include <memory>

#include "client/stage/eye.h"
#include "client/stage/lighting.h"
#include "client/view/figure.h"
#include "client/view/quality.h"
#include "client/view/window.h"
#include "system/files.h"

namespace sheaf::client {

/// Draws Figures under a sky. The models and figures that it makes must not outlive it.
class Renderer {
 public:
  Renderer(const Window& window, Quality quality);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Throws an Error for an image that is too large or cannot be decoded.
  std::shared_ptr<const Model> load(const Scene& scene, Figure::Kind kind);
  std::unique_ptr<Figure> add(std::shared_ptr<const Model> model);

  /// Draws a picture of `size` pixels.
  void draw(const Eye& eye, const Lighting& light, glm::ivec2 size);
  /// Stretches the picture over a window of `size` pixels, and leaves OpenGL ready to draw on top of it.
  void present(glm::ivec2 size);
  void save_png(const Path& path);

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace sheaf::client
