// sheaf-vet PACKAGE [SHARED...]: reads all of a package, with no way to do anything else. See vet_package.
#include <sys/resource.h>
#include <unistd.h>

#include "package/package.h"
#include "package/sound_plan.h"
#include "package/soundness.h"
#include "package/ui_package.h"
#include "system/confinement.h"
#include "system/log.h"

namespace sheaf {
namespace {

constexpr rlim_t most_cpu_seconds = 300;

int vet(std::span<char*> arguments) {
  if (arguments.size() < 2) fail("this is for `sheaf admin install` to run");
  auto shared = arguments.begin() + 2;
  const Package package(arguments[1], [&](const SharedPin& /*pin*/) {
    if (shared == arguments.end()) fail("it was not given");
    return Path(*shared++);
  });
  const bool is_ui = package.facts().kind == PackageKind::ui;
  const Files ui = is_ui ? over_standard_ui(package.files()) : Files();
  const rlimit cpu{most_cpu_seconds, most_cpu_seconds};
  if (setrlimit(RLIMIT_CPU, &cpu) != 0) fail_with_errno("cannot limit the check");
  confine(STDERR_FILENO, limits::scene_bytes + 1024 * limits::mib, OpenFiles::stay_readable);

  Faults faults;
  const Scene scene = package.facts().kind == PackageKind::age ? package.read_scene() : Scene();
  faults.note([&] { plan_sounds(scene); });
  is_ui ? check_ui(ui, faults) : check_media(scene, package.files(), faults);
  faults.raise();
  // What nothing names must be whole too, for a client script may ask for it.
  for (const auto& [name, content] : package.files()) {
    if (name != package.facts().scene) content.read();
  }
  return 0;
}

}  // namespace
}  // namespace sheaf

int main(int count, char** arguments) {
  // Tidying up would make calls that the sandbox refuses.
  _exit(sheaf::run_program([&] { return sheaf::vet({arguments, arguments + count}); }));
}
