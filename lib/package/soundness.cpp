#include "package/soundness.h"

#include "package/images.h"
#include "package/portrait.h"
#include "package/sounds.h"
#include "world/text.h"

namespace sheaf {
namespace {

void check_images(const Scene& scene, const Files& files, Faults& faults) {
  static const std::set<std::string> endings{".png", ".jpg", ".jpeg"};
  TextureAllowance allowance;
  std::set<std::string> seen;
  for (const Scene::Image& image : scene.images) {
    const auto check = [&] {
      if (!image.file.empty()) seen.insert(find_file(files, image.file));
      const std::string bytes = image.read();
      allowance.spend(measure_image(bytes));
      decode_image(bytes);
    };
    faults.note(check, image.place);
  }
  for (const auto& file : files) {
    if (seen.contains(file.first) || !endings.contains(folded(Path(file.first).extension().string())))
      continue;
    faults.note([&] { decode_image(file.second.read()); }, file.first);
  }
}

void check_named_file(const std::string& key, const Value& value, const Files& files) {
  const std::string name(trimmed(to_display(value)));
  if (name.empty()) return;
  if (key == "sound") find_sound(files, name);
  if (key == "picture") decode_portrait(read_named(files, name));
  if (key == "text" && !is_utf8(read_named(files, name, limits::journal_bytes))) {
    fail("{} is not UTF-8: save it in that encoding", name);
  }
}

}  // namespace

void check_media(const Scene& scene, const Files& files, Faults& faults) {
  check_images(scene, files, faults);
  check_sounds(files, faults);
  const auto check_portrait = [&] {
    if (const auto bytes = portrait_of(files)) decode_portrait(*bytes);
  };
  faults.note(check_portrait, "the picture");
  for (const Scene::Node& node : scene.nodes) {
    for (const auto& extra : node.extras) {
      faults.note([&] { check_named_file(folded(trimmed(extra.first)), extra.second, files); },
                  fmt::format("node \"{}\"", node.name));
    }
  }
}

}  // namespace sheaf
