#include "package/plugin.h"

#include "world/fields.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::int64_t plugin_format = 1;
const std::string facts_path = ".sheaf/plugin.json";

void check_handlers(const Module& module, const Layout& layout) {
  const std::vector<std::string> things = all_names(layout.things);
  const std::vector<std::string> regions = layout.region_names();
  for (const Handler& handler : module.handlers) {
    const bool is_use = handler.event == Event::use;
    const std::vector<std::string>& names = is_use ? things : regions;
    if (handler.event == Event::timer || std::ranges::find(names, handler.target) != names.end()) continue;
    fail("{}: on_{}(\"{}\"): the scene has no such {}.{}", handler.where, name_of(handler.event),
         handler.target, is_use ? "thing" : "sticky region", suggestion(handler.target, names));
  }
}

}  // namespace

Plugin read_plugin(const Path& path) {
  const Files files = open_archive(path);
  return at_place(path.filename().string(), [&] {
    if (!files.contains(facts_path))
      fail("it is not a plugin: `sheaf age pack` makes one, named NAME.plugin.zip");
    const std::int64_t format = parse_json(read_named(files, facts_path, limits::kib))["format"].integer();
    if (format != plugin_format) {
      fail("it has plugin format {}, and this release of Sheaf reads {}", format, plugin_format);
    }
    Plugin plugin{read_named(files, "age.toml", limits::mib)};
    plugin.manifest = read_manifest(plugin.toml);
    std::size_t bytes = 0;
    for (const auto& [name, content] : files) {
      if (!name.ends_with(".py")) continue;
      bytes += content.size();
      if (bytes > limits::module_bytes)
        fail("its scripts are over {} MiB", limits::module_bytes / limits::mib);
      plugin.sources.emplace(name, content.read());
    }
    return plugin;
  });
}

void write_plugin(const Path& path, const Plugin& plugin) {
  Files files{{"age.toml", plugin.toml}, {facts_path, to_json(Dict{{"format", plugin_format}})}};
  for (const auto& [name, source] : plugin.sources) files.emplace(name, source.text());
  write_archive(path, files);
}

Module join_module(Module module, const Layout& layout) {
  for (const Declaration& value : module.values) {
    if (!fits(value.initial, value.type))
      fail("server.py: the first value of {} is not {}", value.name, value.type);
  }
  check_handlers(module, layout);
  for (const Thing& thing : layout.things) {
    if (thing.toggle.empty()) continue;
    const Declaration* declared = module.value(thing.toggle);
    if (declared == nullptr) {
      module.values.push_back({thing.toggle, "bool", Keeping::saved, false});
    } else if (declared->type != "bool") {
      fail("node \"{}\": toggle needs a bool, and {} is {}", thing.name, thing.toggle, declared->type);
    }
  }
  for (const std::string& name : layout.shown_values) {
    const Declaration* declared = module.value(name);
    if (declared == nullptr) {
      fail("the scene depends on \"{}\", which no script declares and no toggle names.{}", name,
           suggestion(name, all_names(module.values)));
    }
    if (declared->keeping == Keeping::secret) fail("the scene depends on \"{}\", which is a secret", name);
  }
  return module;
}

}  // namespace sheaf
