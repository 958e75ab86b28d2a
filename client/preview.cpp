#include "client/preview.h"

#include "client/drafts.h"
#include "client/play/sitting.h"
#include "client/stage/floor_marks.h"
#include "client/typed_commands.h"
#include "local/walkthrough.h"
#include "package/floor_plan.h"
#include "script/client_scripts.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

const std::string writer = "Writer";
constexpr std::size_t most_values_shown = 16;
constexpr std::size_t most_faults_shown = 5;

void print_line(const std::string& text) {
  fmt::print(stderr, "{}\n", clean_text(trimmed(text)));
}

std::string shortened(std::string_view text, std::size_t most) {
  return one_line(text.substr(0, most)) + (text.size() > most ? "…" : "");
}

/// A writer alone in the latest draft of their age.
class Workshop {
 public:
  Workshop(const Preview& preview, const std::string& spawn)
      : drafts_(preview.folder),
        draft_(drafts_.first()),
        age_(draft_.age.value()),
        shard_(loop_, age_, Loop::now(), [this](const std::string& text) { report(text); }) {
    std::ranges::for_each(draft_.warnings, print_line);
    const Layout& layout = age_.package->layout();
    if (!spawn.empty() && layout.spawn(spawn) == nullptr) {
      fail("the scene has no spawn \"{}\".{}", spawn, suggestion(spawn, all_names(layout.spawns)));
    }
    // In this order, since an hour that is past comes on the next day.
    if (preview.hour) shard_.skip_to_hour(*preview.hour);
    if (preview.day) shard_.skip_to_day(*preview.day);
    shard_.arrival = spawn;
    player().take_new_art_at_once();
    commands_.emplace(loop_, player());
  }

  Player& player() { return shard_.player(writer); }
  const LocalAge& age() const { return age_; }
  void watch() { drafts_.watch(); }

  void set(const Dict& values) {
    shard_.instance().keeper().set_values(values, shard_.now());
    shard_.advance(shard_.now());
  }

  void poll() {
    loop_.poll();
    shard_.advance(Loop::now());
    const Stay* stay = player().stay();
    if (stay == nullptr || player().is_linking()) return;
    if (stay->ticket().age != age_.release.uri) {
      report(fmt::format("That leads to {}, which a preview does not have.", stay->ticket().age));
      return player().link(age_.release.uri, [](const auto&) {});
    }
    if (std::optional<Draft> draft = drafts_.take()) reload(std::move(*draft));
  }

  void obey(const std::string& line, const std::function<void(Result<std::string>)>& answer) {
    const Result<bool> is_own = attempt([&] { return obey_own(line); });
    if (!is_own || *is_own) return answer(is_own.map([](bool /*unused*/) { return std::string(); }));
    commands_->obey(line, answer);
  }

  void decorate(Outlook& outlook, Paper& paper, Dict& facts) {
    const std::shared_ptr<const Package> wanted = shows_floors_ ? age_.package : nullptr;
    if (std::exchange(marked_, wanted) != wanted)
      outlook.overlay(wanted ? floor_marks(wanted->layout()) : Scene());
    List shown;
    glm::vec2 place(12, 12);
    for (const Words& words : notes()) {
      paper.tag(place, {0, 0}, {words});
      place.y += paper.measure(words).y + 9;
      shown.emplace_back(words.text);
    }
    facts.merge(Dict{{"notes", shown}, {"reloads", reloads_}});
  }

 private:
  void report(const std::string& text) {
    print_line(text);
    printed_ = std::string(trimmed(text)).substr(0, trimmed(text).find('\n'));
  }

  void reload(Draft draft) {
    draft_ = std::move(draft);
    printed_.clear();
    std::ranges::for_each(draft_.faults, print_line);
    if (!draft_.age) return;
    // A new URI would make it another age, with nobody in it.
    draft_.age->release.uri = age_.release.uri;
    age_ = *draft_.age;
    // The keeper knows only where the player last crossed.
    const double heading = player().stay()->pose().heading;
    for (Progress& progress : shard_.instance().saved().avatars)
      progress.footing = player().stay()->footing();
    shard_.reload(age_);
    if (Stay* stay = player().stay()) stay->face(heading);
    ++reloads_;
  }

