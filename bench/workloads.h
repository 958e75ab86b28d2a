#pragma once

#include <string>
#include <vector>

namespace sheaf {

struct Measure {
  std::string what;
  double value = 0;
  /// Where the same figure is in the JSON of Colyseus's driver, under the workload's name.
  std::vector<std::string> peer;
};

// Each throws an Error if the shard did not do all of the work.
std::vector<Measure> measure_crowd();
std::vector<Measure> measure_action();
std::vector<Measure> measure_frame();
std::vector<Measure> measure_link();
std::vector<Measure> measure_instances();
std::vector<Measure> measure_packages();
std::vector<Measure> measure_steadiness();
std::vector<Measure> measure_step();
std::vector<Measure> measure_wilderness();

struct SampleAge;
/// Each unit is about 20 MB: 3 MB of triangles, and four images that do not compress.
SampleAge large_age(int units);

}  // namespace sheaf
