#include "package/proofreading.h"

#include <sstream>

#include "package/animation.h"
#include "package/baking.h"
#include "package/meaning.h"
#include "package/plugin.h"
#include "package/reachability.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf {
namespace {

std::string place_of(const Scene::Node& node) {
  return fmt::format("node \"{}\"", node.name);
}

/// The extra that a key is a slip of the hand away from. Other keys may be another program's.
std::optional<std::string> meant_by(const std::string& typed) {
  static const std::vector<std::string> known{
      "about", "animate", "blocks", "caption", "clip",   "fallback", "floor",   "hidden", "input",
      "label", "link",    "loop",   "reach",   "region", "seat",     "section", "sound",  "spawn",
      "stand", "steps",   "text",   "toggle",  "use",    "when",     "wrap"};
  const std::string key = folded(trimmed(typed));
  if (key.starts_with('_') || key.size() > 12 || std::ranges::count(known, key) > 0) return std::nullopt;
  for (const std::string& name : known) {
    const std::size_t distance = edit_distance(key, name);
    if (distance == 1 || (distance == 2 && std::ranges::is_permutation(key, name))) return name;
  }
  return std::nullopt;
}

void check_extras(Scene::Node& node, Faults& faults) {
  Dict sound;
  for (const auto& [key, value] : node.extras) {
    if (const auto meant = meant_by(key)) {
      faults.add("{}: there is no extra \"{}\". Did you mean \"{}\"? If not, begin its name with _",
                 place_of(node), key, *meant);
      // Going on with what was meant keeps one slip from causing many faults.
      const Scene mended{.nodes = {{.extras = {{*meant, value}}}}};
      if (attempt([&] { read_meanings(mended); })) sound.emplace(*meant, value);
      continue;
    }
    const Scene alone{.nodes = {{.name = node.name, .extras = {{key, value}}}}};
    if (faults.note([&] { read_meanings(alone); })) sound.emplace(key, value);
  }
  node.extras = std::move(sound);
}

void check_own_meaning(Scene& scene, const std::vector<Meaning>& meanings, std::size_t node) {
  const Meaning& meaning = meanings[node];
  if (!meaning.link.empty() &&
      meaning.link.substr(0, meaning.link.find('#')).find(':') == std::string::npos) {
    fail("link = \"{}\": expected an age's URI", meaning.link);
  }
  if (meaning.animate.empty()) return;
  const std::vector<std::string> clips = all_names(scene.animations);
  if (!meaning.clip.empty() && std::ranges::count(clips, meaning.clip) == 0) {
    fail("there is no animation named \"{}\".{}", meaning.clip, suggestion(meaning.clip, clips));
  }
  if (clip_of(scene, meanings, node).channels.empty()) {
    scene.remarks.push_back(place_of(scene.nodes[node]) + ": it has animate, and no animation to play");
  }
}

/// The name that starts `text`, as Python would have it.
std::string name_at(std::string_view text) {
  const auto is_of_name = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter > 127;
  };
  return {text.begin(), std::ranges::find_if_not(text, is_of_name)};
}

/// What follows each `lead` in the text.
std::vector<std::string_view> after_each(std::string_view lead, std::string_view text) {
  std::vector<std::string_view> rests;
  for (std::size_t at = text.find(lead); at != std::string_view::npos; at = text.find(lead)) {
    text.remove_prefix(at + lead.size());
    rests.push_back(text);
  }
  return rests;
}

/// The state that the node's own extras show.
std::set<std::string> values_shown(const Scene& scene, const std::vector<Meaning>& meanings,
                                   std::size_t node) {
  const Meaning& meaning = meanings[node];
  std::set<std::string> names = meaning.when.names();
  if (const auto parent = scene.nodes[node].parent) {
    for (const std::string& name : meanings[*parent].when.names()) names.erase(name);
  }
  names.insert(meaning.animate);
  const std::string words = meaning.label + " " + meaning.about;
  for (const std::string_view rest : after_each("{", words)) {
    const std::string name = name_at(rest);
    if (rest.substr(name.size()).starts_with('}')) names.insert(name);
  }
  names.erase("");
  return names;
}

