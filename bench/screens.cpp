// The client's frames and links, which sheaf-frames times on a display of its own.
#include "bench/workloads.h"
#include "system/places.h"
#include "system/processes.h"
#include "tests/support/shipped_ages.h"
#include "world/error.h"
#include "world/value.h"

namespace sheaf {
namespace {

Value run_frames(const std::vector<std::string>& words, std::vector<std::string> environment = {}) {
  const Path program = sibling_program("sheaf-frames");
  if (!exists(program)) fail("this build has no 3D client: it was made with -DSHEAF_CLIENT=OFF");
  Launch launch{
      {find_program("xvfb-run", "xvfb"), "--auto-servernum", "--server-args=-screen 0 1280x720x24", program}};
  launch.command.insert(launch.command.end(), words.begin(), words.end());
  launch.environment = std::move(environment);
  const Finished run = run_to_end(launch);
  if (run.status != 0) fail("{}", run.output);
  return parse_json(run.output.substr(run.output.rfind("\n{") + 1));
}

}  // namespace

std::vector<Measure> measure_frame() {
  std::vector<Measure> measures;
  for (const std::string quality : {"low", "high"}) {
    // Mesa then throws all drawing away, which leaves the client's own work.
    const Value crowd =
        run_frames({"courtyard", "--spawn=start", "--avatars=50", "--frames=2000", "--quality=" + quality},
                   {"GALLIUM_NOOP=1"});
    measures.push_back({fmt::format("own CPU with 50 avatars, {}, ms", quality), crowd["cpu"].number()});
  }
  for (const std::string& age : all_names(shipped_ages())) {
    for (const auto& [when, hour] : {std::pair("day", 12), {"night", 22}}) {
      const Value frames = run_frames({age, fmt::format("--hour={}", hour)});
      const std::string what = fmt::format("{} by {} at {}, low", age, when, frames["spawn"].text());
      measures.push_back({what + ", mean ms", frames["mean"].number()});
      measures.push_back({what + ", 95th percentile ms", frames["slow"].number()});
    }
  }
  return measures;
}

std::vector<Measure> measure_link() {
  std::vector<Measure> measures;
  for (const ShippedAge& age : shipped_ages()) {
    if (age.manifest.uri == office_uri || !age.manifest.listed) continue;
    const Value links = run_frames({age.name, "--links=9"}, {"MESA_SHADER_CACHE_DISABLE=true"});
    measures.push_back({fmt::format("to the {}, cached, median ms", age.name), links["median"].number()});
    measures.push_back({"longest frame while it loads, ms", links["longest_frame"].number()});
    measures.push_back({"the same, compiling its shaders, ms", links["longest_at_first"].number()});
  }
  return measures;
}

}  // namespace sheaf
