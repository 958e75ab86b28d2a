#pragma once

#include "client/view/fixtures.h"

namespace sheaf::client {

/// The air and its clouds, the sun, the moon and the stars. They are drawn where no solid thing is.
class Sky {
 public:
  explicit Sky(Fixtures& fixtures);
  Sky(const Sky&) = delete;
  Sky& operator=(const Sky&) = delete;
  ~Sky();

  void show(const Daylight& sky);

 private:
  class Layer;

  std::unique_ptr<Layer> air_;
  std::unique_ptr<Layer> stars_;
  std::unique_ptr<Layer> moon_;
  std::unique_ptr<Layer> sun_;
};

}  // namespace sheaf::client
