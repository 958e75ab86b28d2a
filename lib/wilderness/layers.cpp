#include "wilderness/layers.h"

#include <fmt/format.h>

#include <map>

#include "system/toml_table.h"
#include "world/faults.h"
#include "world/formats.h"
#include "world/text.h"

namespace sheaf::wild {
namespace {

/// The table of one layer. A setting at fault is noted and left empty, so that the rest are still read.
class Settings {
 public:
  Settings(const TomlTable& all, const std::string& id, Faults& faults)
      : table_(all.table(id)), id_(id), place_(all.place(id)), faults_(faults) {}

  bool has(const char* key) const { return table_.has(key); }

  /// Throws, since the kind decides what else there is to read.
  template <class Kind>
  Kind kind() {
    const auto known = names_of(Kind{});
    const std::vector<std::string> names(known.begin(), known.end());
    const std::string choices = fmt::format("\"{}\"", fmt::join(names, "\" or \""));
    if (!has("kind")) fail("{}: it needs a kind: {}", place_, choices);
    keys_.emplace_back("kind");
    const std::string typed = *table_.text("kind");
    const auto found = std::ranges::find(names, folded(typed));
    if (found == names.end())
      fail("{}: expected {}.{}", table_.place("kind"), choices, suggestion(typed, names));
    return static_cast<Kind>(found - names.begin());
  }

  std::string text(const char* key, std::size_t longest) {
    return read<std::string>(key, "\"...\"", [&] {
      std::string text = one_line(*table_.text(key));
      if (text.empty() || count_characters(text) > longest)
        refuse(key, fmt::format("1 to {} characters", longest));
      return text;
    });
  }

  std::string uri(const char* key) {
    return read<std::string>(key, "\"URI\"", [&] {
      std::string uri = *table_.text(key);
      if (uri.find(':', 1) == std::string::npos || uri.size() > 255 || uri != one_line(uri) ||
          uri.find_first_of("# \t") != std::string::npos) {
        refuse(key, "the uri from an age.toml, such as https://example.org/ages/mine");
      }
      return uri;
    });
  }

  double metres(const char* key, double least, double most, std::optional<double> usual = {}) {
    if (!usual || has(key))
      return read<double>(key, "METRES", [&] { return *table_.number(key, least, most); });
    keys_.emplace_back(key);
    return *usual;
  }

  std::vector<Coordinate> points(const char* key, std::size_t least, int margin) {
    return read<std::vector<Coordinate>>(key, "[[X, Y], ...]", [&] {
      std::vector<Coordinate> points;
      for (const auto [x, y] : table_.pairs(key, margin, map_cells - 1 - margin)) points.emplace_back(x, y);
      points.erase(std::unique(points.begin(), points.end()), points.end());
      if (points.size() < least || points.size() > most::points) {
        refuse(key, fmt::format("{} to {} different points, as [[X, Y], ...]", least, most::points));
      }
      return points;
    });
  }

  /// The middle of something that reaches `metres` each way, and keeps `margin` cells from the edge.
  Coordinate middle(int margin = 0, double metres = 0) {
    return read<Coordinate>("at", "[X, Y]", [&] {
      const int least = margin + static_cast<int>(metres / cell_metres);
      const auto pairs = table_.pairs("at", least, map_cells - 1 - least);
      if (pairs.size() != 1) refuse("at", "one point, as [X, Y]");
      return Coordinate(pairs[0][0], pairs[0][1]);
    });
  }

  /// Reads what every layer has, and refuses any key that has not been asked for.
  void finish(Layer& layer) {
    layer = {id_, text("name", most::name_characters), text("about", most::about_characters), place_};
    faults_.note([&] { table_.allow_only(keys_); });
  }

  [[noreturn]] void refuse(const char* key, std::string_view wanted) const {
    fail("{}: expected {}", table_.place(key), wanted);
  }

 private:
  template <class T, class Read>
  T read(const char* key, const char* form, Read read) {
    keys_.emplace_back(key);
    T value{};
    if (has(key)) {
      faults_.note([&] { value = read(); });
    } else {
      faults_.add("{}: it needs {} = {}", place_, key, form);
    }
    return value;
  }

