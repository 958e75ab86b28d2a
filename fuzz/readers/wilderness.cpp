#include "wilderness/wilderness.h"

#include "fuzz/entry.h"
#include "tests/support/sample_ages.h"
#include "world/text.h"

namespace sheaf::fuzz {

std::vector<std::string> seeds() {
  const std::string example = example_from("wilderness.md", "## wilderness.toml", "toml");
  std::vector<std::string> seeds = files_named(wild::layers_file, "wilderness");
  seeds.push_back(example);
  // Each layer alone, since small inputs run many times faster.
  const std::string head = example.substr(0, example.find("\n["));
  for (std::size_t start = head.size(); start != std::string::npos;) {
    const std::size_t end = example.find("\n[", start + 1);
    seeds.push_back(head + example.substr(start, end - start));
    start = end;
  }
  return seeds;
}

void read(std::string_view bytes) {
  const wild::Wilderness land(wild::read_layers(bytes));
  require(land.layers().name == one_line(land.layers().name), "names are clean");
  wild::Patch patch;
  for (const wild::Feature& feature : land.layers().features) {
    land.read({(feature.path.empty() ? feature.at : feature.path.back()) - 32, {64, 64}}, patch);
    for (std::size_t each = 0; each < patch.cells.size(); ++each) {
      require(std::abs(patch.ground[each]) < 1000 && patch.water[each] >= 0, "heights are sound");
    }
  }
  for (const wild::Region& region : land.layers().regions) {
    const auto found = land.regions_at(region.outline.empty() ? region.at : region.outline.front());
    require(std::ranges::find(found, &region) != found.end(), "a region is found where it is");
  }
  for (const wild::Site& site : land.layers().sites) {
    land.read({site.at}, patch);
    require(!patch.is_wet(0) && land.site_at(site.at) == &site, "a site is on dry land");
  }
}

}  // namespace sheaf::fuzz
