#include "cli/surveying.h"

#include <charconv>

#include "cli/map_lettering.h"
#include "system/places.h"
#include "wilderness/chart.h"
#include "wilderness/wilderness.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// In any letter case. Empty if there is none.
Path file_in(const Path& folder, const std::string& name) {
  std::vector<std::string> names;
  std::error_code unreadable;
  for (const Path& path : std::filesystem::directory_iterator(folder, unreadable))
    names.push_back(path.filename());
  const std::string found = match_name(name, names);
  return found.empty() ? Path() : folder / found;
}

wild::Layers layers_in(const Path& path) {
  const Path file = is_regular_file(path) ? path : file_in(path, wild::layers_file);
  if (!is_regular_file(file)) fail("there is no {} in {}", wild::layers_file, path.string());
  wild::check_size(file_size(file));
  return wild::read_layers(read_file(file));
}

/// CLI11 would read 010 as eight.
std::int64_t whole_number(const std::string& typed, const char* what, std::int64_t most) {
  std::int64_t number = -1;
  const char* end = typed.data() + typed.size();
  if (std::from_chars(typed.data(), end, number).ptr != end || number < 0 || number > most) {
    fail("{} is a whole number from 0 to {}, and not \"{}\"", what, most, one_line(typed));
  }
  return number;
}

wild::Wilderness open_land(const LandChoice& land) {
  if (!land.seed) return wild::Wilderness(layers_in(land.folder.value_or(share_folder() / "wilderness")));
  return wild::Wilderness({static_cast<wild::Seed>(whole_number(*land.seed, "--seed", wild::most::seed))});
}

void write_map(const wild::Wilderness& wilderness, const Path& picture, MapFlags flags) {
  wild::Patch patch;
  wilderness.read(wild::whole_map, patch);
  Pixels pixels{patch.window.size, wild::draw_chart(patch)};
  if (flags.guides) draw_guides(wilderness.layers(), pixels);
  if (flags.names) letter_map(wilderness.layers(), patch, pixels);
  write_file(absolute(picture), encode_png(pixels));
}

template <class T>
std::vector<std::string> layer_names(const std::vector<const T*>& layers) {
  std::vector<std::string> names;
  names.reserve(layers.size());
  for (const T* layer : layers) names.push_back(layer->name);
  return names;
}

Value name_or_null(const wild::Layer* layer) {
  return layer != nullptr ? Value(layer->name) : Value();
}

double to_the_centimetre(double metres) {
  return std::round(metres * 100) / 100;
}

}  // namespace

void draw_wilderness(const LandChoice& land, const Path& picture, MapFlags flags) {
  if (picture.empty() || is_directory(picture)) fail("name a file for the map, such as map.png");
  flags.names = flags.names && !land.seed;
  write_map(open_land(land), picture, flags);
}

void report_cell(const LandChoice& land, const std::string& x, const std::string& y, Style style) {
  const wild::Coordinate at{whole_number(x, "X", wild::map_cells - 1),
                            whole_number(y, "Y", wild::map_cells - 1)};
  const wild::Wilderness wilderness = open_land(land);
  wild::Patch patch;
  wilderness.read({at}, patch);
  const wild::Cell cell = patch.cells[0];
  const double ground = patch.ground[0];
  const double depth = std::max(patch.water[0] - ground, 0.0);
  const auto regions = wilderness.regions_at(at);
  const auto landmarks = wilderness.landmarks_near(at, 0);
  if (style == Style::json) {
    return fmt::print("{}\n", to_json(Dict{{"height", cell.height},
                                           {"moisture", cell.moisture},
                                           {"temperature", cell.temperature},
                                           {"sector", name_of(cell.sector)},
                                           {"regions", to_value(layer_names(regions))},
                                           {"landmarks", to_value(layer_names(landmarks))},
                                           {"feature", name_or_null(wilderness.feature_at(at))},
                                           {"site", name_or_null(wilderness.site_at(at))},
                                           {"ground", to_the_centimetre(ground)},
                                           {"depth", to_the_centimetre(depth)}}));
  }
  fmt::print("{}, {:.1f} m {} the sea{}: height {}, moisture {}, {} °C\n", name_of(cell.sector),
             std::abs(ground), ground < 0 ? "below" : "above",
             depth > 0 ? fmt::format(", under {:.1f} m of water", depth) : "", int{cell.height},
             int{cell.moisture}, int{cell.temperature});
  std::vector<const wild::Layer*> layers(landmarks.begin(), landmarks.end());
  layers.insert(layers.end(), {wilderness.site_at(at), wilderness.feature_at(at)});
  layers.insert(layers.end(), regions.begin(), regions.end());
  for (const wild::Layer* layer : layers) {
    if (layer != nullptr) fmt::print("{}: {}\n", layer->name, layer->about);
  }
}

bool is_wilderness(const Path& path) {
  return folded(path.filename().string()) == wild::layers_file ||
         (!file_in(path, wild::layers_file).empty() && file_in(path, "age.toml").empty());
}

std::string check_wilderness(const Path& path, const Path& picture, Faults& faults) {
  std::string name;
  std::optional<wild::Wilderness> wilderness;
  faults.note([&] {
    wild::Layers layers = layers_in(path);
    name = layers.name;
    wilderness.emplace(std::move(layers));
  });
  if (wilderness && !picture.empty()) write_map(*wilderness, picture, {.guides = true});
  return name;
}

void refuse_wilderness(const Path& path, std::string_view done) {
  if (!is_wilderness(path)) return;
  fail("a wilderness cannot be {} yet: `sheaf age check` checks one, and `sheaf wilderness map` draws it",
       done);
}

}  // namespace sheaf
