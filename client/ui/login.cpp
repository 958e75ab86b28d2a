#include "client/ui/login.h"

#include <utility>

namespace sheaf::client {

bool LoginPage::show(Paper& paper) {
  bool asked = false;
  paper.veil(1);
  paper.page("login", 480, [&] {
    paper.centred({"Sheaf", Face::title});
    paper.centred({"Every book is a way to somewhere.", Face::italic, ink::faint});
    paper.gap(2);
    paper.heading("");
    const std::string* first_gap = address.empty() ? &address : account.empty() ? &account : &password;
    const auto field = [&](const char* label, std::string& text, ImGuiInputTextFlags flags) {
      paper.paragraph({label, Face::small, ink::faint});
      if (&text == first_gap && !std::exchange(focused, true)) ImGui::SetKeyboardFocusHere();
      asked = paper.field(label, text, flags) || asked;
      paper.gap(2);
    };
    field("Address of the shard", address, 0);
    field("Account", account, 0);
    field("Password", password, ImGuiInputTextFlags_Password);
    paper.gap(4);
    asked = paper.button(0, waiting ? "Knocking…" : "Enter") || asked;
    if (!failure.empty()) paper.centred({failure, Face::italic, ink::red});
  });
  if (!asked || waiting) return false;
  focused = false;
  failure = complete() ? "" : "Fill in all three lines.";
  return complete();
}

}  // namespace sheaf::client
