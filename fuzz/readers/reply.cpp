// A script worker's reply, from its frame to what a keeper makes of it.
#include "fuzz/entry.h"
#include "instance/keeper.h"
#include "package/plugin.h"
#include "script/frames.h"
#include "script/replies.h"
#include "tests/support/sample_ages.h"
#include "world/fields.h"

namespace sheaf::fuzz {
namespace {

const std::string player = "Ann";

Module sample_module() {
  return {.values = {{"door_open", "bool", Keeping::saved, false},
                     {"dials", "list[int]", Keeping::secret, List{1}},
                     {"notes", "dict[any]", Keeping::transient, Dict()},
                     {"visits", "int", Keeping::saved, 0, Scope::player},
                     {"total", "float", Keeping::saved, 0.0, Scope::shared},
                     {"key", "str", Keeping::saved, "", Scope::item}},
          .handlers = {{Event::arrive},
                       {Event::use, "*lever"},
                       {Event::enter, "bridge"},
                       {Event::timer, "later"},
                       {Event::answer, "later"},
                       {Event::tick, "cold"},
                       {Event::calendar, "dawn"}}};
}

/// A keeper's world, in which every handler gives the same reply.
struct Surroundings final : KeeperSurroundings {
  void run_script(const ScriptCall& /*call*/, std::function<void(Result<ScriptOutcome>)> then) override {
    finished = std::move(then);
  }
  void record(const Record& record) override {
    require(attempt([&] { read_json<Record>(write_json(record)); }).has_value(),
            "what is saved can be loaded");
  }
  const Dict& shared() const override { return none; }
  UnixTime unix_time(Instant instant) const override { return calendar_epoch + instant.time_since_epoch(); }
  void broadcast(const Change& change, std::optional<AvatarId> /*informed*/) override {
    require(read_payload<Change>(write_payload(change)).has_value(), "players can read a change");
  }
  void tell(AvatarId /*avatar*/, const Aside& aside) override {
    require(read_payload<Aside>(write_payload(aside)).has_value(), "a player can read an aside");
  }
  void open_book(const BookUsed& /*book*/) override {}
  void report(const std::string& /*fault*/) override {}

  Dict none;
  std::function<void(Result<ScriptOutcome>)> finished;
};

void play(const Module& module, const ScriptOutcome& outcome) {
  static const Layout layout = gatehouse().scene.layout();
  Surroundings world;
  Keeper keeper(world, std::make_shared<const Rules>(Rules{layout, {}, join_module(module, layout)}), {}, "1",
                {});
  keeper.arrive({AvatarId{1}, player}, {AvatarId{1}}, {}, [](const auto& /*snapshot*/) {});
  for (const double seconds : {1, 10}) {
    for (int calls = 0; calls < 4 && world.finished; ++calls) std::exchange(world.finished, nullptr)(outcome);
    keeper.advance(Instant(Seconds(seconds)));
  }
}

}  // namespace

std::vector<std::string> seeds() {
  using Kind = Effect::Kind;
  const std::vector<Effect> effects{
      {.kind = Kind::set, .name = "dials", .value = List{3, 4}},
      {.kind = Kind::set, .name = "notes", .value = Dict{{"a", List{"b", 1.5}}}},
      {.kind = Kind::set, .player = player, .name = "visits", .value = 2},
      {.kind = Kind::set, .name = "key", .value = player},
      {.kind = Kind::add, .name = "total", .value = 0.5},
      {.kind = Kind::cue, .player = player, .cue = {.text = "Hello"}},
      {.kind = Kind::ask,
       .player = player,
       .question = {.text = "Well?", .choices = {"Yes"}},
       .handler = "later"},
      {.kind = Kind::move, .player = player, .name = "ravine", .value = "fall"},
      {.kind = Kind::link, .player = player, .name = "urn:moor#gate"},
      {.kind = Kind::page, .player = player, .name = "urn:moor"},
      {.kind = Kind::timer,
       .name = "a",
       .handler = "later",
       .arguments = {1},
       .seconds = Seconds(1),
       .every = Seconds(2)},
      {.kind = Kind::cancel, .name = "a"},
      {.kind = Kind::status, .player = player, .name = "cold", .seconds = Seconds(5), .every = Seconds(1)},
      {.kind = Kind::cure, .player = player, .name = "cold"}};
  std::vector<std::string> seeds{
      write_json(Reply{to_value(sample_module())}), write_json(Reply{to_value(ScriptOutcome{effects})}),
      to_frame(write_json(Reply{.error = "server.py:1: no", .printed = "hello", .spent = true}))};
  for (const Effect& effect : effects) seeds.push_back(write_json(Reply{to_value(ScriptOutcome{{effect}})}));
  return seeds;
}

void read(std::string_view bytes) {
  // Hardly any change to a frame would keep its length right, so bare JSON is taken as framed.
  std::string stream = bytes.starts_with('{') ? to_frame(bytes) : std::string(bytes);
  const Reply reply = read_reply(take_frame(stream, limits::state_bytes).value_or(""));
  if (!reply.error.empty()) return;
  if (reply.result["effects"].is_null()) return play(from_value<Module>(reply.result), {});
  play(sample_module(), from_value<ScriptOutcome>(reply.result));
}

}  // namespace sheaf::fuzz
