// Packing, installing and loading a 20 MB age, and one ten times the size.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/workloads.h"
#include "package/cache.h"
#include "system/crypto.h"
#include "system/loop.h"
#include "tests/support/private_shard.h"
#include "tests/support/recordings.h"
#include "world/error.h"

namespace sheaf {
namespace {

struct Cost {
  double seconds = 0;
  double mib = 0;
};

/// Runs `work` in a process of its own. The memory is the peak of that process or of any that it starts.
Cost cost_of(const std::function<void()>& work) {
  const Instant start = Loop::now();
  const pid_t child = fork();
  if (child == 0) {
    const Result<void> done = attempt(work);
    if (!done) fmt::print(stderr, "{}\n", done.error());
    _exit(done ? 0 : 1);
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0) fail("a step failed");
  return {(Loop::now() - start).count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

/// What the client does on linking, short of handing it all to the GPU.
void load(const Path& cache, const std::string& url, const Digest& digest) {
  const Scene scene = Cache(cache, limits::cache_bytes).open({url}, digest)->read_scene();
  for (const Scene::Image& image : scene.images) decode_image(image.read());
  if (scene.images.empty()) fail("the scene has no images");
}

}  // namespace

SampleAge large_age(int units) {
  SampleAge age{fmt::format("size{}", units), yard()};
  for (int unit = 0; unit < units; ++unit) {
    const auto at = [&](int x, int z) { return Vec3(10 + x, std::sin(x * z + unit), 300 * unit + z); };
    std::vector<Triangle> hill;
    for (int cell = 0; cell < 210 * 210; ++cell) {
      const auto [x, z] = std::div(cell, 210);
      std::ranges::copy(quad(at(x, z), at(x, z + 1), at(x + 1, z + 1), at(x + 1, z)),
                        std::back_inserter(hill));
    }
    age.scene.mesh("hill", hill, "{}");
    for (int image = 4 * unit; image < 4 * unit + 4; ++image) {
      age.other_files[fmt::format("package/{}.png", image)] = encode_png(speckles(1024, image));
      age.scene.image(fmt::format("{}.png", image));
    }
  }
  return age;
}

std::vector<Measure> measure_packages() {
  PrivateShard shard;
  shard.start();
  const std::string site = shard.status()["http_url"].text();
  const Path scratch = shard.scratch().path();
  std::vector<Measure> measures;
  for (const int units : {1, 10}) {
    const std::string name = scratch / fmt::format("size{}", units);
    const auto step = [&](const char* what, const std::function<void()>& work) {
      const Cost cost = cost_of(work);
      measures.push_back({fmt::format("{} {} MB, s", what, 20 * units), cost.seconds});
      measures.push_back({fmt::format("{} {} MB, peak MiB", what, 20 * units), cost.mib});
    };
    cost_of([&] { large_age(units).write(scratch); });
    step("pack", [&] {
      const Finished packed = run_to_end(shard.command({"age", "pack", name, "--out", scratch}));
      if (packed.status != 0) fail("{}", packed.output);
    });
    step("install", [&] { shard.json({"admin", "install", name + ".plugin.zip"}); });
    const Digest digest = sha256_of_file(name + ".package.zip");
    step("download and load",
         [&] { load(scratch / "cache", fmt::format("{}/packages/{}.zip", site, digest), digest); });
  }
  return measures;
}

}  // namespace sheaf