/// join_module has the rules, and stops at the first fault. So it is given one part at a time.
void check_joins(const Scene& scene, const std::vector<Meaning>& meanings, Module module,
                 const Layout& layout, Faults& faults) {
  const std::vector<Handler> handlers = std::exchange(module.handlers, {});
  if (!faults.note([&] { join_module(module, {}); })) return;
  Layout names{.things = layout.things, .spawns = layout.spawns};
  names.floor.zones = layout.floor.zones;
  for (Thing& thing : names.things) {
    faults.note([&] { module = join_module(module, {.things = {thing}}); });
    thing.toggle.clear();
  }
  std::set<std::string> cosmetic;
  for (const Meaning& meaning : meanings) {
    if (meaning.region == Meaning::Region::cosmetic) cosmetic.insert(scene.nodes[meaning.region_node].name);
  }
  for (const Handler& handler : handlers) {
    module.handlers = {handler};
    if ((handler.event == Event::enter || handler.event == Event::leave) &&
        cosmetic.contains(handler.target)) {
      faults.add(
          "{}: on_{}(\"{}\"): the server never hears of a cosmetic region: make it region = \"sticky\"",
          handler.where, name_of(handler.event), handler.target);
    } else {
      faults.note([&] { join_module(module, names); });
    }
  }
  module.handlers.clear();
  for (std::size_t node = 0; node < meanings.size(); ++node) {
    for (const std::string& name : values_shown(scene, meanings, node)) {
      faults.note([&] { join_module(module, {.shown_values = {name}}); }, place_of(scene.nodes[node]));
    }
  }
}

}  // namespace

Layout proofread(Scene& scene, const std::optional<Module>& module, Faults& faults) {
  const std::size_t before = faults.all().size();
  for (Scene::Node& node : scene.nodes) check_extras(node, faults);
  Layout layout;
  faults.note([&] {
    const std::vector<Meaning> meanings = read_meanings(scene);
    for (std::size_t node = 0; node < meanings.size(); ++node) {
      faults.note([&] { check_own_meaning(scene, meanings, node); }, place_of(scene.nodes[node]));
    }
    layout = bake_layout(scene, faults);
    if (layout.spawn(default_spawn) != nullptr) check_reach(scene, meanings, layout, faults);
    if (!module) return;
    check_joins(scene, meanings, *module, layout, faults);
    if (faults.all().size() == before) join_module(*module, layout);
  });
  return layout;
}

std::vector<std::string> doubtful_names(const Dict& sources, const Module& module, const Layout& layout) {
  const std::vector<std::string> values = all_names(module.values);
  const auto is_method = [&](const std::string& name) {
    return std::ranges::any_of(sources, [&](const auto& source) {
      return source.second.text().find("def " + name + "(") != std::string::npos;
    });
  };
  std::vector<std::string> doubts;
  for (const auto& [path, source] : sources) {
    std::istringstream lines(source.text());
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
      line.resize(std::min(line.find('#'), line.size()));
      std::ranges::replace(line, '\'', '"');
      for (const std::string_view rest : after_each("world.state.", line)) {
        const std::string name = name_at(rest);
        if (name.empty() || module.value(name) != nullptr || is_method(name)) continue;
        doubts.push_back(
            fmt::format("{}:{}: the state has no \"{}\".{}", path, number, name, suggestion(name, values)));
      }
      for (const std::string_view rest : after_each(".move_to(\"", line)) {
        const std::string_view name = rest.substr(0, rest.find('"'));
        const std::string_view next = rest.substr(name.size());
        if (layout.spawn(name) != nullptr || !(next.starts_with("\")") || next.starts_with("\","))) continue;
        doubts.push_back(fmt::format("{}:{}: the scene has no spawn \"{}\".{}", path, number, name,
                                     suggestion(name, all_names(layout.spawns))));
      }
    }
  }
  return doubts;
}

}  // namespace sheaf
