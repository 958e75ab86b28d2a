#include "cli/rehearsing.h"

#include <unistd.h>

#include <iostream>
#include <set>

#include "cli/packing.h"
#include "local/reading_room.h"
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

std::set<Path> chosen_from(const std::set<Path>& all, const std::vector<std::string>& names) {
  std::set<Path> chosen;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(all, folded(Path(name).stem().string()),
                                         [](const Path& file) { return folded(file.stem().string()); });
    if (found == all.end()) fail("there is no walkthrough {} under tests/", name);
    chosen.insert(*found);
  }
  return names.empty() ? all : chosen;
}

LocalAge load_folder(const Path& folder, const Path& out) {
  const auto [plugin, package] = write_age(read_age(folder), out, Squeeze::not_at_all);
  return load_local_age(plugin, package);
}

void rehearse(const LocalAge& age, const Path& folder, const std::string& file,
              const Rehearsing& rehearsing) {
  const auto report = [](const std::string& text) {
    fmt::print(stderr, "{}\n", clean_text(text.substr(0, text.find_last_not_of('\n') + 1)));
  };
  const std::string text = read_file(folder / file);
  for (std::uint64_t seed = 1; seed <= rehearsing.seeds; ++seed) {
    Walkthrough walkthrough(age, report, {folder, rehearsing.seed.value_or(seed), rehearsing.traces});
    walkthrough.run_all(text, file);
    if (rehearsing.seed || !walkthrough.is_seeded()) return;
  }
}

}  // namespace

void play_age(const Path& age) {
  const ScratchPath out(std::filesystem::temp_directory_path());
  const std::string name = absolute(age).string();
  const std::size_t suffix = name.rfind(plugin_suffix);
  const LocalAge loaded = is_directory(age) || suffix == std::string::npos
                              ? load_folder(age, out.path())
                              : load_local_age(age, name.substr(0, suffix) + package_suffix);
  const auto write = [](const std::string& text) { std::cout << text << "\n\n" << std::flush; };
  write("To learn how to play, type: help. Here there are also: as NAME, at HOUR, at day D and quit");
  ReadingRoom room(loaded, write);
  for (std::string line; std::getline(std::cin, line) && folded(trimmed(line)) != "quit";) {
    // What is piped in is not on the screen.
    if (isatty(STDIN_FILENO) == 0 && !Vocabulary::is_empty(line)) std::cout << "> " << one_line(line) << '\n';
    room.type(line);
  }
}

void test_age(const Path& folder, const Rehearsing& rehearsing, Style style) {
  const ScratchPath out(std::filesystem::temp_directory_path());
  const LocalAge age = load_folder(folder, out.path());

  List results;
  std::string first_fault;
  for (const Path& file : chosen_from(walkthroughs_in(folder), rehearsing.files)) {
    const std::string name = file.lexically_relative(folder);
    const Result<void> passed = attempt([&] { rehearse(age, folder, name, rehearsing); });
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
