#include "client/view/quality.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include "client/view/window.h"

namespace sheaf::client {

Quality Quality::suited_to(const Window& /*window*/) {
  const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
  return suited_to(reinterpret_cast<const char*>(get_string(GL_RENDERER)));
}

}  // namespace sheaf::client
