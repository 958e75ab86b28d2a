#include "client/screens/contents.h"

#include <algorithm>

#include "client/ui/widgets.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

bool contents_line(Paper& paper, int id, const UiPackage::Entry& entry, float height) {
  const Paper::Touch touch = paper.control(id, {ImGui::GetContentRegionAvail().x, height * paper.scale()});
  mark_spot(entry.label);
  focus_first();
  const bool is_lit = touch.hovered || touch.focused;
  const ImVec2 low = ImGui::GetItemRectMin();
  const auto at = [&](glm::vec2 point) {
    const ImVec2 offset = paper.pixels(point);
    return ImVec2(low.x + offset.x, low.y + offset.y);
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (is_lit) list.AddRectFilled(low, ImGui::GetItemRectMax(), ink::faded(ink::red, 0.07F));
  if (touch.focused) paper.mark_focus();
  if (entry.picture) {
    list.AddImage(entry.picture->texture(), at({40, 4}), at({32 + height, height - 4}), {0, 0}, {1, 1},
                  is_lit ? ink::red : ink::faint);
  }
  const Words label{one_line(entry.label), Face::body, is_lit ? ink::red : ink::black};
  paper.draw(list, at({52 + height, (height - paper.measure(label).y) / 2}), label);
  return touch.pressed;
}

}  // namespace

std::optional<UiPackage::Entry> show_contents(Paper& paper, const UiPackage& package) {
  const std::vector<UiPackage::Entry>& entries = package.entries();
  const std::size_t on_left = entries.size() / 2;
  const float height =
      std::clamp((book_page_height(paper) - 80) / static_cast<float>(on_left + 1) - 6, 30.0F, 54.0F);
  std::optional<UiPackage::Entry> chosen;
  const auto list = [&](std::size_t from, std::size_t to) {
    for (std::size_t index = from; index < to; ++index) {
      if (contents_line(paper, static_cast<int>(index), entries[index], height)) chosen = entries[index];
    }
  };
  const auto left = [&] {
    paper.heading(one_line(package.title()));
    list(0, on_left);
  };
  const auto right = [&] {
    paper.heading(" ");
    list(on_left, entries.size());
  };
  book(paper, "contents", ink::leather, left, right);
  return chosen;
}

}  // namespace sheaf::client
