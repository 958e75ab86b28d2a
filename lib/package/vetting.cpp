#include "package/vetting.h"

#include "package/download.h"
#include "package/package.h"
#include "system/crypto.h"
#include "system/places.h"
#include "system/processes.h"
#include "world/error.h"
#include "world/text.h"

namespace sheaf {
namespace {

bool is_pinned(const Path& file, const SharedPin& pin) {
  return attempt([&] { return sha256_of_file(file); }) == pin.sha256;
}

Path find_shared(const SharedPin& pin, const PackageStore& store, const Path& folder, const Path& spare,
                 const std::stop_token& stop) {
  if (is_pinned(store.path_of(pin.sha256), pin)) return store.path_of(pin.sha256);
  if (const auto beside = attempt([&] { return find_shared_in(folder, pin); })) return *beside;
  if (pin.url.empty()) fail("it is not installed or beside the package, and it has no url");
  download(pin.url, spare, stop);
  if (!is_pinned(spare, pin))
    fail("{} has the wrong SHA-256: the age was packed with another version", pin.url);
  return spare;
}

}  // namespace

void vet_package(const Path& package, const PackageStore& store, const std::stop_token& stop) {
  Launch launch{.command = {sibling_program("sheaf-vet"), absolute(package)},
                .folder = "/",
                .clean = true,
                .orphan_signal = SIGKILL};
  std::deque<ScratchPath> spares;
  std::vector<Path> arrivals;
  for (const SharedPin& pin : read_facts(package).shared) {
    const Path spare = spares.emplace_back(std::filesystem::temp_directory_path()).path();
    const Path file = at_place(fmt::format("the shared package {} {}", pin.uri, pin.version), [&] {
      return find_shared(pin, store, absolute(package).parent_path(), spare, stop);
    });
    launch.command.push_back(absolute(file));
    if (file != store.path_of(pin.sha256)) arrivals.push_back(file);
  }
  const Finished vetted = run_to_end(launch);
  constexpr std::string_view lead = "sheaf: ";
  if (vetted.status == 1 && vetted.output.starts_with(lead)) {
    fail("{}", trimmed(one_line(vetted.output.substr(lead.size(), 1000))));
  }
  if (vetted.status != 0) {
    fail("{}: checking it crashed or took too long (status {})", package.filename().string(), vetted.status);
  }
  for (const Path& file : arrivals) store.add(file);
}

}  // namespace sheaf
