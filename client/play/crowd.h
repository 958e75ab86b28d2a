#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/stage/cast.h"
#include "client/view/renderer.h"

namespace sheaf::client {

/// The avatars that are drawn.
class Crowd {
 public:
  using Member = Person;

  /// `read` gives the files of a UI package. Throws an Error if its avatar or wardrobe is broken.
  explicit Crowd(Renderer& renderer, const FileReader& read = read_standard_avatar);

  /// These are all who are here now. Newcomers link in, and those who have gone link out.
  void show(const std::vector<Member>& members, const Eye& eye, Seconds elapsed);
  /// For a change of age. Everyone goes at once, and those who are shown next were there already.
  void cut() { cast_.cut(); }

 private:
  void draw(const Cast::Actor& actor, std::unique_ptr<Figure>& figure);
  void shade_feet();

  Renderer& renderer_;
  AvatarModel avatar_;
  Cast cast_;
  std::shared_ptr<const Model> model_;
  std::map<std::string, std::unique_ptr<Figure>> figures_;
  std::unique_ptr<Figure> shades_;
  std::vector<glm::dmat4> joints_;
  std::vector<glm::dmat4> nodes_;
  std::vector<glm::dmat4> feet_;
};

}  // namespace sheaf::client
