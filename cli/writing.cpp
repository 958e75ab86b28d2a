#include "cli/writing.h"

#include "cli/packing.h"
#include "cli/playing.h"
#include "cli/surveying.h"
#include "package/floor_plan.h"
#include "system/crypto.h"
#include "system/places.h"
#include "system/processes.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf {
namespace {

namespace fs = std::filesystem;

void warn(const std::string& warning) {
  fmt::print(stderr, "warning: {}\n", one_line(warning));
}

/// Prints what was found, and throws if any of it is a fault. `json` is printed only then.
void report(const PackedAge& age, const Faults& faults, Style style, Dict& json) {
  json.merge(Dict{{"uri", age.plugin.manifest.uri.text},
                  {"name", age.plugin.manifest.name},
                  {"faults", to_value(faults.all())},
                  {"warnings", to_value(age.warnings)}});
  if (style == Style::words) std::ranges::for_each(age.warnings, warn);
  if (style == Style::json && !faults.all().empty()) fmt::print("{}\n", to_json(json));
  if (style == Style::words && faults.all().size() > 1) {
    for (const std::string& fault : faults.all()) fmt::print("{}\n", one_line(fault));
  }
  std::ignore = std::fflush(stdout);
  faults.raise();
}

void say(const std::string& words, const Dict& json, Style style) {
  fmt::print("{}\n", style == Style::json ? to_json(json) : one_line(words));
}

/// Why the module that was last packed into `out` cannot use the new package in place of its own, if so.
std::optional<std::string> quarrel_with_older(const PackedAge& age, const Path& out) {
  const auto older = attempt([&] { return read_plugin(out / (age.name + plugin_suffix)); });
  const Manifest& newer = age.plugin.manifest;
  if (!older || older->manifest.uri != newer.uri || older->manifest.package_url != newer.package_url ||
      older->manifest.module_version == newer.module_version || newer.kind != PackageKind::age) {
    return std::nullopt;
  }
  const auto fit = attempt([&] {
    check_match(older->manifest, age.facts);
    check_module(*older, age.layout);
  });
  if (fit) return std::nullopt;
  return fmt::format("module {} still needs the package that this replaces ({})",
                     older->manifest.module_version, fit.error());
}

void keep_older_package(PackedAge& age, const Path& out) {
  const Path package = out / (age.name + package_suffix);
  const auto older = attempt([&] { return read_facts(package); });
  const std::optional<std::string> quarrel = older ? quarrel_with_older(age, out) : std::nullopt;
  if (!quarrel) return;
  std::string version = older->version;
  std::ranges::replace(version, '/', '-');
  const Path kept = out / fmt::format("{}-{}{}", age.name, version, package_suffix);
  copy_file(package, kept, fs::copy_options::overwrite_existing);
  age.warnings.push_back(fmt::format("{}. It is kept as {}: publish the new one under another url", *quarrel,
                                     kept.filename().string()));
}

std::string filled_in(std::string text, const std::string& blank, const std::string& value) {
  const std::size_t place = text.find(blank);
  return place == std::string::npos ? text : text.replace(place, blank.size(), value);
}

}  // namespace

void new_age(const Path& folder, Style style) {
  if (exists(folder) && !(is_directory(folder) && is_empty(folder))) {
    fail("{} is there already: name a new or empty folder", folder.string());
  }
  std::string name = one_line(name_of_folder(folder));
  std::erase_if(name, [](char letter) { return letter == '"' || letter == '\\'; });
  if (trimmed(name).empty() || count_characters(name) > 100) name = "A new age";
  // No two writers may happen on the same one.
  const std::string uri = "urn:sheaf:age:" + random_name(16);
  const Path starter = share_folder() / "starter";
  for (const Path& file : fs::recursive_directory_iterator(starter)) {
    if (!is_regular_file(file)) continue;
    const Path copy = folder / file.lexically_relative(starter);
    create_directories(copy.parent_path());
    write_file(copy,
               filled_in(filled_in(read_file(file), "urn:sheaf:age:starter", uri), "The Starter", name));
  }
  say(fmt::format("Made {0}. Walk it with: sheaf age preview \"{0}\"", folder.string()),
      {{"folder", folder.string()}, {"uri", uri}, {"name", name}}, style);
}

void check_age(const Path& folder, const Path& picture, Style style) {
  Faults faults;
  const bool is_wild = is_wilderness(folder);
  PackedAge age = is_wild ? PackedAge() : read_age(folder, faults);
  if (is_wild) age.plugin.manifest.name = check_wilderness(folder, picture, faults);
  if (!picture.empty() && !age.layout.floor.cells.empty()) {
    write_file(absolute(picture), encode_png(draw_floor_plan(age.layout)));
  }
  Dict json;
  report(age, faults, style, json);
  say(age.plugin.manifest.name + " has no faults", json, style);
}

void pack_age(const Path& folder, const Path& out, bool is_draft, Style style) {
  Faults faults;
  PackedAge age = read_age(folder, faults, is_draft ? out : Path());
  if (faults.all().empty() && !is_draft) keep_older_package(age, out);
  Dict json;
  report(age, faults, style, json);
  const auto [plugin, package] = write_age(age, out, is_draft ? Squeeze::not_at_all : Squeeze::well);
  json.merge(Dict{{"plugin", plugin.string()}, {"package", package.string()}});
  say(fmt::format("Wrote {} and {}", plugin.string(), package.string()), json, style);
}

void preview_age(const Path& folder, const std::map<std::string, std::string>& flags) {
  Launch launch{{client_program(), "--preview=" + folder.string()}};
  for (const auto& [name, value] : flags) {
    if (!value.empty()) launch.command.push_back(fmt::format("{}={}", name, value));
  }
  become(launch);
}

}  // namespace sheaf
