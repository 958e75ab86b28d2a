#include "cli/packing.h"

#include "cli/client_checks.h"
#include "cli/packing_made.h"
#include "cli/surveying.h"
#include "cli/ui_packing.h"
#include "package/baking.h"
#include "package/gltf.h"
#include "package/proofreading.h"
#include "package/sound_plan.h"
#include "package/soundness.h"
#include "package/versions.h"
#include "script/making.h"
#include "script/scripts.h"
#include "system/crypto.h"
#include "system/places.h"
#include "world/fields.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

namespace fs = std::filesystem;

/// What editors, file managers and Blender leave lying about.
bool is_litter(const std::string& name) {
  return name.starts_with('.') || name.ends_with('~') || name == "__pycache__" || name == "__macosx" ||
         name == "thumbs.db" || name == "desktop.ini" ||
         Path(name).extension().string().starts_with(".blend");
}

Files list_files(const Path& folder, const std::function<bool(const std::string&)>& wanted) {
  Files files;
  std::size_t bytes = 0;
  for (auto each = fs::recursive_directory_iterator(folder); each != end(each); ++each) {
    const std::string path = each->path().lexically_relative(folder);
    if (is_litter(folded(each->path().filename().string()))) {
      each.disable_recursion_pending();
    } else if (wanted(path) && each->is_symlink()) {
      // A folder from someone else could otherwise publish any file of the packer's.
      fail("{} is a symbolic link: put the file itself there", path);
    } else if (wanted(path) && each->is_regular_file()) {
      if (path != one_line(path) || path.find('\\') != std::string::npos) {
        fail("{}: rename it, as a name must be UTF-8, with no backslash or line break", one_line(path));
      }
      bytes += each->file_size();
      // Two of a package's files are Sheaf's own.
      if (bytes > limits::package_unpacked_bytes || files.size() + 2 >= limits::package_files) {
        fail("a package may hold at most {} files and {} MiB", limits::package_files,
             limits::package_unpacked_bytes / limits::mib);
      }
      files.emplace(path, Content::on_disk(each->path()));
    }
  }
  return files;
}

/// Whether there is a file of that name in any letter case. It then has that name.
bool settle_name(Files& files, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& [path, content] : files) names.push_back(path);
  auto file = files.extract(match_name(name, names));
  if (file.empty()) return false;
  file.key() = name;
  files.insert(std::move(file));
  return true;
}

Dict python_of(const Files& files) {
  Dict sources;
  std::size_t bytes = 0;
  for (const auto& [path, content] : files) {
    if (!path.ends_with(".py")) continue;
    bytes += content.size();
    if (bytes > limits::module_bytes) fail("the scripts are over {} MiB", limits::module_bytes / limits::mib);
    std::string text = content.read();
    if (!is_utf8(text)) fail("{} is not UTF-8: save it in that encoding", path);
    sources.emplace(path, std::move(text));
  }
  return sources;
}

bool is_any(const std::string& /*path*/) {
  return true;
}

Files plugin_files(const Path& folder) {
  refuse_wilderness(folder, "packed or played");
  if (!is_directory(folder)) fail("{} is not a folder", folder.string());
  Files files = list_files(folder, [](const std::string& path) {
    const std::string name = folded(path);
    return name == "age.toml" ||
           (name.ends_with(".py") && !name.starts_with("package/") && !name.starts_with("tests/"));
  });
  if (!settle_name(files, "age.toml")) fail("there is no age.toml in {}", folder.string());
  return files;
}

Files package_files(const Path& folder) {
  for (const Path& path : fs::directory_iterator(folder)) {
    if (folded(path.filename().string()) != "package") continue;
    if (is_symlink(path)) fail("package/ is a symbolic link: put the folder itself there");
    return list_files(path, is_any);
  }
  fail("there is no package/ in {}", folder.string());
}

/// Puts what `main`.py makes in the place of it and its modules.
void run_maker(Files& files, const std::string& main, const Path& kept = {}) {
  const Dict python = python_of(files);
  std::erase_if(files, [](const auto& file) { return file.first.ends_with(".py"); });
  add_made(files, python, main, "", kept);
}

