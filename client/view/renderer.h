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

  /// `lamps` is the most that will light it. Without a GPU each costs a tenth of a frame, lit or not.
  std::shared_ptr<const Model> load(const Scene& scene, std::size_t lamps);
  std::unique_ptr<Figure> add(std::shared_ptr<const Model> model, Figure::Kind kind);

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
