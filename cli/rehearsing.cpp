#include "cli/rehearsing.h"

#include <set>

#include "cli/packing.h"
#include "local/walkthrough.h"
#include "world/text.h"

namespace sheaf {
namespace {

std::set<Path> walkthroughs_in(const Path& folder) {
  std::set<Path> files;
  std::error_code absent;
  for (const Path& file : std::filesystem::recursive_directory_iterator(folder / "tests", absent)) {
    if (folded(file.extension().string()) == ".walk" && !file.filename().string().starts_with('.'))
      files.insert(file);
  }
  if (files.empty())
    fail("there is no walkthrough to run: write one as {}", (folder / "tests/first.walk").string());
  return files;
}

}  // namespace

void test_age(const Path& folder, Style style) {
  const ScratchPath out(std::filesystem::temp_directory_path());
  const auto [plugin, package] = write_age(read_age(folder), out.path(), Squeeze::not_at_all);
  const LocalAge age = load_local_age(plugin, package);
  const auto report = [](const std::string& text) { fmt::print(stderr, "{}\n", clean_text(trimmed(text))); };

  List results;
  std::string first_fault;
  for (const Path& file : walkthroughs_in(folder)) {
    const std::string name = file.lexically_relative(folder);
    const Result<void> passed = attempt([&] { Walkthrough(age, report).run_all(read_file(file), name); });
    if (!passed && first_fault.empty()) first_fault = passed.error();
    results.emplace_back(
        Dict{{"file", name}, {"ok", passed.has_value()}, {"error", passed ? Value() : passed.error()}});
    if (style == Style::words)
      fmt::print("{}\n", one_line(passed ? "ok      " + name : "FAILED  " + passed.error()));
  }
  if (style == Style::json) fmt::print("{}\n", to_json(results));
  std::ignore = std::fflush(stdout);
  if (!first_fault.empty()) fail("{}", first_fault);
}

}  // namespace sheaf
