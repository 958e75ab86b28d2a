#pragma once

#include <imgui.h>

#include "package/images.h"

namespace sheaf::client {

/// An image that a page can show. The window must outlive it.
class Picture {
 public:
  explicit Picture(const Pixels& pixels);
  Picture(const Picture&) = delete;
  Picture& operator=(const Picture&) = delete;
  ~Picture();

  glm::vec2 size() const { return size_; }
  ImTextureID texture() const;

 private:
  glm::vec2 size_;
  unsigned texture_ = 0;
};

}  // namespace sheaf::client
