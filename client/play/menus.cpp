#include "client/play/menus.h"

namespace sheaf::client {

Menus::Menus(Player& player, Talk& talk) : player_(player), talk_(talk) {
  offer("bookshelf", [this] { return shown(open_bookshelf(around())); });
  offer("friends", [this] { return shown(open_people(around(), "friends")); });
  offer("recent", [this] { return shown(open_people(around(), "recent")); });
  offer("groups", [this] { return shown(open_groups(around())); });
  offer("invitations", [this] { return shown(open_invitations(around())); });
  offer("journals", [this] { return shown(open_journals(around(), readings().all())); });
  offer("wardrobe", [this] {
    tried_on_.clear();
    return shown(open_wardrobe(around(), tried_on_));
  });
  offer("home", [this] {
    player_.link_home(talk_.noting_refusal());
    return nullptr;
  });
}

Screen::Surroundings Menus::around() {
  return {player_, vignettes_, [this](const std::string& name) { talk_.chat().open_with(name); },
          talk_.noting_refusal()};
}

Menus::Shown Menus::shown(std::unique_ptr<Screen> screen) {
  return [screen = std::shared_ptr(std::move(screen))](Paper& paper) { return screen->show(paper); };
}

void Menus::offer(const std::string& name, std::function<Shown()> open) {
  openers_.insert_or_assign(name, std::move(open));
}

void Menus::put_up(const std::string& name, Shown screen) {
  if (!screen) return close();
  talk_.chat().close();
  name_ = name;
  current_ = std::make_shared<Shown>(std::move(screen));
}

void Menus::open(const std::string& name) {
  if (openers_.contains(name)) talk_.noting_refusal()(attempt([&] { put_up(name, openers_.at(name)()); }));
}

void Menus::open_book(BookInHand book) {
  put_up("book", shown(open_linking_book(around(), std::move(book))));
}

void Menus::read(const Journal& journal) {
  put_up("journal", shown(open_journal(around(), journal)));
  talk_.noting_refusal()(attempt([&] { readings().keep(journal); }));
}

void Menus::close() {
  name_.clear();
  current_.reset();
}

void Menus::show_date(Paper& paper) const {
  const Stay* stay = player_.stay();
  if (stay == nullptr) return;
  const Date date = stay->calendar().date(stay->time());
  const double days = player_.time_played() / stay->calendar().day_length();
  paper.tag({paper.screen().x / 2, 6}, {0.5F, 0},
            {{fmt::format("{:02}:{:02}", date.hour, date.minute), Face::small, ink::red},
             {fmt::format("  Day {} of {}, in the {} of a year of the {}  ", date.day, date.year, date.season,
                          date.year_name),
              Face::small},
             {fmt::format("{:.1f} days played", days), Face::small, ink::blue}});
}

void Menus::show(Paper& paper) {
  // Held, since what a screen does may open another.
  const std::shared_ptr<Shown> screen = current_;
  if (!screen) return;
  if (tried_on() == nullptr) paper.veil(0.4F);
  if (!(*screen)(paper) && current_ == screen) close();
  show_date(paper);
}

}  // namespace sheaf::client
