#pragma once

#include <memory>

#include "client/stage/eye.h"
#include "client/stage/lighting.h"
#include "client/view/blueprint.h"
#include "client/view/quality.h"
#include "client/view/window.h"
#include "system/files.h"

namespace sheaf::client {

/// A model on its way to the GPU, a little in each frame.
class Upload {
 public:
  explicit Upload(std::shared_ptr<Model> model) : model_(std::move(model)) {}

  /// Works for about that long. Gives the model once it is whole, and null until then.
  std::shared_ptr<const Model> go_on(Seconds time);

 private:
  std::shared_ptr<Model> model_;
};

/// Draws Figures under a sky. The models and figures that it makes must not outlive it.
class Renderer {
 public:
  Renderer(const Window& window, Quality quality);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  const Quality& quality() const;
  /// It holds from the next `draw`, for every model that there is.
  void set_quality(Quality quality);

  /// The slow half of loading, for any thread. Throws an Error for an image that is too large or damaged.
  Blueprint prepare(const Scene& scene, Figure::Kind kind) const;
  Upload upload(Blueprint blueprint);
  /// Both at once, for a small scene.
  std::shared_ptr<const Model> load(const Scene& scene, Figure::Kind kind);
  std::unique_ptr<Figure> add(std::shared_ptr<const Model> model);

  /// Draws a picture of `size` pixels. `light` has at most the quality's lamps, and `clock` moves the
  /// ripples.
  void draw(const Eye& eye, const Lighting& light, glm::ivec2 size, Seconds clock = {});
  /// Stretches the picture over a window of `size` pixels, and leaves OpenGL ready to draw on top of it.
  void present(glm::ivec2 size);
  /// The last picture that was drawn, without what was then drawn on top of it.
  Pixels picture() const;
  void save_png(const Path& path) const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace sheaf::client
