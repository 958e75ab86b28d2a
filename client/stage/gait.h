#pragma once

#include <string>

#include "package/rig.h"
#include "protocol/poses.h"

namespace sheaf::client {

/// An avatar, as it is in one frame.
struct Person {
  std::string name;
  Pose pose;
  Dict looks;  ///< From part to choice.
  /// The latest emote, and how long ago it began. It may be left here after its clip has ended.
  std::string emote;
  Seconds emote_age{0};
  bool seated = false;  ///< The pose's position is then the top of the seat.
  /// The latest line, and how long ago it was said. It too may be left here.
  std::string speech;
  Seconds speech_age{0};
  bool is_player = false;  ///< Who is seen to link in, where all others were there already.
  bool unseen = false;     ///< Here, but not to be drawn: the player, in first person.
};

/// Blends an avatar's clips to suit what it is doing.
class Gait {
 public:
  /// `rig` must outlive it. `offbeat`, from 0 to 1, keeps a crowd from breathing in time.
  Gait(const Rig& rig, double offbeat);

  /// `scale` is the avatar's size, which sets the length of its stride.
  void advance(const Person& person, double scale, Seconds elapsed);
  void link_in();
  /// From then on `advance` needs only the last that was known of the avatar.
  void link_out();
  bool is_leaving() const { return leaving_; }
  bool has_left() const { return leaving_ && link_.progress >= 1; }
  /// Whether its feet are on the floor, and it is wholly there.
  bool is_grounded() const;

  /// Moves the joints, which is the costly part, and can be done less often than the rest.
  void pose();
  /// Where the avatar is drawn.
  const glm::dmat4& origin() const { return origin_; }
  /// An entry for each node of the rig's skeleton.
  void place(std::vector<glm::dmat4>& to_world) const { posture_.place(origin_, to_world); }

 private:
  /// A clip, and how much of it shows over those before it.
  struct Layer {
    const Rig::Move* move = nullptr;
    double progress = 0;  ///< From 0 to 1, as is the next.
    double weight = 0;

    void play(double seconds);
    /// Brings the weight towards 1 or 0, at a rate that takes `lasting` seconds for the whole way.
    void fade(bool in, double seconds, double lasting);
    double share() const { return glm::smoothstep(0.0, 1.0, weight); }
  };

  void stride(Vec2 velocity, double heading, double seconds);
  bool is_airborne(double rise, bool idle, double seconds);
  void gesture(const Person& person, double seconds);

  const Rig* rig_;
  Posture posture_;
  Layer idle_, walk_, run_, climb_, tread_, swim_, sit_, fall_, former_emote_, emote_, link_;
  std::optional<Vec3> last_;
  double speed_ = 0;  ///< Metres a second for an avatar of scale 1, smoothed.
  double veer_ = 0;   ///< Radians from its heading to the way that its body faces.
  bool backing_ = false;
  double rise_ = 0;      ///< Metres a second.
  double plunging_ = 0;  ///< Seconds for which gravity has had hold of it.
  bool airborne_ = false;
  bool seated_ = false;
  Vec3 from_seat_{0};  ///< To where it stands.
  double turn_from_seat_ = 0;
  double heading_ = 0;
  bool leaving_ = false;
  glm::dmat4 origin_{1};
};

}  // namespace sheaf::client
