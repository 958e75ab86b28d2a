#include <algorithm>

#include "client/screens/screen.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

class Groups final : public Screen {
 public:
  using Screen::Screen;

 private:
  void lay_out(Paper& paper) override {
    const std::vector<Group> groups = circle().news().groups;
    auto chosen = std::ranges::find(groups, chosen_, &Group::name);
    if (chosen == groups.end()) chosen = groups.begin();
    const auto list = [&] {
      if (groups.empty()) aside(paper, "You are in none.");
      for (const Group& group : groups) {
        const std::string note =
            group.members.empty() ? "You are invited" : std::to_string(group.members.size());
        if (list_entry(paper, group.name, {one_line(group.name)}, note, &group == &*chosen))
          chosen_ = group.name;
        if (&group == &*chosen) focus_first();
      }
    };
    const auto foot = [&] {
      const auto name = entered(paper, "Start a group named", name_draft_);
      focus_first();
      if (!name) return;
      chosen_.clear();
      circle().regroup({.group = *name}, saying("Now invite others to it."));
    };
    const auto about = [&] {
      chosen != groups.end()
          ? show_group(paper, *chosen)
          : aside(paper, "A group has its own letters, and its own instance of some ages.");
    };
    book(
        paper, "groups", ink::leather, [&] { leaf(paper, "Groups", list, 72, foot); },
        [&] { last_leaf(paper, chosen != groups.end() ? chosen->name : "", about); });
  }

  void show_group(Paper& paper, const Group& group) {
    using How = Regroup::How;
    const auto change = [&](How how, const std::string& other, const char* outcome) {
      circle().regroup({.how = how, .group = group.name, .other = other}, saying(outcome));
    };
    const bool has_joined = !group.members.empty();
    if (action(paper, has_joined ? "Write to all" : "Join"))
      has_joined ? write_to(group.name) : change(How::join, "", "You have joined.");
    if (action(paper, has_joined ? "Leave" : "Decline")) change(How::leave, "", "That is done.");
    end_line();
    if (!has_joined) return;
    if (const auto name = entered(paper, "Invite", invite_draft_))
      change(How::invite, *name, "They are invited.");
    paper.gap(4);
    const auto add = [&](const std::string& name, const char* note) {
      const auto remove = [&] {
        if (group.members[0] != player().avatar() || name == player().avatar()) return;
        if (action(paper, "Remove")) change(How::remove, name, "They are no longer in it.");
        end_line();
      };
      row(paper, name, {{0, [&] { paper.paragraph({one_line(name) + note}); }}, {84, remove}});
    };
    for (const std::string& name : group.members) add(name, name == group.members[0] ? ", who leads" : "");
    for (const std::string& name : group.invited) add(name, ", invited");
  }

  std::string chosen_;
  std::string name_draft_;
  std::string invite_draft_;
};

}  // namespace

std::unique_ptr<Screen> open_groups(Screen::Surroundings around) {
  return std::make_unique<Groups>(std::move(around));
}

}  // namespace sheaf::client
