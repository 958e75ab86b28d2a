#include "cli/client_checks.h"

#include <sstream>

#include "package/meaning.h"
#include "package/sounds.h"
#include "world/calendar.h"
#include "world/text.h"

namespace sheaf {
namespace {

std::optional<std::string> cosmetic_in(const Condition& when, const Dict& cosmetics) {
  for (const std::string& name : when.names()) {
    if (cosmetics.contains(name)) return name;
  }
  return std::nullopt;
}

/// The shard and those who play in words know nothing of cosmetic values, so nothing of theirs may name one.
void check_only_drawn(const Scene& scene, const Layout& layout, const Dict& cosmetics, Faults& faults) {
  const auto refuse = [&](std::size_t node, const std::string& name, const char* what) {
    faults.add("node \"{}\": \"{}\" is a cosmetic value, which {} cannot depend on", scene.nodes[node].name,
               name, what);
  };
  const std::vector<Meaning> meanings = read_meanings(scene);
  for (std::size_t node = 0; node < meanings.size(); ++node) {
    const Meaning& meaning = meanings[node];
    for (const auto& [name, value] : cosmetics) {
      const std::string words = meaning.label + meaning.about;
      if (words.find("{" + name + "}") != std::string::npos) refuse(node, name, "a label or an about");
    }
    const std::optional<std::string> name = cosmetic_in(meaning.when, cosmetics);
    if (!name) continue;
    if (scene.nodes[node].mesh && (meaning.floor || meaning.blocker)) refuse(node, *name, "the floor");
    if (meaning.thing == node) refuse(node, *name, "a usable thing");
    if (meaning.thing != node && !meaning.about.empty()) refuse(node, *name, "a label or an about");
  }
  for (const Carrier& carrier : layout.carriers) {
    if (cosmetics.contains(carrier.drive.value)) refuse(carrier.node, carrier.drive.value, "the floor");
  }
}

void check_hook(const ClientScript::Hook& hook, const Module& module, const Layout& layout) {
  const auto expect = [&](const std::string& call, const std::vector<std::string>& names, const char* lack) {
    if (std::ranges::count(names, hook.target) > 0) return;
    fail("{}(\"{}\"): {}.{}", call, hook.target, lack, suggestion(hook.target, names));
  };
  if (hook.event == "use" || hook.event == "panel") {
    expect(hook.event == "use" ? "on_use" : "panel", all_names(layout.things), "the scene has no such thing");
  } else if (hook.event == "enter" || hook.event == "leave") {
    expect("on_" + hook.event, layout.floor.cosmetic_regions, "the scene has no such cosmetic region");
  } else if (hook.event == "change") {
    std::vector<std::string> sent(calendar_names.begin(), calendar_names.end());
    for (const Thing& thing : layout.things) {
      if (!thing.toggle.empty() && module.value(thing.toggle) == nullptr) sent.push_back(thing.toggle);
    }
    for (const Declaration& value : module.values) {
      if (value.keeping != Keeping::secret) sent.push_back(value.name);
    }
    expect("on_change", sent, "players are sent no such value");
  }
}

void take_out(const Dict& cosmetics, Layout& layout) {
  std::erase_if(layout.shown_values, [&](const std::string& name) { return cosmetics.contains(name); });
  for (Thing& thing : layout.things) {
    std::erase_if(thing.screens, [&](const Screen& screen) { return cosmetic_in(screen.when, cosmetics); });
  }
}

/// The text between the quotation marks of `call("...")`, if that is all of its first argument.
std::optional<std::string> literal_given_to(const std::string& call, const std::string& line) {
  const std::size_t found = line.find(call + "(\"");
  if (found == std::string::npos) return std::nullopt;
  const std::size_t start = found + call.size() + 2;
  const std::size_t end = line.find('"', start);
  if (end == std::string::npos || (line[end + 1] != ')' && line[end + 1] != ',')) return std::nullopt;
  return line.substr(start, end - start);
}

}  // namespace

Layout proofread_with_client(Scene& scene, const std::optional<Module>& module, const Files& files,
                             Faults& faults) {
  if (!files.contains(client_script_path)) return proofread(scene, module, faults);
  ClientScript script;
  const bool loads =
      faults.note([&] { script = describe_client_script(files.at(client_script_path).read()); });
  // Without both scripts, there is no telling which of the scene's names are wrong.
  if (!loads || !module) return proofread(scene, std::nullopt, faults);

  Module both = *module;
  const auto refuse = [&](const std::string& name) {
    faults.add("{}: \"{}\" is a name in the age's state: give the cosmetic value another", client_script_path,
               name);
  };
  for (const auto& [name, value] : script.cosmetics) {
    if (module->value(name) != nullptr || is_calendar_name(name)) {
      refuse(name);
    } else {
      both.values.push_back({name, std::string(value.type_name()), Keeping::transient, value});
    }
  }
  Layout layout = proofread(scene, both, faults);
  if (layout.spawns.empty()) return layout;
  for (const Thing& thing : layout.things) {
    if (script.cosmetics.contains(thing.toggle)) refuse(thing.toggle);
  }
  check_only_drawn(scene, layout, script.cosmetics, faults);
  for (const ClientScript::Hook& hook : script.hooks) {
    faults.note([&] { check_hook(hook, *module, layout); }, hook.where);
  }
  take_out(script.cosmetics, layout);
  return layout;
}

std::vector<std::string> doubtful_cues(const std::string& source, const Scene& scene, const Files& files) {
  const std::vector<std::string> animations = all_names(scene.animations);
  Faults doubts;
  std::istringstream lines(source);
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    line.resize(std::min(line.find('#'), line.size()));
    std::ranges::replace(line, '\'', '"');
    const auto check = [&] {
      if (const auto name = literal_given_to(".play_sound", line)) find_sound(files, *name);
      if (const auto name = literal_given_to("Picture", line)) find_file(files, *name);
      const auto name = literal_given_to(".play_animation", line);
      if (name && std::ranges::count(animations, *name) == 0) {
        fail("there is no animation named \"{}\".{}", *name, suggestion(*name, animations));
      }
    };
    doubts.note(check, fmt::format("{}:{}", client_script_path, number));
  }
  return doubts.all();
}

}  // namespace sheaf
