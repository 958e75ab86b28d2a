#include "world/live_floor.h"

namespace sheaf {

LiveFloor::LiveFloor(const Layout& layout, const Dict& state, Instant now)
    : layout_(&layout), now_(now), goals_(layout.carriers.size()), open_aboard_(layout.carriers.size()) {
  for (const Carrier& carrier : layout.carriers) {
    progress_.push_back(carrier.drive.target(entry(state, carrier.drive.value)));
  }
  change(state);
  open_zones();
}

bool LiveFloor::advance(Instant now) {
  if (now <= now_) return false;
  const Seconds elapsed = now - std::exchange(now_, now);
  bool moved = false;
  for (std::size_t index = 0; index < progress_.size(); ++index) {
    const Drive& drive = layout_->carriers[index].drive;
    const double before = progress_[index];
    progress_[index] = drive.moved_on(entry(values_, drive.value), before, elapsed);
    moved = moved || progress_[index] != before;
  }
  if (!moved || !note_stops()) return false;
  open_zones();
  return true;
}

bool LiveFloor::change(const Dict& state) {
  const bool sends = std::ranges::any_of(layout_->carriers, [&](const Carrier& carrier) {
    return entry(state, carrier.drive.value) != entry(values_, carrier.drive.value);
  });
  bool differs = false;
  for (const std::string& name : layout_->shown_values) {
    const Value& value = entry(state, name);
    if (value == entry(values_, name)) continue;
    values_.insert_or_assign(name, value);
    differs = true;
  }
  if (note_stops() || differs) open_zones();
  return sends;
}

Instant LiveFloor::next_rest() const {
  Instant first = never;
  for (std::size_t index = 0; index < progress_.size(); ++index) {
    const Drive& drive = layout_->carriers[index].drive;
    const double way = std::abs(drive.way_left(entry(values_, drive.value), progress_[index]));
    // A moment late, so that rounding leaves nothing of the way.
    if (way > 0 && way < infinity) first = std::min(first, now_ + way * drive.length + Seconds(1e-3));
  }
  return first;
}

void LiveFloor::set_progress(std::span<const double> progress) {
  if (progress.size() != progress_.size()) return;
  std::ranges::transform(progress, progress_.begin(), [](double part) { return std::clamp(part, 0.0, 1.0); });
  if (note_stops()) open_zones();
}

bool LiveFloor::note_stops() {
  bool changed = false;
  const auto note = [&](const std::string& name, const Value& value) {
    changed = std::exchange(values_[name], value) != value || changed;
  };
  for (std::size_t index = 0; index < progress_.size(); ++index) {
    const Carrier& carrier = layout_->carriers[index];
    const Value& setting = entry(values_, carrier.drive.value);
    goals_[index] = carrier.nearest_stop(carrier.drive.target(setting));
    const bool rests = carrier.drive.way_left(setting, progress_[index]) == 0 &&
                       std::abs(carrier.stops[goals_[index]].progress - progress_[index]) < 1e-3;
    note(goal_of(index), goals_[index]);
    note(rest_of(index), rests ? Value(goals_[index]) : Value());
  }
  return changed;
}

void LiveFloor::open_zones() {
  const std::vector<Zone>& zones = floor().zones;
  open_.assign(zones.size(), false);
  for (std::size_t index = 0; index < progress_.size(); ++index) {
    open_aboard_[index].assign(entry(values_, rest_of(index)).is_null() ? zones.size() : 0, false);
  }
  for (ZoneId id = 0; id < zones.size(); ++id) {
    const Zone& zone = zones[id];
    if (!holds(zone.when) || (zone.carrier && zone.stop != goals_[*zone.carrier])) continue;
    (zone.carrier && !open_aboard_[*zone.carrier].empty() ? open_aboard_[*zone.carrier] : open_)[id] = true;
  }
}

const OpenZones& LiveFloor::open_from(Footing footing) const {
  const std::optional<CarrierId> carrier = carrier_of(footing);
  return carrier && !open_aboard_[*carrier].empty() ? open_aboard_[*carrier] : open_;
}

Footing LiveFloor::carried(Footing footing) const {
  const Zone& zone = floor().zone_at(footing);
  if (!zone.carrier || zone.stop == goals_[*zone.carrier]) return footing;
  const std::vector<Stop>& stops = layout_->carriers[*zone.carrier].stops;
  const Stop& from = stops[zone.stop];
  const Stop& to = stops[goals_[*zone.carrier]];
  if (!to.first_cell) return footing;
  return floor().nearest(footing.cell - *from.first_cell + *to.first_cell,
                         flat(to.frame(from.frame.inverse()(footing.point))));
}

Frame LiveFloor::frame_of(std::optional<CarrierId> carrier) const {
  if (!carrier || *carrier >= progress_.size()) return {};
  return layout_->carriers[*carrier].frame_at(progress_[*carrier]);
}

Frame LiveFloor::frame_of_cell(CellId cell) const {
  const Zone& zone = floor().zone_at({cell});
  return zone.carrier ? layout_->carriers[*zone.carrier].stops[zone.stop].frame : Frame();
}

Vec3 LiveFloor::place_of(Footing footing) const {
  const std::optional<CarrierId> carrier = carrier_of(footing);
  return carrier ? frame_of(carrier)(frame_of_cell(footing.cell).inverse()(footing.point)) : footing.point;
}

Vec3 LiveFloor::among_cells(Footing from, Vec3 point) const {
  return frame_of_cell(from.cell)(frame_of(carrier_of(from)).inverse()(point));
}

std::optional<Footing> LiveFloor::locate(Footing from, Vec3 point, double range) const {
  return sheaf::locate(floor(), open_from(from), among_cells(from, point), range);
}

}  // namespace sheaf
