#pragma once

#include <span>

#include "world/layout.h"

namespace sheaf {

/// An instance's floor as it stands now: what is open, and where each carrier has got to. The keeper and
/// every player have one, and keep it in step from the same changes.
class LiveFloor {
 public:
  /// With every carrier already where `state` puts it. `layout` must outlive it.
  LiveFloor(const Layout& layout, const Dict& state, Instant now);

  const Layout& layout() const { return *layout_; }
  const Floor& floor() const { return layout_->floor; }

  /// Moves the carriers on. True if one has set off or come to rest.
  bool advance(Instant now);
  /// The state is now this. True if that sends a carrier somewhere new.
  bool change(const Dict& state);
  /// When the next carrier comes to rest.
  Instant next_rest() const;
  /// Of each carrier through its clip.
  const std::vector<double>& progress() const { return progress_; }
  /// A list of another length is ignored.
  void set_progress(std::span<const double> progress);

  /// For a condition of the layout's.
  bool holds(const Condition& condition) const { return condition.holds(values_); }
  /// Where someone who is not under way may walk.
  const OpenZones& open() const { return open_; }
  /// Where someone at `footing` may walk. The riders of a carrier under way have only its floor.
  const OpenZones& open_from(Footing footing) const;
  /// The same place, among the cells of the stop that its carrier is bound for.
  Footing carried(Footing footing) const;
  /// Whether someone may go on standing at a `carried` footing.
  bool bears(Footing footing) const { return open_from(footing)[floor().zone_of(footing)]; }

  std::optional<CarrierId> carrier_of(Footing footing) const { return floor().zone_at(footing).carrier; }
  /// From where a carrier was baked to where it is. It moves nothing if there is no carrier.
  Frame frame_of(std::optional<CarrierId> carrier) const;
  Frame frame_at_goal(CarrierId carrier) const {
    return layout_->carriers[carrier].stops[goals_[carrier]].frame;
  }
  /// From where the cell's carrier was baked to where the cell lies in the floor.
  Frame frame_of_cell(CellId cell) const;
  /// Where the footing is in the world.
  Vec3 place_of(Footing footing) const;
  /// Where a point of the world is among the cells, for someone at `from`.
  Vec3 among_cells(Footing from, Vec3 point) const;
  /// The open floor nearest to a point of the world, for someone at `from`.
  std::optional<Footing> locate(Footing from, Vec3 point, double range) const;

 private:
  bool note_stops();
  void open_zones();

  const Layout* layout_;
  Dict values_;  ///< Those that the layout names, and each carrier's rest and goal.
  Instant now_;
  std::vector<double> progress_;
  std::vector<std::size_t> goals_;
  OpenZones open_;
  std::vector<OpenZones> open_aboard_;  ///< Empty for a carrier that rests at a stop.
};

}  // namespace sheaf
