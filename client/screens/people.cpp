// Friends, those who are here, those met of late and those ignored, and what can be done about each.
#include <algorithm>

#include "client/screens/screen.h"
#include "words/describing.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

using Standing = Contact::Standing;
using How = Relate::How;

const std::array<std::string, 4> people_tabs{"Friends", "Here", "Recent", "Ignored"};

std::string note_on(const Contact& contact) {
  if (contact.standing == Standing::friend_) return contact.place.empty() ? "Away" : contact.place;
  return contact.standing == Standing::asks ? "Asks to be your friend" : "You have asked";
}

class People final : public Screen {
 public:
  People(Surroundings around, std::string_view tab)
      : Screen(std::move(around)), tab_(tab == "recent" ? 2 : 0) {
    circle().ask(ListPeople{}, then([this](const Result<PeopleList>& list) { recent_ = list->people; }));
  }

 private:
  struct Listed {
    std::string name;
    std::string note;
  };

  void lay_out(Paper& paper) override {
    // Friends move about, and the shard tells only their Jabber clients unasked.
    if (ImGui::GetTime() > next_refresh_) {
      next_refresh_ = ImGui::GetTime() + 3;
      circle().catch_up([](const Result<void>& /*caught*/) {});
    }
    const auto foot = [&] {
      if (const auto name = entered(paper, "Befriend an avatar, or a Jabber address", name_draft_))
        befriend(*name);
    };
    book(
        paper, "people", ink::leather, [&] { leaf(paper, "People", [&] { list(paper); }, 72, foot); },
        [&] { last_leaf(paper, chosen_, [&] { show_chosen(paper); }); });
  }

  std::vector<Listed> listed() const {
    std::vector<Listed> all;
    const Stay* stay = player().stay();
    if (tab_ == 0) {
      std::vector<Contact> contacts = circle().news().contacts;
      std::ranges::stable_partition(contacts, [](const Contact& each) { return !each.place.empty(); });
      for (const Contact& contact : contacts) all.push_back({contact.name, note_on(contact)});
    } else if (tab_ == 1 && stay != nullptr) {
      for (const auto& [slot, other] : stay->others()) all.push_back({other.name()});
      for (const std::string& guest : stay->company().guests()) all.push_back({guest, "A guest from Jabber"});
    } else if (tab_ == 2 && stay != nullptr) {
      for (const Contact& met : recent_)
        all.push_back({met.name, time_ago(stay->time() - UnixTime(Seconds(met.met)))});
    } else if (tab_ == 3) {
      for (const std::string& name : circle().news().ignored) all.push_back({name});
    }
    return all;
  }

  void list(Paper& paper) {
    tabs(paper, people_tabs, tab_);
    rule(paper);
    const std::vector<Listed> all = listed();
    if (chosen_.empty() && !all.empty()) chosen_ = all[0].name;
    if (all.empty()) aside(paper, "Nobody, as yet.");
    for (const Listed& each : all) {
      if (!list_entry(paper, each.name, {one_line(each.name)}, one_line(each.note), each.name == chosen_))
        continue;
      chosen_ = each.name;
      is_reporting_ = false;
      forget_remark();
    }
    focus_first();
  }

  void befriend(const std::string& name) {
    circle().relate(How::befriend, name, then([this](const Result<Contact>& contact) {
                      tab_ = 0;
                      chosen_ = contact->name;
                      forget_remark();
                    }));
  }

  void show_chosen(Paper& paper) {
    if (chosen_.empty()) return aside(paper, "Friends see which age you are in, and you where they are.");
    const std::vector<Contact>& contacts = circle().news().contacts;
    const auto contact = std::ranges::find(contacts, chosen_, &Contact::name);
    const Standing standing = contact != contacts.end() ? contact->standing : Standing::none;
    Stay* stay = player().stay();
    const bool is_here = stay != nullptr && attempt([&] { stay->other(chosen_); });
    const bool is_guest =
        stay != nullptr && !is_here && std::ranges::count(stay->company().guests(), chosen_) > 0;
    aside(paper, is_here                      ? "Here with you"
                 : is_guest                   ? "A guest from Jabber"
                 : standing != Standing::none ? note_on(*contact)
                                              : "");
    const auto offer = [&](const char* label) {
      return list_entry(paper, label, {label, Face::italic, ink::blue}, "", false);
    };

    // A guest's nick is not a name by which the shard knows anyone.
    if (!is_guest) {
      if (offer("Write a letter")) write_to(chosen_);
      if (!is_here && offer("Invite here")) player().invite(chosen_, saying("They may now visit you here."));
      if (is_here && offer("Follow")) {
        stay->follow(chosen_);
        close();
      }
      if (standing == Standing::none && offer("Ask to be friends")) befriend(chosen_);
      if (standing == Standing::asks && offer("Agree to be friends")) befriend(chosen_);
      rule(paper);
      if (standing != Standing::none &&
          offer(standing == Standing::friend_ ? "End the friendship" : "Drop the request"))
        circle().relate(How::unfriend, chosen_, saying("That is done."));
      if (offer("Take back your invitations"))
        circle().relate(How::uninvite, chosen_, saying("They may no longer visit you."));
    }
    const bool is_ignored = circle().ignores(chosen_);
    if (offer(is_ignored ? "Stop ignoring" : "Ignore"))
      circle().relate(is_ignored ? How::unignore : How::ignore, chosen_,
                      saying(is_ignored ? "You will hear them again." : "They are not told."));
    is_reporting_ = is_reporting_ != offer("Report to the admins");
    if (!is_reporting_) return;
    if (const auto text = entered(paper, "What is wrong?", report_draft_)) {
      is_reporting_ = false;
      circle().ask(Complain{.about = chosen_, .text = *text}, saying("The admins have your report."));
    }
  }

  std::size_t tab_;
  std::vector<Contact> recent_;
  std::string chosen_;
  std::string name_draft_;
  std::string report_draft_;
  bool is_reporting_ = false;
  double next_refresh_ = 0;
};

}  // namespace

std::unique_ptr<Screen> open_people(Screen::Surroundings around, std::string_view tab) {
  return std::make_unique<People>(std::move(around), tab);
}

}  // namespace sheaf::client
