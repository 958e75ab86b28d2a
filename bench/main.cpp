// sheaf-bench [NAME] [--colyseus FOLDER]: measures Sheaf, and Colyseus beside it.
#include <CLI/CLI.hpp>

#include "bench/workloads.h"
#include "system/log.h"
#include "tests/support/private_shard.h"
#include "world/error.h"

namespace sheaf {
namespace {

Value run_colyseus(const Path& folder, const std::string& workload) {
  if (!exists(folder / "drive.mjs") || !exists(folder / "node_modules")) {
    fail("{} needs a drive.mjs, and `npm install` to have been run in it", folder.string());
  }
  const PortBlock ports;
  const Finished run = run_to_end({{find_program("node", "nodejs"), "drive.mjs", "--workload", workload,
                                    "--port", std::to_string(ports.base())},
                                   folder});
  if (run.status != 0) fail("Colyseus: {}", run.output);
  return parse_json(run.output.substr(run.output.rfind("{\"node\"")))[workload];
}

std::string rounded(double value) {
  return fmt::format("{:.{}f}", value, value < 10 ? 2 : (value < 100 ? 1 : 0));
}

int run(int count, char** arguments) {
  const std::vector<std::pair<std::string, std::vector<Measure> (*)()>> workloads{
      {"crowd", measure_crowd},
      {"action", measure_action},
      {"instances", measure_instances},
      {"packages", measure_packages},
      {"step", measure_step},
      {"frame", measure_frame},
      {"link", measure_link},
      {"steadiness", measure_steadiness},
      {"wilderness", measure_wilderness}};
  CLI::App app("Measures Sheaf on real servers.", "./run bench");
  std::string chosen;
  std::string colyseus;
  app.add_option("NAME", chosen, "One workload; by default all")->check(CLI::IsMember(workloads));
  app.add_option("--colyseus", colyseus, "The folder of Colyseus's driver")->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, count, arguments);

  constexpr std::string_view row = "{:10} {:46} {:>9} {:>9} {:>7}\n";
  const bool compares = !colyseus.empty();
  fmt::print(row, "workload", "lower is better", "Sheaf", compares ? "Colyseus" : "",
             compares ? "ratio" : "");
  for (const auto& [name, measure] : workloads) {
    if (!chosen.empty() && name != chosen) continue;
    const Value peer = compares && (name == "crowd" || name == "action" || name == "instances")
                           ? run_colyseus(colyseus, name)
                           : Value();
    for (const Measure& ours : at_place(name, measure)) {
      const Value* theirs = &peer;
      for (const std::string& key : ours.peer) theirs = theirs->is_null() ? theirs : &(*theirs)[key];
      const bool has_peer = theirs->is_number();
      fmt::print(row, name, ours.what, rounded(ours.value), has_peer ? rounded(theirs->number()) : "",
                 has_peer ? rounded(ours.value / theirs->number()) : "");
    }
    std::ignore = std::fflush(stdout);
  }
  return 0;
}

}  // namespace
}  // namespace sheaf

int main(int count, char** arguments) {
  return sheaf::run_program([&] { return sheaf::run(count, arguments); });
}
