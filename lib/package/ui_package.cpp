#include "package/ui_package.h"

#include <glm/gtc/color_space.hpp>

#include "package/avatar_model.h"
#include "package/soundness.h"
#include "system/places.h"
#include "system/toml_table.h"
#include "world/text.h"

namespace sheaf {
namespace {

const std::string look_path = "look.toml";
constexpr int most_look_side = 1024;
/// As WCAG measures it. With less, a player could not read their way to the settings.
constexpr float least_contrast = 3;

glm::vec3 linear_of(glm::u8vec3 colour) {
  return glm::convertSRGBToLinear(glm::vec3(colour) / 255.0F);
}

float contrast_of(glm::vec3 one, glm::vec3 other) {
  constexpr glm::vec3 weights(0.2126, 0.7152, 0.0722);
  const float ratio = (glm::dot(one, weights) + 0.05F) / (glm::dot(other, weights) + 0.05F);
  return std::max(ratio, 1 / ratio);
}

glm::vec3 paper_as_seen(const Look& look) {
  const glm::vec3 colour = linear_of(look.colours.at("paper"));
  const auto image = look.images.find("paper");
  if (image == look.images.end()) return colour;
  glm::dvec3 sum(0);
  for (const glm::u8vec4 pixel : image->second.colours) sum += glm::dvec3(pixel);
  return colour * linear_of(sum / static_cast<double>(image->second.colours.size()));
}

Pixels read_look_image(const Files& files, const std::string& path) {
  const std::string bytes = read_named(files, path, 16 * limits::mib);
  const glm::ivec2 size = measure_image(bytes);
  if (std::max(size.x, size.y) > most_look_side) fail("it may be at most {0} by {0}", most_look_side);
  return decode_image(bytes);
}

void read_look_images(const Files& files, Look& look) {
  for (const std::string name : {"paper", "leather", "ornament", "corner", "cover"}) {
    const std::string path = "look/" + name + ".png";
    if (files.contains(path))
      look.images[name] = at_place(path, [&] { return read_look_image(files, path); });
  }
  if (!look.images.contains("paper")) return;
  for (glm::u8vec4& pixel : look.images["paper"].colours) pixel.a = 255;
}

}  // namespace

Path standard_ui_file() {
  return share_folder() / "ui/standard.package.zip";
}

Files over_standard_ui(Files own) {
  own.merge(open_archive(standard_ui_file()));
  return own;
}

bool changes_avatars(const Files& own) {
  return own.contains("avatar.glb") || own.contains("clothes.glb") || own.contains("wardrobe.toml");
}

Look read_look(const Files& files) {
  Look look;
  read_look_images(files, look);
  const std::string text =
      files.contains(look_path) ? read_named(files, look_path, 4 * limits::kib) : "[colours]";
  if (!is_utf8(text)) fail("{} is not UTF-8: save it in that encoding", look_path);
  const TomlTable top(text, look_path);
  top.allow_only({"colours"});
  const TomlTable colours = top.table("colours");
  std::vector<std::string> names;
  for (auto& [name, colour] : look.colours) {
    names.push_back(name);
    colour = read_colour(colours, name).value_or(colour);
  }
  colours.allow_only(names);
  const glm::vec3 paper = paper_as_seen(look);
  for (const char* name : {"ink", "faint", "accent", "names"}) {
    if (contrast_of(linear_of(look.colours.at(name)), paper) < least_contrast) {
      fail("{}: it cannot be read on the paper: give them a contrast of {} to 1, or more",
           colours.place(name), least_contrast);
    }
  }
  return look;
}

void check_ui(const Files& files, Faults& faults) {
  faults.note([&] { read_look(files); });
  faults.note([&] {
    const AvatarModel model([&](const std::string& path) { return read_named(files, path); });
    check_media(model.scene(), files, faults);
  });
}

}  // namespace sheaf
