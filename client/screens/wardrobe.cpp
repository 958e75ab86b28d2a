// The player's looks, on a strip beside their avatar.
#include <algorithm>

#include "client/screens/screen.h"
#include "words/describing.h"
#include "words/interpreting.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

class Dressing final : public Screen {
 public:
  Dressing(Surroundings around, Dict& tried_on) : Screen(std::move(around)), tried_on_(tried_on) {
    player().dress({}, then([this](const Result<Wardrobe>& wardrobe) { parts_ = wardrobe->parts; }));
  }

 private:
  void lay_out(Paper& paper) override {
    constexpr float width = 380;
    const float height = std::min(paper.screen().y - 110, 610.0F);
    paper.strip("wardrobe", {paper.screen().x - width - 40, (paper.screen().y - height) / 2 + 14}, width,
                [&] {
                  pane(paper, "wardrobe", height, [&] {
                    paper.gap(8);
                    leaf(paper, "Wardrobe", [&] { show_parts(paper); }, 88, [&] { show_ways_out(paper); });
                  });
                });
  }

  void show_parts(Paper& paper) {
    for (Wardrobe::Part& part : parts_) {
      if (part.choices.empty()) continue;
      std::vector<std::string> words(part.choices.size());
      std::ranges::transform(part.choices, words.begin(),
                             [](const std::string& each) { return one_line(spoken(each)); });
      std::size_t chosen =
          (std::ranges::find(part.choices, part.worn) - part.choices.begin()) % part.choices.size();
      std::string label = as_sentence(one_line(spoken(part.name)));
      if (label.ends_with('.')) label.pop_back();
      if (chooser(paper, label, words, chosen)) tried_on_[part.name] = part.worn = part.choices[chosen];
      focus_first();
    }
  }

  void show_ways_out(Paper& paper) {
    if (paper.button(1, "Wear this")) {
      player().dress(tried_on_, [done = leaving()](const Result<Wardrobe>& worn) {
        done(worn.map([](const auto&) {}));
      });
    }
    mark_spot("Wear this");
    if (paper.button(0, "Stay as you were", Paper::Button::quiet)) close();
  }

  Dict& tried_on_;
  std::vector<Wardrobe::Part> parts_;
};

}  // namespace

std::unique_ptr<Screen> open_wardrobe(Screen::Surroundings around, Dict& tried_on) {
  return std::make_unique<Dressing>(std::move(around), tried_on);
}

}  // namespace sheaf::client
