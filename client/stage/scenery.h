#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/stage/sections.h"
#include "package/animation.h"
#include "package/meaning.h"
#include "world/clocks.h"

namespace sheaf::client {

/// An age's scene as its state makes it look: which nodes are there, and how far each animation has got.
class Scenery {
 public:
  /// With everything already where `state` puts it.
  Scenery(std::shared_ptr<const Scene> scene, const Dict& state);

  /// Puts everything at once where `state` has it.
  void jump_to(const Dict& state);
  /// Moves towards `state`, each clip at its own speed. True if anything changed.
  /// `decks` gives the progress of the nodes that bear floor, which has to be the same as their riders'.
  bool advance(const Dict& state, Seconds elapsed, const std::map<std::size_t, double>& decks = {});

  /// Chooses the sections to draw. True if the choice has changed.
  bool look_from(Vec3 eye);

  /// Plays the animation of that name once, if there is one, and then puts its nodes back.
  void play(std::string_view name);

  const Scene& scene() const { return *scene_; }
  const std::vector<Meaning>& meanings() const { return meanings_; }
  /// An entry for each node.
  const std::vector<glm::dmat4>& to_world() const { return to_world_; }
  const ShapeShifts& shape_shifts() const { return posture_.shape_shifts(); }
  /// Present: its `when` holds. Shown: it is present, and not hidden.
  const std::vector<bool>& present() const { return present_; }
  const std::vector<bool>& shown() const { return shown_; }
  /// It is shown, and in no section that is far from the eye.
  const std::vector<bool>& drawn() const { return drawn_; }

 private:
  /// A node with `animate`.
  struct Mover {
    std::size_t node = 0;
    Clip clip;
    Drive drive;
    double progress = 0;  ///< From 0 to 1.
  };

  bool show(const Dict& state);
  void place();
  void choose_drawn();

  std::shared_ptr<const Scene> scene_;
  std::vector<Meaning> meanings_;
  std::vector<Mover> movers_;
  std::vector<std::pair<Clip, Seconds>> playing_;  ///< With how long each has played.
  Posture posture_;
  Sections sections_;
  std::vector<glm::dmat4> to_world_;
  std::vector<bool> present_;
  std::vector<bool> shown_;
  std::vector<bool> drawn_;
};

}  // namespace sheaf::client
