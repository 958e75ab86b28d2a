// All that waits for the player's yes or no.
#include "client/screens/screen.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

class Invitations final : public Screen {
 public:
  explicit Invitations(Surroundings around) : Screen(std::move(around)) {
    circle().ask(ListAges{}, then([this](const Result<AgeList>& shelf) { shared_ = shelf->shared; }));
  }

 private:
  using Choice = std::pair<const char*, std::function<void()>>;

  void lay_out(Paper& paper) override {
    book(
        paper, "invitations", ink::leather,
        [&] { leaf(paper, "Invitations", [&] { show_places(paper); }, 0, {}); },
        [&] { last_leaf(paper, "Requests", [&] { show_requests(paper); }); });
  }

  static void offer(Paper& paper, const std::string& words, const std::vector<Choice>& choices) {
    scope(words, [&] {
      paper.paragraph({one_line(words)});
      for (const auto& [label, take] : choices) {
        if (action(paper, label)) take();
        focus_first();
      }
      end_line();
      rule(paper);
    });
  }

  void show_places(Paper& paper) {
    if (shared_.empty()) aside(paper, "Nobody has asked you in.");
    for (const SharedPage& page : shared_) {
      offer(paper, fmt::format("{}, from {}", page.name, page.by),
            {{"Go there", [&] { player().visit(page.by, page.age, leaving()); }}});
    }
  }

  void show_requests(Paper& paper) {
    const News news = circle().news();
    bool is_any = false;
    for (const Contact& contact : news.contacts) {
      if (contact.standing != Contact::Standing::asks) continue;
      is_any = true;
      offer(paper, contact.name + " asks to be your friend.",
            {{"Agree",
              [&] { circle().relate(Relate::How::befriend, contact.name, saying("You are friends.")); }},
             {"Decline",
              [&] { circle().relate(Relate::How::unfriend, contact.name, saying("You have declined.")); }}});
    }
    for (const Group& group : news.groups) {
      if (!group.members.empty()) continue;
      is_any = true;
      const auto answer = [&](Regroup::How how, const char* outcome) {
        circle().regroup({.how = how, .group = group.name}, saying(outcome));
      };
      offer(paper, "You are asked to join " + group.name + ".",
            {{"Join", [&] { answer(Regroup::How::join, "You have joined."); }},
             {"Decline", [&] { answer(Regroup::How::leave, "You have declined."); }}});
    }
    if (!is_any) aside(paper, "None is waiting.");
  }

  std::vector<SharedPage> shared_;
};

}  // namespace

std::unique_ptr<Screen> open_invitations(Screen::Surroundings around) {
  return std::make_unique<Invitations>(std::move(around));
}

}  // namespace sheaf::client
