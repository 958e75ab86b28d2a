// The pages on the player's shelf, and the linking books that lie in ages.
#include <algorithm>

#include "client/screens/screen.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

/// A screen that asks what is on the shelf.
class Shelved : public Screen {
 public:
  explicit Shelved(Surroundings around) : Screen(std::move(around)) {
    circle().ask(ListAges{}, then([this](const Result<AgeList>& shelf) { shelf_ = *shelf; }));
  }

 protected:
  const std::optional<AgeList>& shelf() const { return shelf_; }

  const Picture* picture_of(const AgeUri& uri) const {
    if (!shelf_) return nullptr;
    const auto age = std::ranges::find(shelf_->ages, uri, &Release::uri);
    return age != shelf_->ages.end() ? vignettes().at(shelf_->pictures + age->package.text) : nullptr;
  }

 private:
  std::optional<AgeList> shelf_;
};

class Bookshelf final : public Shelved {
 public:
  using Shelved::Shelved;

 private:
  void lay_out(Paper& paper) override {
    if (!shelf()) return paper.page("waiting", 360, [&] { last_leaf(paper, "Bookshelf", [] {}); });
    book(
        paper, "bookshelf", ink::leather, [&] { leaf(paper, "Bookshelf", [&] { list(paper); }, 0, {}); },
        [&] {
          const std::size_t ages = shelf()->ages.size();
          if (chosen_ < ages) return show_age(paper, shelf()->ages[chosen_]);
          if (chosen_ - ages < shelf()->shared.size())
            return show_shared(paper, shelf()->shared[chosen_ - ages]);
          last_leaf(paper, "", [&] { aside(paper, "This shard lists no ages."); });
        });
  }

  void list(Paper& paper) {
    std::size_t index = 0;
    const auto add = [&](const std::string& name, const std::string& note) {
      const bool is_pressed =
          list_entry(paper, std::to_string(index), {one_line(name)}, one_line(note), index == chosen_);
      if (index == chosen_) focus_first();
      if (is_pressed && std::exchange(chosen_, index) != index) {
        is_resetting_ = false;
        forget_remark();
      }
      ++index;
    };
    for (const Release& age : shelf()->ages)
      add(age.name, age.instancing == Instancing::personal ? "" : name_of(age.instancing));
    if (!shelf()->shared.empty()) rule(paper);
    for (const SharedPage& page : shelf()->shared) add(page.name, "from " + page.by);
  }

  void show_age(Paper& paper, const Release& age) {
    last_leaf(paper, age.name, [&] {
      if (is_resetting_) return confirm_reset(paper, age);
      if (linking_picture(paper, picture_of(age.uri))) player().link(age.uri, leaving());
      aside(paper, "Touch the picture to link.");
      if (age.instancing == Instancing::public_) return;
      for (const Group& group : circle().news().groups) {
        if (age.instancing == Instancing::group && !group.members.empty() &&
            action(paper, "Link with " + one_line(group.name)))
          player().link(age.uri, leaving(), group.name);
      }
      is_resetting_ = action(paper, "Start it afresh");
      end_line();
      if (const auto name = entered(paper, "Share a page to your own with", draft_))
        circle().ask(Invite{.guest = *name, .age = age.uri}, saying("The page is on their shelf."));
    });
  }

  void confirm_reset(Paper& paper, const Release& age) {
    paper.paragraph({"This undoes all that has been done in your instance, and sends everyone in it home."});
    paper.gap(8);
    is_resetting_ = !action(paper, "Leave it as it is");
    if (action(paper, "Start it afresh, for good")) {
      is_resetting_ = false;
      circle().ask(Reset{.age = age.uri}, saying("It is as it was at the start."));
    }
    end_line();
  }

  void show_shared(Paper& paper, const SharedPage& page) {
    last_leaf(paper, page.name, [&] {
      if (linking_picture(paper, picture_of(page.age))) player().visit(page.by, page.age, leaving());
      aside(paper, fmt::format("This page leads to where {} asked you.", one_line(page.by)));
    });
  }

  std::size_t chosen_ = 0;
  bool is_resetting_ = false;
  std::string draft_;
};

class LinkingBook final : public Shelved {
 public:
  LinkingBook(Surroundings around, BookInHand in_hand)
      : Shelved(std::move(around)), book_(std::move(in_hand)) {}

 private:
  void lay_out(Paper& paper) override {
    Stay* stay = player().stay();
    if (stay == nullptr) return close();
    const auto words = [&] {
      paper.gap(100);
      paper.heading(book_.title);
      paper.centred({book_.about, Face::italic});
      paper.gap(16);
      if (book_.thing.pageless) return aside(paper, "It has no page to spare.");
      const Thing* thing = stay->layout().thing(book_.thing.name);
      if (paper.button(1, "Lift a page for your shelf", Paper::Button::quiet) && thing != nullptr)
        stay->lift(*thing, saying("The page is on your shelf."));
      mark_spot("lift");
    };
    const auto panel = [&] {
      paper.gap(70);
      const AgeUri uri = split_link(book_.thing.link).first;
      if (linking_picture(paper, book_.picture.empty() ? picture_of(uri)
                                                       : vignettes().in(stay->package(), book_.picture))) {
        close();
        book_.link();
      }
      focus_first();
      aside(paper, "Touch the picture to link.");
    };
    book(paper, "linking", ink::leather, words, [&] { last_leaf(paper, "", panel); });
  }

  BookInHand book_;
};

}  // namespace

std::unique_ptr<Screen> open_bookshelf(Screen::Surroundings around) {
  return std::make_unique<Bookshelf>(std::move(around));
}

std::unique_ptr<Screen> open_linking_book(Screen::Surroundings around, BookInHand book) {
  return std::make_unique<LinkingBook>(std::move(around), std::move(book));
}

}  // namespace sheaf::client
