#include "client/play/screen_log.h"

#include <fcntl.h>

#include "client/ui/widgets.h"

namespace sheaf::client {

ScreenLog::ScreenLog(const Path& path) : file_(open_file(path, O_WRONLY | O_CREAT | O_APPEND)) {}

void ScreenLog::write(const Outlook& outlook, const Situation& situation, const Chat& chat, glm::ivec2 window,
                      Dict facts) {
  const auto locate = [&](Dict& places, const std::string& name, Vec3 point) {
    if (const std::optional<Vec2> place = outlook.seen_at(point, 0.5)) {
      const glm::ivec2 pixel = *place * Vec2(window);
      places[name] = List{pixel.x, pixel.y};
    }
  };
  Dict things;
  for (const Situation::Usable& thing : situation.things) locate(things, thing.name, thing.centre);
  Dict players;
  for (const Crowd::Member& other : situation.others)
    locate(players, other.name, other.pose.position + Vec3(0, 1.1, 0));
  List lines;
  for (const Chat::Line& line : chat.lines())
    lines.emplace_back(line.from.empty() ? line.text : line.from + ": " + line.text);
  const Vec3 position = situation.self.pose.position;
  facts.merge(Dict{{"in_view", outlook.darkness() == 0},
                   {"in_dark", outlook.darkness() == 1},
                   {"scenery_moves", outlook.scenery_moves()},
                   {"position", List{position.x, position.y, position.z}},
                   {"heading", outlook.eye().heading},
                   {"state", situation.state},
                   {"things", things},
                   {"players", players},
                   {"chat", lines},
                   {"typing", chat.typing()},
                   {"writing_to", chat.correspondent()}});
  write(std::move(facts));
}

void ScreenLog::write(Dict facts) {
  Dict spots;
  for (const Spot& spot : take_spots()) {
    spots.emplace(spot.label, List{std::lround(spot.centre.x), std::lround(spot.centre.y)});
    if (spot.has_focus) facts["focus"] = spot.label;
  }
  facts["writing"] = ImGui::GetIO().WantTextInput;
  if (const ImVec2 pointer = ImGui::GetMousePos(); ImGui::IsMousePosValid())
    facts["pointer"] = List{std::lround(pointer.x), std::lround(pointer.y)};
  facts["spots"] = std::move(spots);
  std::string line = to_json(facts) + '\n';
  if (line != last_) write_all(file_, line);
  last_ = std::move(line);
}

}  // namespace sheaf::client
