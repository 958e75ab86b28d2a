#pragma once

#include <string_view>

#include "package/animation.h"
#include "protocol/poses.h"

namespace sheaf::client {

/// Moves an avatar's limbs to suit its speed, by blending the clips idle, walk, run, climb and swim of its
/// scene.
class Gait {
 public:
  /// `scene` must outlive it.
  explicit Gait(const Scene& scene);

  /// The avatar now has this pose in the world.
  void advance(const Pose& pose, Seconds elapsed);
  /// An entry for each node of the scene.
  const std::vector<glm::dmat4>& to_world() const { return to_world_; }

 private:
  Posture posture_;
  Clip idle_;
  Clip walk_;
  Clip run_;
  Clip climb_;
  Clip swim_;
  std::optional<Vec3> last_;
  double speed_ = 0;     ///< Metres a second, smoothed; negative when backing.
  double breath_ = 0;    ///< Through the idle clip, from 0 to 1.
  double stride_ = 0;    ///< Through the others.
  double climbing_ = 0;  ///< From 0 to 1, as is the next.
  double swimming_ = 0;
  double rung_ = 0;  ///< Through the climb clip.
  double stroke_ = 0;
  std::vector<glm::dmat4> to_world_;
};

/// The colour of an avatar's coat, which is the same on every client. Linear.
glm::vec3 coat_colour(std::string_view name);

}  // namespace sheaf::client
