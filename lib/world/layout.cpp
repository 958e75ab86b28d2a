#include "world/layout.h"

#include <bit>
#include <cstring>
#include <set>

#include "world/fields.h"
#include "world/formats.h"

namespace sheaf {
namespace {

static_assert(std::endian::native == std::endian::little, "layouts are little-endian");

constexpr std::string_view format_line = "sheaf layout 1\n";

/// The number that ends the first line.
long format_in(std::string_view bytes) {
  return std::strtol(std::string(bytes.substr(format_line.rfind(' '), 10)).c_str(), nullptr, 10);
}

void put(std::string& bytes, const auto& items) {
  const std::uint64_t count = items.size();
  bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
  bytes.append(reinterpret_cast<const char*>(items.data()), count * sizeof items[0]);
}

void take(std::string_view& bytes, auto& items) {
  std::uint64_t count = 0;
  if (bytes.size() < sizeof count) fail("it is cut short");
  std::memcpy(&count, bytes.data(), sizeof count);
  bytes.remove_prefix(sizeof count);
  if (count > bytes.size() / sizeof items[0]) fail("it is cut short");
  items.resize(count);
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(items.data()), count * sizeof items[0]));
}

bool within(std::uint64_t first, std::uint64_t count, std::size_t size) {
  return first + count <= size;
}

/// Within 1,000 km, and so not infinite or NaN.
bool is_near(auto point) {
  return glm::all(glm::lessThan(glm::abs(point), decltype(point)(1e6)));
}

bool is_sound(const Frame& frame) {
  return is_near(frame.x) && is_near(frame.y) && is_near(frame.z) && is_near(frame.origin);
}

bool is_sound(const Carrier& carrier, const Floor& floor) {
  const auto fits = [&](const Stop& stop) {
    return stop.progress >= 0 && stop.progress <= 1 && is_sound(stop.frame) &&
           (!stop.first_cell || within(*stop.first_cell, carrier.cell_count, floor.cells.size()));
  };
  return !carrier.stops.empty() && std::ranges::all_of(carrier.stops, fits) && carrier.track.size() >= 2 &&
         std::ranges::all_of(carrier.track, [](const Frame& frame) { return is_sound(frame); }) &&
         carrier.drive.steps >= 0 && carrier.drive.length >= Seconds(0) &&
         carrier.drive.length < Seconds(1e7);
}

/// Whether a cell whose zone names a carrier's stop is among that stop's cells.
bool is_in_place(const Layout& layout, const Cell& cell) {
  const Zone& zone = layout.floor.zones[cell.zone];
  if (!zone.carrier) return true;
  const Carrier& carrier = layout.carriers[*zone.carrier];
  const std::optional<CellId> first = carrier.stops[zone.stop].first_cell;
  const auto id = static_cast<CellId>(&cell - layout.floor.cells.data());
  return first && id >= *first && id - *first < carrier.cell_count;
}

void check(const Layout& layout) {
  const Floor& floor = layout.floor;
  const auto require = [](const auto& items, const char* what, auto fits) {
    if (!std::ranges::all_of(items, fits)) fail("{} is out of range", what);
  };
  require(floor.corners, "a corner", [](glm::vec3 corner) { return is_near(corner); });
  require(layout.carriers, "a moving floor",
          [&](const Carrier& carrier) { return is_sound(carrier, floor); });
  require(floor.zones, "a zone", [&](const Zone& zone) {
    return !zone.carrier || (*zone.carrier < layout.carriers.size() &&
                             zone.stop < layout.carriers[*zone.carrier].stops.size());
  });
  require(floor.cells, "a cell", [&](const Cell& cell) {
    return cell.corner_count >= 3 && within(cell.first_corner, cell.corner_count, floor.corners.size()) &&
           within(cell.first_portal, cell.portal_count, floor.portals.size()) &&
           cell.zone < floor.zones.size() && is_near(cell.slope) && is_in_place(layout, cell) &&
           cell.finish.surface <= Surface::water && cell.finish.cosmetic <= floor.cosmetic_regions.size();
  });
  require(floor.portals, "a portal", [&](const Portal& portal) {
    return portal.to < floor.cells.size() && is_near(portal.start) && is_near(portal.end) &&
           std::abs(portal.gap) < 2 * widest_gap;
  });
  require(layout.spawns, "a spawn", [&](const Spawn& spawn) { return floor.has(spawn.footing); });
  require(layout.things, "a thing", [&](const Thing& thing) {
    return is_near(thing.bounds.low) && is_near(thing.bounds.high) &&
           (!thing.carrier || *thing.carrier < layout.carriers.size()) &&
           std::ranges::all_of(thing.screens, [&](const Screen& screen) {
             return within(screen.first, screen.count, layout.screen_triangles.size());
           });
  });
  if (!std::ranges::is_sorted(layout.things, {}, &Thing::name)) fail("its things are out of order");
  if (layout.spawn(default_spawn) == nullptr) fail("it has no spawn named \"{}\"", default_spawn);
}

}  // namespace

const Thing* Layout::thing(std::string_view name) const {
  const auto found = std::ranges::lower_bound(things, name, {}, &Thing::name);
  return found != things.end() && found->name == name ? &*found : nullptr;
}

const Spawn* Layout::spawn(std::string_view name) const {
  const auto found = std::ranges::find(spawns, name, &Spawn::name);
  return found != spawns.end() ? &*found : nullptr;
}

std::vector<std::string> Layout::region_names() const {
  std::set<std::string> names;
  for (const Zone& zone : floor.zones) names.insert(zone.region);
  names.erase("");
  return {names.begin(), names.end()};
}

std::string write_layout(const Layout& layout) {
  std::string bytes(format_line);
  put(bytes, write_json(layout));
  put(bytes, layout.floor.corners);
  put(bytes, layout.floor.cells);
  put(bytes, layout.floor.portals);
  put(bytes, layout.screen_triangles);
  return bytes;
}

Layout read_layout(std::string_view bytes) {
  if (bytes.starts_with(format_line.substr(0, format_line.rfind(' '))))
    check_format("layout", format_in(bytes), format_in(format_line));
  if (!bytes.starts_with(format_line)) fail("the layout is not in a format that this release reads");
  bytes.remove_prefix(format_line.size());
  return at_place("the layout is damaged", [&] {
    std::string json;
    take(bytes, json);
    auto layout = read_json<Layout>(json);
    take(bytes, layout.floor.corners);
    take(bytes, layout.floor.cells);
    take(bytes, layout.floor.portals);
    take(bytes, layout.screen_triangles);
    check(layout);
    return layout;
  });
}

}  // namespace sheaf
