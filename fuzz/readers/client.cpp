// What an age's client script or a UI package's menu answers.
#include "client/scripting/turns.h"
#include "fuzz/entry.h"
#include "script/menus.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf::fuzz {
namespace {

using client::Panel;

const ClientScript sample_script{{{"lit", false}, {"tune", "none"}}, {{"panel", "dial", "client.py:3"}}};

void read_turn(const Value& result) {
  static const auto files = std::make_shared<const Files>(
      Files{{"face.png", encode_png({{1, 1}, {glm::u8vec4(255)}})}, {"bell.ogg", std::string()}});
  const client::Response response = client::ResponseReader(files, sample_script)
                                        .read(result, {.gesture = client::Gesture(), .panel = "dial"});
  for (const std::vector<Panel::Part>& row : response.panel.value_or(Panel()).rows) {
    for (const Panel::Part& part : row) {
      require(part.kind != Panel::Part::Kind::dial || part.index < part.faces.size(), "a dial is at a face");
      require(part.kind != Panel::Part::Kind::picture || part.pixels, "a picture can be drawn");
      require(part.text == clean_text(part.text), "text stays text");
    }
  }
}

}  // namespace

std::vector<std::string> seeds() {
  using Kind = Panel::Part::Kind;
  const Panel panel{"A lock",
                    {{{.text = "Turn it", .italic = true}, {.kind = Kind::lamp, .lit = true}},
                     {{.kind = Kind::picture, .file = "face.png", .height = 40},
                      {.kind = Kind::dial, .faces = {"a", "b"}, .index = 1},
                      {.kind = Kind::button, .text = "Open"}}}};
  const Dict cue{{"cue", to_value(Cue{.kind = Cue::Kind::sound, .name = "bell.ogg"})},
                 {"where", "client.py:9"}};
  return {write_json(sample_script), write_json(plain_menu()),
          to_json(Dict{{"cosmetics", sample_script.cosmetics},
                       {"cues", List{cue}},
                       {"panel", to_value(panel)},
                       {"uses", true},
                       {"input", "b"},
                       {"wake", 1.5}})};
}

void read(std::string_view bytes) {
  const Value result = parse_json(bytes);
  if (!result["hooks"].is_null()) return void(read_client_script(result));
  if (result["entries"].is_null()) return read_turn(result);
  require(std::ranges::count(read_menu(result).entries, "quit", &MenuOutline::Entry::screen) > 0,
          "every menu has a way out");
}

}  // namespace sheaf::fuzz
