#include "package/package.h"

#include "package/gltf.h"
#include "system/crypto.h"
#include "world/fields.h"
#include "world/formats.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr int package_format = 1;
constexpr std::size_t most_layout_bytes = 512 * limits::mib;
const std::string facts_path = ".sheaf/package.json";
const std::string layout_path = ".sheaf/layout";

PackageFacts facts_in(const Files& files) {
  if (!files.contains(facts_path)) fail("it is not a package: make one with `sheaf age pack`");
  const Value json = parse_json(read_named(files, facts_path, limits::mib));
  check_format("package", at_place("format", [&] { return json["format"].integer(); }), package_format);
  auto facts = from_value<PackageFacts>(json);
  facts.version = one_line(facts.version);
  if (facts.shared.size() > limits::shared_packages) {
    fail("it uses more than the limit of {} shared packages", limits::shared_packages);
  }
  return facts;
}

}  // namespace

Package::Package(const Path& path, const FindShared& find)
    : files_(std::make_shared<Files>(open_archive(path))) {
  at_place(path.filename().string(), [&] {
    facts_ = facts_in(*files_);
    if (facts_.kind != PackageKind::age) return;
    const std::string bytes = layout_bytes();
    layout_ = read_layout(bytes);
    layout_digest_ = sha256(bytes);
  });
  if (!find) return;
  for (const SharedPin& pin : facts_.shared) {
    at_place(fmt::format("the shared package {} {}", pin.uri, pin.version),
             [&] { add_shared(*files_, pin.name, open_archive(find(pin))); });
  }
}

std::string Package::layout_bytes() const {
  return read_named(*files_, layout_path, most_layout_bytes);
}

Scene Package::read_scene() const {
  if (facts_.kind != PackageKind::age) fail("a {} package has no scene", name_of(facts_.kind));
  return read_gltf(facts_.scene,
                   [files = files_](const std::string& path) { return read_named(*files, path); });
}

PackageFacts read_facts(const Path& package) {
  const Files files = open_archive(package);
  return at_place(package.filename().string(), [&] { return facts_in(files); });
}

Path find_shared_in(const Path& folder, const SharedPin& pin) {
  for (const Path& file : std::filesystem::directory_iterator(folder)) {
    const auto is_pinned = [&] {
      return read_facts(file).uri == pin.uri && sha256_of_file(file) == pin.sha256;
    };
    if (file.extension() == ".zip" && attempt(is_pinned) == true) return file;
  }
  fail("it is not in {}", folder.string());
}

void add_shared(Files& files, const std::string& name, const Files& shared) {
  for (const auto& [path, content] : shared) {
    if (path == facts_path) continue;
    const std::string whole = fmt::format("shared/{}/{}", name, path);
    if (!files.emplace(whole, content).second) fail("the age has a file of its own named {}", whole);
  }
}

void write_package(const Path& path, PackageFacts facts, const Layout& layout, Files files, Squeeze squeeze) {
  facts.format = package_format;
  files.insert_or_assign(facts_path, write_json(facts));
  if (facts.kind == PackageKind::age) files.insert_or_assign(layout_path, write_layout(layout));
  write_archive(path, files, squeeze);
}

}  // namespace sheaf
