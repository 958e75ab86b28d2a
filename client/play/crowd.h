#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/stage/gait.h"
#include "client/view/renderer.h"

namespace sheaf::client {

/// The avatars that are drawn.
class Crowd {
 public:
  struct Member {
    std::string name;
    Pose pose;
  };

  explicit Crowd(Renderer& renderer);

  /// These are all who are to be seen now.
  void show(const std::vector<Member>& members, Seconds elapsed);

 private:
  struct Body {
    Gait gait;
    std::unique_ptr<Figure> figure;
    std::unique_ptr<Figure> shade;
  };

  Renderer& renderer_;
  Scene avatar_;
  std::vector<bool> every_node_;
  std::shared_ptr<const Model> model_;
  std::shared_ptr<const Model> shade_;
  std::map<std::string, Body> bodies_;
};

}  // namespace sheaf::client