  bool obey_own(const std::string& line) {
    const auto [word, rest] = split_word(line);
    const std::string command = folded(word);
    if (command == "floors") shows_floors_ = !shows_floors_;
    if (command == "at") skip_to(shard_, rest);
    if (command == "set") {
      const std::size_t equals = rest.find('=');
      if (equals == std::string::npos) fail("write it as: set NAME = VALUE");
      const std::string text(trimmed(rest.substr(equals + 1)));
      const bool is_flag = folded(text) == "true" || folded(text) == "false";
      const Value value = attempt([&] { return parse_json(is_flag ? folded(text) : text); }).value_or(text);
      set({{std::string(trimmed(rest.substr(0, equals))), value}});
    }
    return command == "floors" || command == "at" || command == "set";
  }

  std::vector<Words> notes() {
    std::vector<Words> notes;
    const auto add = [&](std::string_view text, ImU32 colour) {
      notes.push_back({shortened(text, 150), Face::small, colour});
    };
    for (const auto& [lines, colour] :
         {std::pair(&draft_.faults, ink::red), {&draft_.warnings, ink::faint}}) {
      for (std::size_t i = 0; i < std::min(lines->size(), most_faults_shown); ++i) add((*lines)[i], colour);
    }
    if (!printed_.empty()) add(printed_, ink::red);
    const Stay* stay = player().stay();
    if (stay == nullptr) return notes;
    const Date date = stay->calendar().date(stay->time());
    const Vec3 place = stay->pose().position;
    add(fmt::format("Day {}, {}:{:02}", date.day, date.hour, date.minute), ink::blue);
    add(fmt::format("{:.1f}, {:.1f}, {:.1f} ({})", place.x, place.y, place.z,
                    marking_of(stay->layout().floor, stay->footing().cell, true).name),
        ink::blue);
    const std::span<const Declaration> values = age_.module.values;
    for (const Declaration& each : values.first(std::min(values.size(), most_values_shown))) {
      const std::string value = to_json(shard_.instance().keeper().value(each.name, writer));
      add(fmt::format("{} = {}", each.name, shortened(value, 40)), ink::black);
    }
    add("/set NAME = VALUE   /at HOUR   /at day D   /floors", ink::faint);
    return notes;
  }

  Drafts drafts_;
  Draft draft_;
  LocalAge age_;  ///< That of the last draft without faults.
  std::string printed_;
  Loop loop_;
  LocalShard shard_;
  std::optional<TypedCommands> commands_;
  bool shows_floors_ = true;
  std::shared_ptr<const Package> marked_;
  int reloads_ = 0;
};

}  // namespace

void walk_preview(const Preview& preview, const std::string& spawn, std::optional<Quality> quality) {
  Workshop workshop(preview, spawn);
  workshop.watch();
  const Entrance entrance = [&](const LobbyFrame& frame) {
    frame.paper.veil(1);
    return Connection{.player = &workshop.player(),
                      .poll = [&] { workshop.poll(); },
                      .obey = std::bind_front(&Workshop::obey, &workshop),
                      .decorate = std::bind_front(&Workshop::decorate, &workshop)};
  };
  play(entrance, quality);
}

void photograph_preview(const Preview& preview, Screenshot shot, Quality quality) {
  Workshop workshop(preview, shot.spawn);
  if (!shot.state.empty()) workshop.set(shot.state);
  const Stay& stay = *workshop.player().stay();
  shot.state = stay.state();
  shot.time = {glm::mod(stay.calendar().hours(stay.time()), 24.0), stay.calendar().days(stay.time())};
  if (const Package& package = *workshop.age().package; package.files().contains(client_script_path))
    shot.state.merge(describe_client_script(package.read(client_script_path)).cosmetics);
  take(shot, workshop.age().package->read_scene(), quality);
}

}  // namespace sheaf::client
