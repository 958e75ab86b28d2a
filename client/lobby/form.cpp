#include "client/lobby/form.h"

#include <imgui_internal.h>

namespace sheaf::client {

void Form::begin() {
  is_first_frame_ = std::exchange(is_starting_, false);
  if (!is_first_frame_) return;
  wanted_.reset();
  next_.reset();
  ImGui::ClearActiveID();
  ImGui::GetCurrentContext()->NavId = 0;
}

bool Form::fields(Paper& paper, const std::vector<Field>& fields) {
  if (is_first_frame_) {
    const auto gap = std::ranges::find_if(fields, [](const Field& field) { return field.text.empty(); });
    wanted_ = gap != fields.end() ? gap - fields.begin() : fields.size() - 1;
  }
  bool is_sent = false;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Field& field = fields[index];
    const ImGuiInputTextFlags flags = field.is_secret ? ImGuiInputTextFlags_Password : 0;
    paper.paragraph({field.label, Face::small, ink::faint});
    const bool is_entered = wanted_ == index ? paper.focused_field(field.label, field.text, flags)
                                             : paper.field(field.label, field.text, flags);
    if (ImGui::IsItemActive() && wanted_ == index) wanted_.reset();
    mark_spot(field.label);
    if (is_entered) {
      is_sent = index + 1 == fields.size();
      next_ = is_sent ? index : index + 1;
    }
  }
  if (next_ && !ImGui::IsKeyPressedMap(ImGuiKey_Enter) && !ImGui::IsKeyPressedMap(ImGuiKey_KeyPadEnter))
    wanted_ = std::exchange(next_, std::nullopt);
  paper.gap(2);
  return is_sent;
}

bool form_button(Paper& paper, const std::string& label, Paper::Button kind) {
  bool is_pressed = false;
  scope(label, [&] { is_pressed = paper.button(0, label, kind); });
  mark_spot(label);
  return is_pressed;
}

}  // namespace sheaf::client
