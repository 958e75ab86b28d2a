// The wilderness on one core, beside libnoise with the same 26 octaves.
#include "wilderness/wilderness.h"

#include <hwy/targets.h>
#include <libnoise/noise.h>

#include <ctime>

#include "bench/workloads.h"
#include "system/places.h"
#include "world/error.h"

namespace sheaf {
namespace {

/// Nanoseconds of CPU for each of the `count` things that `work` does, in the best of three rounds.
double cpu_for_each(double count, const std::function<void()>& work) {
  double least = infinity;
  for (int round = 0; round < 3; ++round) {
    const std::clock_t start = std::clock();
    work();
    least = std::min(least, static_cast<double>(std::clock() - start) * 1e9 / CLOCKS_PER_SEC / count);
  }
  return least;
}

/// The noise alone, which leaves out the gradients, the temperature and the sector.
double cost_in_libnoise() {
  noise::module::RidgedMulti ridged;
  ridged.SetOctaveCount(wild::ridged_octaves);
  ridged.SetFrequency(1.0 / 1024);
  std::array<noise::module::Perlin, 2> plain;
  plain[0].SetOctaveCount(wild::plain_octaves);
  plain[1].SetOctaveCount(wild::moisture_octaves);
  plain[1].SetSeed(100);
  for (noise::module::Perlin& each : plain) each.SetFrequency(1.0 / 256);
  constexpr int side = 512;
  return cpu_for_each(side * side, [&] {
    double sum = 0;
    for (int y = 768; y < 768 + side; ++y) {
      for (int x = 768; x < 768 + side; ++x) {
        sum += ridged.GetValue(x, y, 0.5) + plain[0].GetValue(x, y, 0.5) + plain[1].GetValue(x, y, 0.5);
      }
    }
    if (!std::isnormal(sum)) fail("libnoise gave no noise");
  });
}

/// The whole map, in windows of that size.
template <class Land>
double cost_of_a_cell(const Land& land, glm::ivec2 size) {
  wild::Patch patch;
  return cpu_for_each(wild::map_cells * wild::map_cells, [&] {
    int dry = 0;
    for (int y = 0; y < wild::map_cells; y += size.y) {
      for (int x = 0; x < wild::map_cells; x += size.x) {
        land.read({{x, y}, size}, patch);
        dry += patch.is_wet(patch.cells.size() / 2) ? 0 : 1;
      }
    }
    if (dry == 0) fail("the map has no land");
  });
}

/// Over the middle of the map, where most of the layers are.
double cost_of_asking(const std::function<double(wild::Coordinate)>& ask) {
  constexpr int side = 256;
  return cpu_for_each(side * side, [&] {
    double sum = 0;
    for (int each = 0; each < side * side; ++each)
      sum += ask(wild::Coordinate(each % side, each / side) * 4 + 512);
    if (sum == 0) fail("nothing was found");
  });
}

}  // namespace

std::vector<Measure> measure_wilderness() {
  constexpr glm::ivec2 tile{64, 64};
  const wild::Layers layers = wild::read_layers(read_file(share_folder() / "wilderness" / wild::layers_file));
  const double theirs = cost_in_libnoise();
  std::vector<Measure> measures{{"a cell in libnoise, ns", theirs}};
  const wild::BaseMap base(layers.seed);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const double ours = cost_of_a_cell(base, tile);
    const std::string name = target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target);
    measures.push_back({fmt::format("a cell with {} (1/{:.0f} of that), ns", name, theirs / ours), ours});
  }
  hwy::SetSupportedTargetsForTest(0);

  std::optional<wild::Wilderness> land;
  measures.push_back({"a cell, in single rows, ns", cost_of_a_cell(base, {wild::map_cells, 1})});
  measures.push_back({"making the shipped features, ms", cpu_for_each(1e6, [&] { land.emplace(layers); })});
  measures.push_back({"a cell with those features, ns", cost_of_a_cell(*land, tile)});
  measures.push_back({"the ground at one place, with no patch, ns",
                      cost_of_asking([&](wild::Coordinate at) { return land->ground_at(Vec2(at) * 4.01); })});
  measures.push_back({"regions, and landmarks within 200 m, ns", cost_of_asking([&](wild::Coordinate at) {
                        return static_cast<double>(land->regions_at(at).size() +
                                                   land->landmarks_near(at, 200).size());
                      })});
  return measures;
}

}  // namespace sheaf
