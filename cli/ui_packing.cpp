#include "cli/ui_packing.h"

#include "package/ui_package.h"
#include "script/images.h"
#include "script/menus.h"
#include "script/scripts.h"

namespace sheaf {
namespace {

/// The standard package cannot lean on an older build of itself.
Files as_clients_see(const AgeUri& uri, const Files& own) {
  return uri == standard_ui_uri ? own : over_standard_ui(own);
}

void add_made(Files& files, const std::string& script, const std::string& path, std::string bytes) {
  if (!files.emplace(path, std::move(bytes)).second)
    fail("{} makes {}, which is there already", script, path);
}

void add_images(Files& files, const Dict& python) {
  for (auto& [path, png] : build_images(python)) {
    const bool is_inside = Path(path).lexically_normal() == path && path.find('\\') == std::string::npos;
    if (!is_inside || !path.ends_with(".png") || path.starts_with('.') || path.starts_with('/')) {
      fail("images.py: \"{}\" is not a path such as look/paper.png", path);
    }
    add_made(files, "images.py", path, std::move(png));
  }
}

}  // namespace

void make_ui(const AgeUri& uri, Files& files, const Dict& python, Faults& faults) {
  std::erase_if(
      files, [](const auto& file) { return file.first.ends_with(".py") && file.first != menu_script_path; });
  const bool is_made = faults.note([&] {
    if (python.contains("scene.py")) add_made(files, "scene.py", "avatar.glb", build_scene(python));
    if (python.contains("clothes.py"))
      add_made(files, "clothes.py", "clothes.glb", build_scene(python, "clothes"));
    if (python.contains("images.py")) add_images(files, python);
  });
  if (!is_made) return;
  check_ui(as_clients_see(uri, files), faults);
  faults.note([&] { check_menu(uri, files); });
}

void check_menu(const AgeUri& uri, const Files& own) {
  if (!own.contains(menu_script_path)) return;
  const Files files = as_clients_see(uri, own);
  for (const std::string& picture : try_menu_script(read_named(own, menu_script_path))) {
    at_place(menu_script_path, [&] { measure_image(read_named(files, picture)); });
  }
}

}  // namespace sheaf
