#pragma once

#include <deque>
#include <set>
#include <span>

#include "client/sound/mix.h"
#include "package/sound_plan.h"
#include "protocol/poses.h"
#include "world/cues.h"

namespace sheaf::client {

/// How things stand in one frame, as far as the ears need to know.
struct Hearing {
  struct Avatar {
    std::string_view name;
    Pose pose;
  };

  const Dict& state;
  Ears ears;
  std::vector<Avatar> avatars;           ///< The player's own is first.
  std::span<const std::string> regions;  ///< Those that the player stands in.
  std::span<const glm::dmat4> to_world;  ///< For each node; or empty, if all are to be taken as at rest.
  double presence = 1;                   ///< It falls to 0 as the player links out, and rises as they arrive.
};

/// Works out what there is to hear, and its captions. It plays nothing, so it needs no sound card.
class Soundscape {
 public:
  struct Caption {
    enum class Side { none, left, right, behind };

    std::string text;
    std::optional<Vec3> place;
    Side side = Side::none;
    Seconds left{0};  ///< For which it is still to be shown.
  };

  SoundSettings settings;

  /// The age is silent until it has its plan.
  void enter(std::shared_ptr<const Files> files);
  void follow(SoundPlan plan) { plan_ = std::move(plan); }
  /// A sound that a script plays.
  void play(const Cue& cue);
  Mix advance(const Hearing& hearing, Seconds elapsed);
  /// The oldest is first.
  const std::deque<Caption>& captions() const { return captions_; }

 private:
  struct Stride {
    Vec3 place{0};
    double progress = 0;  ///< Towards the next step, from 0 to 1.
    std::uint64_t frame = 0;
  };

  void add_loops(const Hearing& hearing, Mix& mix);
  void add_cues(const Hearing& hearing, Mix& mix);
  void add_avatars(const Hearing& hearing, Seconds elapsed, Mix& mix);
  std::optional<Sound> step(Stride& stride, const Pose& pose, Seconds elapsed);
  void caption(std::string_view whole, const Sound& sound);
  void age_captions(const Ears& ears, Seconds elapsed);

  std::shared_ptr<const Files> files_ = std::make_shared<const Files>();
  std::optional<SoundPlan> plan_;
  std::vector<Cue> cues_;
  std::set<std::size_t> captioned_;  ///< The nodes that the player has come near, and not since left.
  std::deque<Caption> captions_;
  std::map<std::string, Stride, std::less<>> strides_;
  std::uint64_t frame_ = 0;
  unsigned steps_ = 0;
  double presence_ = 0;
};

}  // namespace sheaf::client
