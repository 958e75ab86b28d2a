#include "package/meaning.h"

#include <fmt/format.h>

#include <algorithm>

#include "world/error.h"
#include "world/seats.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// A node's extras as people type them into a modelling program: any case, stray spaces, 1 or "True".
class Extras {
 public:
  explicit Extras(const Dict& extras) {
    for (const auto& [key, value] : extras) values_.emplace(folded(trimmed(key)), value);
  }

  bool has(std::string_view key) const { return !entry(values_, key).is_null(); }

  std::optional<bool> as_flag(std::string_view key) const {
    const Value& value = entry(values_, key);
    if (value.is_null()) return false;
    const std::string word = folded(trimmed(to_display(value)));
    if (word == "true" || word == "1" || word == "1.0") return true;
    if (word == "false" || word == "0" || word == "0.0" || word.empty()) return false;
    return std::nullopt;
  }

  bool flag(std::string_view key) const {
    if (const auto flag = as_flag(key)) return *flag;
    fail("{} = {}: expected true or false", key, to_json(entry(values_, key)));
  }

  std::string text(std::string_view key) const {
    return has(key) ? clean_text(trimmed(to_display(entry(values_, key)))) : std::string();
  }

  /// The index of the value among `choices`; the first for true, and none for false.
  std::optional<std::size_t> choice(std::string_view key, const std::vector<std::string>& choices) const {
    if (const auto flag = as_flag(key)) return *flag ? std::optional<std::size_t>(0) : std::nullopt;
    const auto found = std::ranges::find(choices, folded(text(key)));
    if (found == choices.end()) {
      fail("{} = \"{}\": expected {}.{}", key, text(key), fmt::join(choices, " or "),
           suggestion(text(key), choices));
    }
    return found - choices.begin();
  }

  std::optional<double> positive(std::string_view key) const {
    if (!has(key)) return std::nullopt;
    const auto number = attempt([&] { return parse_json(text(key)).number(); });
    if (!number || *number <= 0 || *number > 1e6) fail("{} = {}: expected a number above 0", key, text(key));
    return *number;
  }

 private:
  Dict values_;
};

void read_inherited(const Extras& extras, std::size_t node, Meaning& meaning) {
  meaning.when = meaning.when && Condition::parse(extras.text("when"));
  if (extras.has("hidden")) meaning.hidden = extras.flag("hidden");
  if (extras.has("floor")) {
    const auto kind = extras.choice("floor", {"ground", "ladder", "water", "auto"});
    meaning.floor = kind ? std::optional(static_cast<Meaning::Floor>(*kind)) : std::nullopt;
    meaning.floor_node = node;
  } else if (meaning.floor == Meaning::Floor::automatic && extras.has("animate")) {
    // A lever or a lid in a room is no moving floor.
    meaning.floor.reset();
  }
  if (extras.has("region")) {
    const auto kind = extras.choice("region", {"sticky", "cosmetic"});
    meaning.region =
        !kind ? Meaning::Region::none : (*kind == 0 ? Meaning::Region::sticky : Meaning::Region::cosmetic);
    meaning.region_node = node;
    const bool has_kind =
        meaning.floor && (meaning.floor != Meaning::Floor::automatic || extras.has("floor"));
    if (kind && !has_kind) meaning.floor = Meaning::Floor::ground;
  }
  if (extras.has("fallback")) meaning.fallback = extras.text("fallback");
  if (extras.flag("blocks")) meaning.blocker = node;
  if (extras.has("water")) meaning.water = extras.flag("water");
  if (const std::optional<bool> flag = extras.as_flag("section"); flag.value_or(true)) {
    constexpr double usual_range = 100;
    meaning.section = node;
    meaning.section_range = flag ? usual_range : *extras.positive("section");
  }
}

void read_own(const Extras& extras, std::size_t node, Meaning& meaning) {
  meaning.spawn = extras.flag("spawn");
  meaning.reach = extras.positive("reach");
  meaning.stand = extras.text("stand");
  meaning.input = extras.text("input");
  meaning.toggle = extras.text("toggle");
  meaning.link = extras.text("link");
  meaning.text = extras.text("text");
  meaning.label = extras.text("label");
  meaning.about = extras.text("about");
  meaning.animate = extras.text("animate");
  meaning.clip = extras.text("clip");
  meaning.steps = static_cast<int>(extras.positive("steps").value_or(0));
  meaning.wrap = extras.flag("wrap");
  meaning.loop = extras.flag("loop");
  meaning.pageless = !meaning.link.empty() && extras.has("page") && !extras.flag("page");
  meaning.is_shelf = extras.as_flag("shelf").value_or(false);
  meaning.moves = meaning.moves || !meaning.animate.empty();

  const bool has_effect =
      meaning.is_shelf || !(meaning.toggle + meaning.link + meaning.text + meaning.input).empty();
  const std::optional<bool> use = extras.has("use") ? extras.as_flag("use") : has_effect;
  if (use.value_or(true)) meaning.thing = node;
  if (!use) meaning.verb = extras.text("use");
  if (extras.flag("seat")) {
    meaning.thing = node;
    meaning.verb = seat_verb;
  }
}

}  // namespace

std::vector<Meaning> read_meanings(const Scene& scene) {
  std::vector<Meaning> meanings;
  meanings.reserve(scene.nodes.size());
  for (const Scene::Node& node : scene.nodes) {
    Meaning meaning = node.parent ? meanings[*node.parent] : Meaning{};
    meaning.verb.clear();
    at_place(fmt::format("node \"{}\"", node.name), [&] {
      const Extras extras(node.extras);
      read_inherited(extras, meanings.size(), meaning);
      read_own(extras, meanings.size(), meaning);
    });
    meanings.push_back(std::move(meaning));
  }
  return meanings;
}

}  // namespace sheaf
