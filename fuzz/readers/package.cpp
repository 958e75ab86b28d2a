// A package or a plugin, as a whole ZIP file. The scene and the layout have readers of their own, since
// hardly any change to them gets past the ZIP's checksums.
#include <fcntl.h>
#include <sys/mman.h>

#include "fuzz/entry.h"
#include "package/images.h"
#include "package/plugin.h"
#include "package/soundness.h"
#include "tests/support/folders.h"
#include "tests/support/recordings.h"
#include "tests/support/sample_ages.h"

namespace sheaf::fuzz {
namespace {

void check(const Scene& scene, const Files& files) {
  Faults faults;
  check_media(scene, files, faults);
  faults.raise();
}

void read_zip(const Path& path) {
  if (open_archive(path).contains("age.toml")) {
    read_plugin(path);
    return;
  }
  const Package package(path, [&](const SharedPin& /*pin*/) { return path; });
  check(package.facts().kind == PackageKind::age ? package.read_scene() : Scene(), package.files());
  for (const auto& [name, content] : package.files()) {
    require(content.read().size() == content.size(), "a file is as long as it says");
  }
}

}  // namespace

std::vector<std::string> seeds() {
  const TemporaryFolder folder;
  const SampleAge age = gatehouse();
  const std::string toml = example_from("ages.md", "## age.toml", "toml");
  const Sketch small = yard().thing("note", {0, 1}, R"({"text": "Note.txt", "sound": "hum.wav"})");
  const Files files{{"scene.glb", small.glb()},
                    {"note.txt", std::string("Café")},
                    {"hum.wav", recording(".wav", 50)},
                    {"dot.png", encode_png({{1, 1}, {{1, 2, 3, 4}}})}};
  std::vector<std::string> seeds;
  const Path zip = folder / "seed.zip";
  for (const Squeeze squeeze : {Squeeze::well, Squeeze::not_at_all}) {
    write_package(zip, {.uri = {age.uri()}, .version = "1.0", .scene = "scene.glb", .shared = {{"stone"}}},
                  small.layout(), files, squeeze);
    seeds.push_back(read_file(zip));
  }
  write_plugin(zip, {.toml = toml, .sources = {{"server.py", age.script}}});
  seeds.push_back(read_file(zip));
  for (const char* ending : {".wav", ".ogg", ".flac"}) seeds.push_back(recording(ending, 500));
  return seeds;
}

void read(std::string_view bytes) {
  if (!bytes.starts_with("PK")) return check({}, {{"sound.ogg", std::string(bytes)}});
  const Descriptor file(memfd_create("package", MFD_CLOEXEC));
  write_all(file, bytes);
  read_zip(fmt::format("/proc/self/fd/{}", file.get()));
}

}  // namespace sheaf::fuzz
