#include "client/play/menus.h"

#include "client/screens/contents.h"

namespace sheaf::client {

Menus::Menus(Player& player, Talk& talk, Paper& paper) : player_(player), talk_(talk), paper_(paper) {
  offer("menu", [this] {
    return [this](Paper& /*paper*/) {
      show_main_menu();
      return true;
    };
  });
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
  package_.close_page();
}

void Menus::advance(Outlook& outlook) {
  const Stay* stay = player_.stay();
  if (stay == nullptr) return;
  if (std::exchange(asked_in_, stay->ticket().instance) != stay->ticket().instance) {
    player_.circle().ask(FindUi{}, [this](const Result<UiAddress>& address) {
      if (address) package_.offer(*address);
    });
  }
  package_.advance({player_.avatar(), stay->ticket().name, stay->calendar().date(stay->time()).hour});
  if (const std::optional<FileReader> read = package_.take_new_avatar()) {
    if (const auto drawn = attempt([&] { outlook.take_avatars_from(*read); }); !drawn)
      package_.fall_back(drawn.error());
  }
  if (const auto notice = package_.take_notice()) talk_.note(Chat::Line::Kind::refusal, *notice);
  if (const std::string screen = package_.take_screen(); !screen.empty()) open(screen);
}

void Menus::show_main_menu() {
  if (package_.show_page()) return;
  const std::optional<UiPackage::Entry> chosen = show_contents(paper_, package_);
  if (chosen) chosen->screen.empty() ? package_.open_page(chosen->page) : open(chosen->screen);
}

void Menus::show_date() const {
  const Stay* stay = player_.stay();
  if (stay == nullptr) return;
  const Date date = stay->calendar().date(stay->time());
  const double days = player_.time_played() / stay->calendar().day_length();
  paper_.tag({paper_.screen().x / 2, 6}, {0.5F, 0},
             {{fmt::format("{:02}:{:02}", date.hour, date.minute), Face::small, ink::red},
              {fmt::format("  Day {}, in the {} of {}, a year of the {}  ", date.day, date.season, date.year,
                           date.year_name),
               Face::small},
              {fmt::format("{:.1f} days played", days), Face::small, ink::blue}});
}

void Menus::show() {
  // Held, since what a screen does may open another.
  const std::shared_ptr<Shown> screen = current_;
  if (!screen) return;
  if (tried_on() == nullptr) paper_.veil(0.4F);
  if (!(*screen)(paper_) && current_ == screen) close();
  show_date();
}

}  // namespace sheaf::client
