#pragma once

#include <map>
#include <string>
#include <vector>

#include "package/animation.h"

namespace sheaf {

/// The joints and clips of an avatar's model, without its many garments, which a frame need not visit.
class Rig {
 public:
  /// A clip that sets all that any other does, so that it can take over from any. It is empty if the model
  /// lacks it.
  struct Move {
    Clip whole;
    Clip upper;  ///< From the waist up, and then the rest.
    Clip lower;
    double seconds = 0;
    double metres = 1;  ///< How far one round of it carries the avatar.
  };

  /// Throws an Error if the model has too many joints, or cannot stand and walk.
  explicit Rig(const Scene& model);
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;

  const Scene& skeleton() const { return skeleton_; }
  /// For each node of the skeleton, its place in the model.
  const std::vector<std::size_t>& nodes() const { return nodes_; }
  const Move& move(std::string_view name) const;

 private:
  void add_move(const Scene::Animation& animation, const std::vector<bool>& above_waist);

  Scene skeleton_;
  std::vector<std::size_t> nodes_;
  std::map<std::string, Move, std::less<>> moves_;
  Move none_;
};

}  // namespace sheaf
