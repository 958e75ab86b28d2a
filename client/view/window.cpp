#include "client/view/window.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include <algorithm>
#include <string_view>

#include "system/places.h"
#include "world/error.h"

namespace sheaf::client {

Window::Video::Video() {
  // Ogre draws through GLX, and crashes under any other driver that SDL might fall back on.
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  if (SDL_Init(SDL_INIT_VIDEO) == 0) return;
  const std::string display = environment("DISPLAY");
  fail("there is no display to open a window on ({}): run it from a desktop, or under xvfb-run",
       display.empty() ? "DISPLAY is not set" : "nothing answers at DISPLAY=" + display);
}

Window::Video::~Video() {
  SDL_Quit();
}

Window::Window(Visibility visibility)
    : window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  const Uint32 flags =
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | (visibility == Visibility::hidden ? SDL_WINDOW_HIDDEN : 0);
  // X gives no scale that can be trusted, but a desktop of so many rows has small ones.
  SDL_Rect desktop{};
  if (visibility == Visibility::shown) SDL_GetDisplayBounds(0, &desktop);
  const int rows = desktop.h > 1440 ? std::max(std::min(desktop.h * 2 / 3, desktop.w * 9 / 16), 720) : 720;
  window_.reset(
      SDL_CreateWindow("Sheaf", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, rows * 16 / 9, rows, flags));
  if (window_) context_.reset(SDL_GL_CreateContext(handle()));
  if (!context_) fail("this display has no OpenGL 3.3 ({}): install a graphics driver", SDL_GetError());
  SDL_SetWindowMinimumSize(handle(), 640, 360);
  SDL_GL_SetSwapInterval(1);
}

glm::ivec2 Window::size() const {
  glm::ivec2 size;
  SDL_GL_GetDrawableSize(handle(), &size.x, &size.y);
  return glm::max(size, 1);
}

bool Window::draws_in_software() const {
  const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
  const std::string_view name = reinterpret_cast<const char*>(get_string(GL_RENDERER));
  return name.find("llvmpipe") != name.npos || name.find("softpipe") != name.npos;
}

void Window::show_frame() const {
  SDL_GL_SwapWindow(handle());
}

}  // namespace sheaf::client
