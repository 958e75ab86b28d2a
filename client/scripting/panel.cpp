#include "client/scripting/panel.h"

#include "world/fields.h"
#include "world/text.h"

namespace sheaf::client {

std::string Panel::letters() const {
  std::string all = title;
  for (const std::vector<Part>& row : rows) {
    for (const Part& part : row) all += fmt::format("{}{}", part.text, fmt::join(part.faces, ""));
  }
  return all;
}

Panel PanelReader::read(const Value& described) {
  auto panel = from_value<Panel>(described);
  panel.title = one_line(panel.title);
  std::size_t parts = 0;
  for (std::vector<Panel::Part>& row : panel.rows) {
    if (row.empty() || row.size() > limits::panel_row_parts) {
      fail("a row must have from 1 to {} parts", limits::panel_row_parts);
    }
    parts += row.size();
    if (parts > limits::panel_parts) fail("a panel may have at most {} parts", limits::panel_parts);
    for (Panel::Part& part : row) finish(part);
  }
  if (count_characters(panel.letters()) > limits::panel_characters) {
    fail("a panel may have at most {} characters", limits::panel_characters);
  }
  // A longer one could push the button that closes the panel off the screen.
  if (count_characters(panel.title) > 60) fail("a panel's title may have at most 60 characters");
  return panel;
}

void PanelReader::finish(Panel::Part& part) {
  using Kind = Panel::Part::Kind;
  part.text = part.kind == Kind::text ? clean_text(part.text) : one_line(part.text);
  for (std::string& face : part.faces) face = one_line(face);
  if (part.faces.size() > limits::dial_faces) fail("a dial may have at most {} faces", limits::dial_faces);
  if (part.kind == Kind::dial && part.index >= part.faces.size()) fail("a dial is at a face that it lacks");
  if (part.kind != Kind::picture) return;
  part.height = std::clamp(part.height, 8.0, 440.0);
  part.pixels = picture(part.file);
}

std::shared_ptr<const Pixels> PanelReader::picture(const std::string& name) {
  const std::string path = find_file(*files_, name);
  if (const auto found = pictures_.find(path); found != pictures_.end()) return found->second;
  return at_place(path, [&] {
    const std::string bytes = read_named(*files_, path, limits::panel_picture_bytes);
    const glm::ivec2 size = measure_image(bytes);
    if (std::max(size.x, size.y) > limits::panel_picture_side) {
      fail("a panel's picture may be at most {0} by {0}", limits::panel_picture_side);
    }
    picture_bytes_ += sizeof(glm::u8vec4) * size.x * size.y;
    if (picture_bytes_ > limits::panel_picture_bytes) {
      fail("the panels' pictures unpack to more than {} MiB", limits::panel_picture_bytes / limits::mib);
    }
    return pictures_[path] = std::make_shared<const Pixels>(decode_image(bytes));
  });
}

}  // namespace sheaf::client
