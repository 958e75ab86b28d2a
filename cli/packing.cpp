#include "cli/packing.h"

#include "package/baking.h"
#include "package/gltf.h"
#include "script/scripts.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

namespace fs = std::filesystem;

/// The files under a folder that `wanted` takes, other than what editors and tools leave lying about.
Files read_files(const Path& folder, const std::function<bool(const std::string&)>& wanted) {
  Files files;
  std::size_t bytes = 0;
  for (auto each = fs::recursive_directory_iterator(folder); each != end(each); ++each) {
    const std::string name = each->path().filename();
    const std::string path = each->path().lexically_relative(folder);
    if (name.starts_with('.') || name.ends_with('~') || name == "__pycache__") {
      each.disable_recursion_pending();
    } else if (wanted(path) && each->is_symlink()) {
      // A folder from someone else could otherwise publish any file of the packer's.
      fail("{} is a symbolic link: put the file itself there", path);
    } else if (wanted(path) && each->is_regular_file()) {
      bytes += each->file_size();
      if (bytes > limits::package_unpacked_bytes || files.size() >= limits::package_files) {
        fail("a package may hold at most {} files and {} MiB", limits::package_files,
             limits::package_unpacked_bytes / limits::mib);
      }
      files.emplace(path, read_file(each->path()));
    }
  }
  return files;
}

/// Whether there is a file of that name in any letter case. It then has that name.
bool settle_name(Files& files, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& [path, bytes] : files) names.push_back(path);
  auto file = files.extract(match_name(name, names));
  if (file.empty()) return false;
  file.key() = name;
  files.insert(std::move(file));
  return true;
}

Dict python_of(const Files& files) {
  Dict sources;
  for (const auto& [path, bytes] : files) {
    if (!path.ends_with(".py")) continue;
    if (!is_utf8(bytes)) fail("{} is not UTF-8: save it in that encoding", path);
    sources.emplace(path, bytes);
  }
  return sources;
}

bool is_any(const std::string& /*path*/) {
  return true;
}

Plugin read_plugin_files(const Path& folder) {
  Files files = read_files(folder, [](const std::string& path) {
    const std::string name = folded(path);
    return name == "age.toml" ||
           (name.ends_with(".py") && !name.starts_with("package/") && !name.starts_with("tests/"));
  });
  if (!settle_name(files, "age.toml")) fail("there is no age.toml in {}", folder.string());
  Plugin plugin{files.at("age.toml"), read_manifest(files.at("age.toml"))};
  if (settle_name(files, "server.py")) plugin.sources = python_of(files);
  return plugin;
}

/// Gives the path of the glTF file, which is made first if the scene is a script.
std::string settle_scene(Files& files) {
  std::vector<std::string> scenes{"scene.glb", "scene.gltf", "scene.py"};
  std::erase_if(scenes, [&](const std::string& name) { return !settle_name(files, name); });
  if (scenes.empty()) fail("package/ needs a scene.glb, a scene.gltf or a scene.py");
  if (scenes.size() > 1) fail("package/ has both {} and {}: keep one", scenes[0], scenes[1]);
  if (scenes[0] != "scene.py") return scenes[0];
  std::string model = build_scene(python_of(files));
  std::erase_if(files,
                [](const auto& file) { return file.first.ends_with(".py") && file.first != "client.py"; });
  files.emplace("scene.glb", std::move(model));
  return "scene.glb";
}

}  // namespace

PackedAge read_age(const Path& folder) {
  if (!is_directory(folder)) fail("{} is not a folder", folder.string());
  PackedAge age{(fs::absolute(folder) / "").lexically_normal().parent_path().filename(),
                read_plugin_files(folder)};
  if (!is_directory(folder / "package")) fail("there is no package/ in {}", folder.string());
  age.files = read_files(folder / "package", is_any);
  const Manifest& manifest = age.plugin.manifest;
  age.facts = {{}, manifest.uri, manifest.package_version, manifest.requires_module, settle_scene(age.files)};
  at_place("age.toml", [&] { check_match(manifest, age.facts); });

  const auto file = [&](const std::string& path) -> const std::string& {
    const auto found = age.files.find(path);
    if (found == age.files.end()) fail("package/ has no {}", path);
    return found->second;
  };
  age.layout = bake_layout(read_gltf(age.facts.scene, file));
  for (const Thing& thing : age.layout.things) {
    if (thing.text.empty()) continue;
    if (!is_utf8(at_place(fmt::format("node \"{}\"", thing.name), [&] { return file(thing.text); }))) {
      fail("package/{} is not UTF-8: save it in that encoding", thing.text);
    }
  }
  check_module(age.plugin, age.layout);
  return age;
}

std::pair<Path, Path> write_age(const PackedAge& age, const Path& out) {
  create_directories(out);
  const Path plugin = out / (age.name + plugin_suffix);
  const Path package = out / (age.name + package_suffix);
  write_package(package, age.facts, age.layout, age.files);
  write_plugin(plugin, age.plugin);
  return {plugin, package};
}

Module check_module(const Plugin& plugin, const Layout& layout) {
  return join_module(plugin.sources.empty() ? Module() : describe_module(plugin.sources), layout);
}

std::string model_in(const Path& folder) {
  Files files = read_files(folder, is_any);
  if (!settle_name(files, "scene.py")) fail("there is no scene.py in {}", folder.string());
  return build_scene(python_of(files));
}

}  // namespace sheaf
