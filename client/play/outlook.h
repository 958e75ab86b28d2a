#pragma once

#include <functional>
#include <future>

#include "client/play/situation.h"
#include "client/stage/sharpness.h"
#include "client/stage/viewpoint.h"
#include "client/view/renderer.h"

namespace sheaf::client {

/// The view of the age that the player is in, which fades to black between one age and the next.
class Outlook {
 public:
  struct Pointed {
    std::string thing;  ///< Empty for a mere surface.
    Vec3 place{0};
  };

  /// With `adapts`, it draws fewer pixels while frames are slow.
  Outlook(const Window& window, Renderer& renderer, bool adapts);

  /// For a settings screen. It holds from the next frame, and `adapts` is as above.
  void set_quality(Quality quality, bool adapts);
  /// `read` gives the files of a UI package. Throws an Error, and changes nothing, if they are broken.
  void take_avatars_from(const FileReader& read) { crowd_ = std::make_unique<Crowd>(renderer_, read); }
  /// Leaves the present age for the one that `read` gives, on a thread of its own.
  /// `in_place` is for another version of the same age, which takes over with no fade.
  void go_to(std::function<Scene()> read, bool in_place);
  /// Draws a scene that never changes over every age, until it is given another.
  void overlay(const Scene& scene);
  /// Throws an Error, once, if the age cannot be drawn.
  void advance(const Situation& situation, Seconds elapsed);
  /// Finds what is at a place on the screen, and brightens it if it is a thing.
  std::optional<Pointed> point(std::optional<Vec2> pointer);
  void play_animation(std::string_view name) {
    if (age_) age_->scenery.play(name);
  }
  void draw();

  Viewpoint& viewpoint() { return viewpoint_; }
  /// Null while there is no age to draw.
  const Scenery* scenery() const { return age_ ? &age_->scenery : nullptr; }
  const Eye& eye() const { return eye_; }
  /// From 0 in plain view to 1 between ages.
  double darkness() const { return darkness_; }
  bool between_ages() const { return darkness_ > 0 || is_loading(); }
  bool scenery_moves() const { return scenery_moves_; }
  /// Where a point is on the screen, unless it is off it or behind a wall. `depth` is how much to see
  /// through.
  std::optional<Vec2> seen_at(Vec3 point, double depth) const;

 private:
  struct Age {
    explicit Age(std::shared_ptr<const Scene> scene) : scenery(std::move(scene), {}), sightlines(scenery) {}

    Scenery scenery;
    Sightlines sightlines;
    std::unique_ptr<Figure> figure;
  };

  /// All of an age that can be made away from the window's thread.
  using Prepared = std::pair<std::unique_ptr<Age>, Blueprint>;

  /// Takes the age that is coming a step further, and puts it on show once it is whole.
  void go_on_loading(const Dict& state);
  bool is_loading() const { return coming_.valid() || upload_; }

  const Window& window_;
  Renderer& renderer_;
  std::unique_ptr<Crowd> crowd_;
  std::future<Prepared> coming_;
  std::vector<std::future<Prepared>> abandoned_;  ///< Dropping one would wait for its thread.
  std::unique_ptr<Age> next_;
  std::optional<Upload> upload_;
  bool in_place_ = false;
  std::unique_ptr<Age> age_;
  std::unique_ptr<Figure> overlay_;
  Viewpoint viewpoint_;
  Eye eye_;
  std::optional<Sharpness> sharpness_;
  SkyTime time_;
  Seconds clock_{0};
  double darkness_ = 1;
  bool scenery_moves_ = false;
};

}  // namespace sheaf::client
