// The client's frames and links, which sheaf-frames times on a display of its own.
#include "bench/workloads.h"
#include "system/places.h"
#include "system/processes.h"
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
  return parse_json(run.output.substr(run.output.rfind('{')));
}

std::vector<std::string> shipped_ages() {
  std::vector<std::string> names;
  for (const Path& file :
       std::vector<Path>(std::filesystem::directory_iterator(share_folder() / "ages"), {})) {
    if (file.stem().extension() == ".plugin") names.push_back(file.stem().stem());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::vector<Measure> measure_frame() {
  std::vector<Measure> measures;
  for (const std::string quality : {"low", "high"}) {
    // Mesa then throws all drawing away, which leaves the client's own work.
    const Value crowd = run_frames({"courtyard", "--avatars=50", "--frames=2000", "--quality=" + quality},
                                   {"GALLIUM_NOOP=1"});
    measures.push_back({fmt::format("own CPU with 50 avatars, {}, ms", quality), crowd["cpu"].number()});
  }
  for (const std::string& age : shipped_ages()) {
    for (const auto& [when, hour] : {std::pair("day", 12), {"night", 22}}) {
      const Value frames = run_frames({age, fmt::format("--hour={}", hour)});
      measures.push_back({fmt::format("{} by {}, low, mean ms", age, when), frames["mean"].number()});
      measures.push_back(
          {fmt::format("{} by {}, low, 95th percentile ms", age, when), frames["slow"].number()});
    }
  }
  return measures;
}

std::vector<Measure> measure_link() {
  std::vector<Measure> measures;
  for (const std::string& age : shipped_ages()) {
    if (age == "office") continue;
    const Value links = run_frames({age, "--links=9"}, {"MESA_SHADER_CACHE_DISABLE=true"});
    measures.push_back({fmt::format("to the {}, cached, median ms", age), links["median"].number()});
    measures.push_back({"longest frame while it loads, ms", links["longest_frame"].number()});
    measures.push_back({"the same, compiling its shaders, ms", links["longest_at_first"].number()});
  }
  return measures;
}

}  // namespace sheaf
