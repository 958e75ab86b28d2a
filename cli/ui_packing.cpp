#include "cli/ui_packing.h"

#include "cli/packing_made.h"
#include "package/ui_package.h"
#include "script/menus.h"

namespace sheaf {
namespace {

/// The standard package cannot lean on an older build of itself.
Files as_clients_see(const AgeUri& uri, const Files& own) {
  return uri == standard_ui_uri ? own : over_standard_ui(own);
}

}  // namespace

void make_ui(const AgeUri& uri, Files& files, const Dict& python, Faults& faults) {
  std::erase_if(
      files, [](const auto& file) { return file.first.ends_with(".py") && file.first != menu_script_path; });
  const bool is_made = faults.note([&] {
    if (python.contains("scene.py")) add_made(files, python, "scene", "avatar.glb");
    if (python.contains("clothes.py")) add_made(files, python, "clothes", "clothes.glb");
    if (python.contains("images.py")) add_made(files, python, "images");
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
