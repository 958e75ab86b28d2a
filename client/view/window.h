#pragma once

#include <glm/glm.hpp>
#include <memory>

struct SDL_Window;

namespace sheaf::client {

/// SDL's window, with an OpenGL 3.3 context that is current for as long as it lives.
class Window {
 public:
  enum class Visibility { shown, hidden };

  /// Throws an Error if there is no display, or no such OpenGL.
  explicit Window(Visibility visibility);

  SDL_Window* handle() const { return window_.get(); }
  void* context() const { return context_.get(); }
  /// In pixels.
  glm::ivec2 size() const;
  /// Whether OpenGL is running on the CPU.
  bool draws_in_software() const;
  void show_frame() const;

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace sheaf::client