  TomlTable table_;
  std::string id_;
  std::string place_;
  Faults& faults_;
  std::vector<std::string> keys_;
};

void read_layer(Settings& settings, Region& region) {
  region.kind = settings.kind<Region::Kind>();
  if (settings.has("at") || settings.has("radius")) {
    if (settings.has("outline"))
      settings.refuse("outline", "an outline or a circle's at and radius, not both");
    region.at = settings.middle();
    region.radius = settings.metres("radius", cell_metres, 12'000);
  } else {
    region.outline = settings.points("outline", 3, 0);
  }
}

void read_layer(Settings& settings, Feature& feature) {
  using Kind = Feature::Kind;
  feature.kind = settings.kind<Kind>();
  if (feature.kind >= Kind::river) {
    feature.path = settings.points("path", 2, margin_cells);
    feature.width = settings.metres("width", 8, 40, feature.kind == Kind::road ? 8 : 16);
  } else {
    feature.radius = settings.metres("radius", 20, feature.kind == Kind::lake ? 400 : 800);
    feature.at = settings.middle(margin_cells, feature.radius);
  }
  if (feature.kind == Kind::volcano) feature.height = settings.metres("height", 30, 400);
  if (feature.kind == Kind::lake) feature.depth = settings.metres("depth", 1, 40, 8);
  if (feature.kind == Kind::river || feature.kind == Kind::canal)
    feature.depth = settings.metres("depth", 1, 10, 2);
}

void read_layer(Settings& settings, Landmark& landmark) {
  landmark.kind = settings.kind<Landmark::Kind>();
  landmark.at = settings.middle();
}

void read_layer(Settings& settings, Site& site) {
  site.age = settings.uri("age");
  site.radius = settings.metres("radius", cell_metres, 200);
  site.at = settings.middle(margin_cells, site.radius);
}

template <class T>
void read_all(const TomlTable& top, const char* heading, std::size_t limit, std::vector<T>& layers,
              Faults& faults) {
  if (!top.has(heading)) return;
  const auto all = attempt([&] { return top.table(heading); });
  if (!all)
    return faults.add("{}: head each one [{}.ID], with an ID of your own", top.place(heading), heading);
  const std::vector<std::string> ids = all->keys();
  if (ids.size() > limit)
    return faults.add("{}: there may be at most {} {}s", all->place(ids[limit]), limit, heading);
  std::map<std::string, std::string> named;
  for (const std::string& id : ids) {
    faults.note([&] {
      if (!is_plain_name(id) || count_characters(id) > most::name_characters) {
        fail("{}: an ID is up to {} letters, digits and - or _", one_line(all->place(id)),
             most::name_characters);
      }
      Settings settings(*all, id, faults);
      T& layer = layers.emplace_back();
      read_layer(settings, layer);
      settings.finish(layer);
      const auto [first, is_new] = named.emplace(folded(layer.name), id);
      if (!is_new && !layer.name.empty()) {
        fail("{}: {}.{} has the same name: rename one", layer.place, heading, first->second);
      }
    });
  }
}

void check_lengths(const std::vector<Feature>& features) {
  double metres = 0;
  for (const Feature& feature : features) {
    for (std::size_t each = 1; each < feature.path.size(); ++each) {
      metres += metres_between(feature.path[each - 1], feature.path[each]);
    }
    if (metres > most::path_metres) {
      fail("{}: rivers, canals and roads may be {} km long in all", feature.place, most::path_metres / 1000);
    }
  }
}

}  // namespace

bool Region::holds(Coordinate cell) const {
  if (outline.empty()) return metres_between(at, cell) <= radius;
  bool is_inside = false;
  Coordinate a = outline.back() - cell;
  for (const Coordinate corner : outline) {
    const Coordinate b = corner - cell;
    const int side = a.x * b.y - a.y * b.x;
    if (side == 0 && a.x * b.x + a.y * b.y <= 0) return true;
    if ((a.y > 0) != (b.y > 0) && (side > 0) == (b.y > 0)) is_inside = !is_inside;
    a = b;
  }
  return is_inside;
}

void check_size(std::uintmax_t bytes) {
  if (bytes > most::file_bytes) fail("{} is over {} KiB", layers_file, most::file_bytes / 1024);
}

Layers read_layers(std::string_view toml) {
  check_size(toml.size());
  // The parser recurses for each part of a dotted key.
  if (std::ranges::count(toml, '.') > most::full_stops)
    fail("{} has over {} full stops", layers_file, most::full_stops);
  if (!is_utf8(toml)) fail("{} is not UTF-8: save it in that encoding", layers_file);
  const TomlTable top(toml, layers_file);
  const auto format = top.integer("format", 1, 1'000'000);
  if (format) at_place(top.place("format"), [&] { check_format("wilderness", *format, layers_format); });

  Layers layers;
  Faults faults;
  faults.note([&] { top.allow_only({"format", "name", "seed", "region", "feature", "landmark", "site"}); });
  if (!format) faults.add("{}:1: begin it with format = {}", layers_file, layers_format);
  faults.note([&] {
    layers.name = one_line(top.required_text("name"));
    if (layers.name.empty() || count_characters(layers.name) > most::name_characters) {
      fail("{}: expected 1 to {} characters", top.place("name"), most::name_characters);
    }
  });
  faults.note([&] {
    if (!top.has("seed")) fail("{} is missing", top.place("seed"));
    layers.seed = *top.integer("seed", 0, most::seed);
  });
  read_all(top, "region", most::regions, layers.regions, faults);
  read_all(top, "feature", most::features, layers.features, faults);
  read_all(top, "landmark", most::landmarks, layers.landmarks, faults);
  read_all(top, "site", most::sites, layers.sites, faults);
  faults.note([&] { check_lengths(layers.features); });
  faults.raise();
  return layers;
}

}  // namespace sheaf::wild