/// Gives the path of the glTF file, which is made first if the scene is a script.
std::string settle_scene(Files& files, const Path& models) {
  std::vector<std::string> scenes{"scene.glb", "scene.gltf", "scene.py"};
  std::erase_if(scenes, [&](const std::string& name) { return !settle_name(files, name); });
  if (scenes.empty()) fail("package/ needs a scene.glb, a scene.gltf or a scene.py");
  if (scenes.size() > 1) fail("package/ has both {} and {}: keep one", scenes[0], scenes[1]);
  if (scenes[0] != "scene.py") return scenes[0];
  // Set aside, so that saving it does not have the scene built again.
  auto client_script = files.extract(client_script_path);
  run_maker(files, "scene", models.empty() ? models : models / "model");
  files.insert(std::move(client_script));
  return made_scene_path;
}

Path source_of(const Manifest::Shared& wanted, const Path& folder) {
  constexpr std::string_view shipped = "sheaf:";
  if (!wanted.source.starts_with(shipped)) return folder / wanted.source;
  const std::string name = folded(wanted.source.substr(shipped.size()));
  Path file = share_folder() / "shared" / (name + package_suffix);
  if (!is_plain_name(name) || !exists(file)) {
    fail("Sheaf has no shared package \"{}\": it comes with sheaf:materials", one_line(name));
  }
  return file;
}

/// Packs or copies a shared package, pins it, and adds its files to `seen`.
void pin_shared(const Manifest::Shared& wanted, const Path& folder, PackedAge& age, Files& seen) {
  const auto file = std::make_shared<const ScratchPath>(fs::temp_directory_path());
  const Path source = source_of(wanted, folder);
  std::string name = source.filename();
  if (is_directory(source)) {
    // Checked first, since an age could name itself.
    if (read_manifest(read_named(plugin_files(source), "age.toml")).kind != PackageKind::shared) {
      fail("{} needs kind = \"shared\" in its age.toml", wanted.source);
    }
    const PackedAge shared = read_age(source);
    write_package(file->path(), shared.facts, {}, shared.files);
    name = shared.name + package_suffix;
  } else {
    if (read_facts(source).kind != PackageKind::shared) fail("{} is not a shared package", wanted.source);
    copy_file(source, file->path());
    if (!name.ends_with(package_suffix)) name += package_suffix;
  }
  const PackageFacts facts = read_facts(file->path());
  if (!VersionSpec::parse(wanted.version).matches(Version::parse(facts.version))) {
    fail("the age requires version \"{}\", and {} is {}", wanted.version, wanted.source, facts.version);
  }
  if (name == age.name + package_suffix || !age.shared.emplace(name, file).second) {
    fail("two packages would be written to {}: rename one's folder", name);
  }
  age.facts.shared.push_back(
      {wanted.name, facts.uri, facts.version, sha256_of_file(file->path()), facts.url});
  add_shared(seen, wanted.name, open_archive(file->path()));
}

/// Or each of its files would be reported as missing, with no word of why.
void check_shared_are_listed(const Scene& scene, const Manifest& manifest, const Files& files) {
  const auto is_stock = [&](const Scene::Image& image) {
    return image.file.starts_with("shared/materials/") && !files.contains(image.file);
  };
  if (std::ranges::count(manifest.shared, "materials", &Manifest::Shared::name) == 0 &&
      std::ranges::any_of(scene.images, is_stock)) {
    fail(
        "the scene uses stock materials: add [shared.materials] to age.toml, with source = "
        "\"sheaf:materials\"");
  }
}

/// Nothing if it cannot be read.
std::optional<Scene> read_package(const Path& folder, const Path& models, PackedAge& age, Faults& faults) {
  const Manifest& manifest = age.plugin.manifest;
  age.files = package_files(folder);
  if (manifest.kind == PackageKind::shared) {
    if (settle_name(age.files, "files.py")) run_maker(age.files, "files");
    check_media({}, age.files, faults);
    return std::nullopt;
  }
  if (manifest.kind == PackageKind::ui) {
    make_ui(manifest.uri, age.files, python_of(age.files), faults);
    return std::nullopt;
  }
  settle_name(age.files, client_script_path);
  age.facts.scene = settle_scene(age.files, models);
  const auto seen = std::make_shared<Files>(age.files);
  for (const Manifest::Shared& wanted : manifest.shared) {
    faults.note([&] { pin_shared(wanted, folder, age, *seen); }, wanted.place);
  }
  Scene scene =
      read_gltf(age.facts.scene, [seen](const std::string& path) { return read_named(*seen, path); });
  check_shared_are_listed(scene, manifest, *seen);
  check_media(scene, *seen, faults);
  if (const auto script = seen->find(client_script_path); script != seen->end()) {
    std::ranges::move(doubtful_cues(script->second.read(), scene, *seen), std::back_inserter(scene.remarks));
  }
  return scene;
}

}  // namespace

