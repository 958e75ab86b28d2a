#include "package/plugin.h"

#include <algorithm>

#include <fnmatch.h>

#include "world/fields.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::int64_t plugin_format = 1;
const std::string plugin_facts_path = ".sheaf/plugin.json";

/// What the scene has for an event to happen to, if it happens to something of the scene's.
std::optional<std::vector<std::string>> targets_of(Event event, const Layout& layout) {
  if (event == Event::use) return all_names(layout.things);
  if (event == Event::enter || event == Event::leave) return layout.region_names();
  return std::nullopt;
}

/// Replaces each pattern by the names that it matches. A name's own handler goes first, then the first
/// pattern.
void match_handlers(Module& module, const Layout& layout) {
  std::vector<Handler> given = std::exchange(module.handlers, {});
  const auto is_plain = [&](const Handler& handler) {
    const auto names = targets_of(handler.event, layout);
    return !names || std::ranges::count(*names, handler.target) > 0;
  };
  std::ranges::stable_partition(given, is_plain);
  for (const Handler& handler : given) {
    if (handler.event == Event::calendar && !is_calendar_event(handler.target)) {
      fail("{}: the calendar has no \"{}\"", handler.where, handler.target);
    }
    if (is_plain(handler)) {
      module.handlers.push_back({handler.event, handler.target, handler.where});
      continue;
    }
    const std::vector<std::string> names = *targets_of(handler.event, layout);
    bool matches = false;
    for (const std::string& name : names) {
      if (fnmatch(handler.target.c_str(), name.c_str(), FNM_NOESCAPE) != 0) continue;
      matches = true;
      if (module.handler(handler.event, name) != nullptr) continue;
      module.handlers.push_back({handler.event, name, handler.where, handler.target});
    }
    if (matches) continue;
    fail("{}: on_{}(\"{}\"): the scene has no such {}.{}", handler.where, name_of(handler.event),
         handler.target, handler.event == Event::use ? "thing" : "sticky region",
         suggestion(handler.target, names));
  }
}

void check_declaration(const Declaration& value) {
  if (is_calendar_name(value.name)) fail("\"{}\" is the calendar's: give the value another name", value.name);
  if (value.name.empty() || value.name.size() > limits::key_bytes) {
    fail("a value's name must have from 1 to {} bytes", limits::key_bytes);
  }
  const bool is_sound_item = value.type == "str" && value.initial == "" && value.keeping == Keeping::saved;
  if (!fits(value.initial, value.type) || (value.scope == Scope::item && !is_sound_item)) {
    fail("the first value of {} is not {}", value.name, value.type);
  }
}

}  // namespace

bool is_plugin(const Path& path) {
  return open_archive(path).contains(plugin_facts_path);
}

Plugin read_plugin(const Path& path) {
  const Files files = open_archive(path);
  return at_place(path.filename().string(), [&] {
    if (!files.contains(plugin_facts_path))
      fail("it is not a plugin: `sheaf age pack` makes one, named NAME.plugin.zip");
    const std::int64_t format =
        parse_json(read_named(files, plugin_facts_path, limits::kib))["format"].integer();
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
  Files files{{"age.toml", plugin.toml}, {plugin_facts_path, to_json(Dict{{"format", plugin_format}})}};
  for (const auto& [name, source] : plugin.sources) files.emplace(name, source.text());
  write_archive(path, files);
}

Module join_module(Module module, const Layout& layout) {
  if (write_json(module.values).size() > limits::state_bytes) {
    fail("server.py: its state is over the limit of {} MiB", limits::state_bytes / limits::mib);
  }
  match_handlers(module, layout);
  for (const Thing& thing : layout.things) {
    if (thing.toggle.empty()) continue;
    const Declaration* declared = module.value(thing.toggle);
    if (declared == nullptr) {
      module.values.push_back({thing.toggle, "bool", Keeping::saved, false});
    } else if (declared->type != "bool") {
      fail("node \"{}\": toggle needs a bool, and {} is {}", thing.name, thing.toggle, declared->type);
    } else if (declared->scope == Scope::shared) {
      fail("node \"{}\": {} is shared, and so cannot be toggled", thing.name, thing.toggle);
    }
  }
  std::ranges::for_each(module.values, check_declaration);
  for (const std::string& name : layout.shown_values) {
    if (is_calendar_name(name)) continue;
    const Declaration* declared = module.value(name);
    if (declared == nullptr) {
      fail("the scene depends on \"{}\", which no script declares and no toggle names.{}", name,
           suggestion(name, all_names(module.values)));
    }
    if (declared->keeping == Keeping::secret) fail("the scene depends on \"{}\", which is a secret", name);
  }
  for (const Carrier& carrier : layout.carriers) {
    const Declaration* declared = module.value(carrier.drive.value);
    if (carrier.cell_count > 0 && declared != nullptr && declared->scope == Scope::player) {
      fail("floor cannot move with \"{}\", since each player has their own", declared->name);
    }
  }
  return module;
}

}  // namespace sheaf
