#include "client/scripting/turns.h"

#include "package/sounds.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf::client {

ResponseReader::ResponseReader(std::shared_ptr<const Files> files, ClientScript script)
    : files_(std::move(files)), script_(std::move(script)), panels_(files_) {}

Response ResponseReader::read(const Value& result, const Turn& turn) {
  const Instant now(turn.time);
  Response response{.cosmetics = result["cosmetics"].dict(),
                    .closes = result["closes"].truthy(),
                    .uses = result["uses"].truthy(),
                    .input = from_value<std::optional<std::string>>(result["input"]),
                    .wake = from_value<std::optional<Seconds>>(result["wake"])};
  check_cosmetics(response.cosmetics);
  for (const auto& [name, value] : response.cosmetics) {
    if (!script_.cosmetics.contains(name)) fail("\"{}\" is not one of its cosmetic values", name);
  }
  if (response.uses && !turn.gesture)
    fail("it may use a thing only when the player works that thing's panel");

  for (const Value& described : result["cues"].is_null() ? List() : result["cues"].list()) {
    response.cues.push_back(
        at_place(described["where"].text(), [&] { return read_cue(described["cue"], now); }));
  }
  if (!turn.panel.empty() && !response.closes) {
    const auto hook = std::ranges::find_if(script_.hooks, [&](const ClientScript::Hook& each) {
      return each.event == "panel" && each.target == turn.panel;
    });
    if (hook == script_.hooks.end()) fail("it has no panel for {}", turn.panel);
    response.panel = at_place(hook->where, [&] { return panels_.read(result["panel"]); });
  }
  return response;
}

Cue ResponseReader::read_cue(const Value& described, Instant now) {
  auto cue = from_value<Cue>(described);
  if (cue.kind != Cue::Kind::sound && cue.kind != Cue::Kind::animation) {
    fail("a client script can play only sounds and animations");
  }
  if (!cues_.take(now)) {
    fail("a script may play at most {} sounds and animations a second", limits::client_cues_a_second);
  }
  cue.text = one_line(cue.text);
  if (count_characters(cue.text) > limits::client_text_characters) {
    fail("a caption may have at most {} characters", limits::client_text_characters);
  }
  if (cue.kind == Cue::Kind::sound) cue.name = find_sound(*files_, cue.name);
  return cue;
}

}  // namespace sheaf::client