std::string name_of_folder(const Path& folder) {
  return (fs::absolute(folder) / "").lexically_normal().parent_path().filename();
}

PackedAge read_age(const Path& folder, Faults& faults, const Path& models) {
  Files sources = plugin_files(folder);
  PackedAge age{name_of_folder(folder)};
  Manifest& manifest = age.plugin.manifest;
  const bool is_read = faults.note([&] {
    age.plugin.toml = read_named(sources, "age.toml", limits::manifest_bytes);
    manifest = read_manifest(age.plugin.toml);
  });
  age.facts = {.uri = manifest.uri,
               .version = manifest.package_version,
               .requires_module = manifest.requires_module,
               .kind = manifest.kind,
               .url = manifest.package_url};
  if (is_read) faults.note([&] { check_match(manifest, age.facts); }, "age.toml");

  std::optional<Module> module;
  faults.note([&] {
    if (settle_name(sources, "server.py")) {
      if (manifest.kind != PackageKind::age)
        fail("server.py: a {} package has no server module", name_of(manifest.kind));
      age.plugin.sources = python_of(sources);
    }
    module = age.plugin.sources.empty() ? Module() : describe_module(age.plugin.sources);
  });
  std::optional<Scene> scene;
  faults.note([&] { scene = read_package(folder, models, age, faults); });
  if (!scene) return age;
  age.layout = proofread_with_client(*scene, module, age.files, faults);
  if (faults.all().empty()) faults.note([&] { plan_sounds(*scene); });
  age.warnings = std::move(scene->remarks);
  if (module && !age.layout.spawns.empty()) {
    std::ranges::move(doubtful_names(age.plugin.sources, *module, age.layout),
                      std::back_inserter(age.warnings));
  }
  return age;
}

PackedAge read_age(const Path& folder) {
  Faults faults;
  PackedAge age = read_age(folder, faults);
  faults.raise();
  return age;
}

std::pair<Path, Path> write_age(const PackedAge& age, const Path& out, Squeeze squeeze) {
  create_directories(out);
  const ScratchPath written(out);
  write_package(written.path(), age.facts, age.layout, age.files, squeeze);
  if (file_size(written.path()) > limits::package_bytes) {
    fail("the package would be larger than the limit of {} MiB", limits::package_bytes / limits::mib);
  }
  for (const auto& [name, file] : age.shared) {
    const ScratchPath copy(out);
    copy_file(file->path(), copy.path());
    copy.keep_as(out / name);
  }
  const Path plugin = out / (age.name + plugin_suffix);
  const Path package = out / (age.name + package_suffix);
  written.keep_as(package);
  write_plugin(plugin, age.plugin);
  return {plugin, package};
}

Module check_module(const Plugin& plugin, const Layout& layout) {
  return join_module(plugin.sources.empty() ? Module() : describe_module(plugin.sources), layout);
}

std::string model_in(const Path& folder) {
  const bool is_package = folded(name_of_folder(folder)) == "package";
  const Path above = is_package ? folder / ".." : folder;
  const auto settings = attempt([&] { return read_named(plugin_files(above), "age.toml"); });
  Files files = settings && !is_package ? package_files(folder) : list_files(folder, is_any);
  if (!settle_name(files, "scene.py")) fail("there is no scene.py in {}", folder.string());
  run_maker(files, "scene");
  PackedAge age;
  for (const Manifest::Shared& wanted : (settings ? read_manifest(*settings) : Manifest()).shared) {
    at_place(wanted.place, [&] { pin_shared(wanted, above, age, files); });
  }
  return with_images_inside(read_named(files, made_scene_path), files);
}

}  // namespace sheaf
