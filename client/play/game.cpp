#include "client/play/game.h"

#include <algorithm>
#include <cmath>

#include "world/text.h"
#include "world/things.h"

namespace sheaf::client {
namespace {

using Command = Wishes::Command;
using Kind = Chat::Line::Kind;

/// The `picture` extra of a node.
std::string picture_of(const Scenery* scenery, const std::string& name) {
  if (scenery == nullptr) return "";
  const auto node = std::ranges::find(scenery->scene().nodes, name, &Scene::Node::name);
  for (const auto& [key, value] : node != scenery->scene().nodes.end() ? node->extras : Dict()) {
    if (folded(trimmed(key)) == "picture") return std::string(trimmed(to_display(value)));
  }
  return "";
}

}  // namespace

Game::Game(Player& player, Obey obey, Outlook& outlook, Soundtrack& soundtrack, Paper& paper)
    : player_(player),
      outlook_(outlook),
      soundtrack_(soundtrack),
      paper_(paper),
      script_({.play = [this](const Cue& cue) { present({cue}); },
               .use = std::bind_front(&Game::use, this),
               .stopped = std::bind_front(&Game::lose_script, this)}),
      talk_(player, std::move(obey)) {}

Controls::Mode Game::mode() const {
  if (talk_.chat().typing() || ImGui::GetIO().WantTextInput || (page_ && page_->answer))
    return Controls::Mode::typing;
  return is_covered() ? Controls::Mode::screen : Controls::Mode::playing;
}

void Game::frame(const Wishes& wishes, Instant now, Seconds elapsed) {
  now_ = now;
  talk_.keep_time(now);
  const bool was_covered = is_covered();
  steer(wishes, elapsed);
  for (const Command command : wishes.commands) {
    // Only now is it known whether a pointer that has just moved is on the page.
    if (command != Command::click || (was_covered && !ImGui::GetIO().WantCaptureMouse)) carry_out(command);
  }
  if (page_ && wishes.choice && *wishes.choice < page_->choices.size()) {
    std::exchange(page_, std::nullopt)->choices[*wishes.choice].take();
  }
  observe();
  menus_.advance(outlook_);
  for (const Line& line : player_.take_lines()) present(line);
  // A question waits for whatever else is being read.
  const Stay* stay = player_.stay();
  if (stay != nullptr && !page_ && menus_.name().empty() && asked_ != stay->own().question) {
    asked_ = stay->own().question;
    if (asked_) ask(*asked_);
  }
  if (const auto shown = attempt([&] { outlook_.advance(situation_, elapsed); }); !shown) {
    talk_.note(Kind::refusal, fmt::format("This age cannot be drawn: {}. Press {} to link home.",
                                          one_line(shown.error()), wishes.keys.of(Deed::home)));
  }
  soundtrack_.advance(situation_, outlook_, elapsed);
  for (const std::string& cause : soundtrack_.take_refusals())
    talk_.note(Kind::refusal, "Cannot play " + cause);
  outlook_.draw();
  const bool is_in_menu = !menus_.name().empty();
  if (!is_in_menu || outlook_.darkness() > 0 || !situation_.trouble.empty())
    cues_.show(paper_, outlook_, situation_, wishes, steering_.mark(), elapsed);
  soundtrack_.show_captions(paper_, is_covered());
  if (!is_in_menu) talk_.show(paper_);
  if (!page_) is_in_menu ? menus_.show() : close_up_.show(paper_);
  // Taken out while it is shown, since what a choice does may open another.
  if (std::optional<Page> page = std::exchange(page_, std::nullopt); page && page->show(paper_))
    page_ = std::move(page);
}

void Game::present(const Line& line) {
  switch (line.kind) {
    case Cue::Kind::line:
      return talk_.hear(line);
    case Cue::Kind::page:
      page_ = Page{line.title, line.text};
      if (line.name.empty() || !package_) return;
      return talk_.noting_refusal()(attempt(
          [&] { page_->picture = std::make_shared<Picture>(decode_image(package_->read(line.name))); }));
    case Cue::Kind::sound:
      return soundtrack_.play(line);
    case Cue::Kind::animation:
      return outlook_.play_animation(line.name);
  }
}

void Game::lose_script(const std::string& cause, const std::string& panel) {
  talk_.note(Kind::refusal,
             fmt::format("This age's script was stopped, and you can play on without it ({}).", cause));
  const Thing* thing = package_->layout().thing(panel);
  if (thing != nullptr && !thing->input.empty()) ask_for_input(*thing);
}

void Game::ask(const Question& question) {
  page_ = Page{.text = clean_text(question.text)};
  for (std::size_t number = 1; const std::string& choice : question.choices) {
    page_->choices.push_back({one_line(choice), [this, number = number++] {
                                if (Stay* stay = player_.stay()) stay->choose(number, talk_.noting_refusal());
                              }});
  }
}

void Game::observe() {
  const Stay* stay = player_.stay();
  situation_.linking = stay == nullptr || player_.is_linking();
  situation_.trouble = player_.trouble();
  situation_.reconnecting = stay != nullptr && stay->phase() != Stay::Phase::dismissed;
  close_up_.watch(situation_.linking ? nullptr : stay);
  if (stay == nullptr) return;
  if (stay->package() != package_ || stay->ticket().instance != instance_) {
    package_ = stay->package();
    const bool in_place = std::exchange(instance_, stay->ticket().instance) == stay->ticket().instance;
    const std::shared_ptr<const Files> files(package_, &package_->files());
    const auto read = [package = package_, listen = soundtrack_.go_to(files)] {
      Scene scene = package->read_scene();
      listen(scene);
      return scene;
    };
    script_.start(files);
    outlook_.go_to(read, in_place);
    if (!in_place) cues_.announce(stay->ticket().name);
    page_.reset();
    if (menus_.name() == "book") menus_.close();
  }
  situation_.observe(*stay, player_.avatar(), now_);
  steering_.show_seated(*stay, situation_);
  situation_.state.insert(script_.cosmetics().begin(), script_.cosmetics().end());
  for (Person& other : situation_.others) talk_.animate(other);
  talk_.animate(situation_.self);
  situation_.admires = menus_.tried_on() != nullptr;
  for (const auto& [part, choice] : situation_.admires ? *menus_.tried_on() : Dict())
    situation_.self.looks[part] = choice;
  script_.advance(
      {stay->state(), stay->calendar().date(stay->time()), stay->cosmetic_region(), stay->is_waiting()},
      now_);
}

void Game::steer(const Wishes& wishes, Seconds elapsed) {
  Stay* stay = player_.stay();
  const Steering::Outcome outcome = steering_.advance(wishes, stay, situation_, is_covered(), elapsed);
  if (outcome.moves) {
    ++errand_;
    page_.reset();
  }
  if (outcome.thing == nullptr) return;
  if (!outcome.lifts) return handle(*stay, *outcome.thing);
  stay->lift(*outcome.thing, [this, done = new_errand()](const Result<void>& lifted) {
    lifted ? talk_.note(Kind::answer, "The page is on your shelf.") : done(lifted);
  });
}

void Game::carry_out(Command command) {
  switch (command) {
    case Command::click:
      return uncover();
    case Command::chat:
    case Command::chat_command:
      page_.reset();
      return talk_.chat().open(command == Command::chat ? "" : "/");
    case Command::older_lines:
      return talk_.chat().scroll(5);
    case Command::newer_lines:
      return talk_.chat().scroll(-5);
    case Command::close:
      talk_.chat().close();
      return uncover();
    case Command::library:
      return switch_menu("bookshelf");
    case Command::menu:
      return switch_menu("menu");
    case Command::friends:
      return switch_menu("friends");
    case Command::home:
      ++errand_;
      return player_.link_home(talk_.noting_refusal());
    case Command::jumping:
      return talk_.note(Kind::answer, steering_.pace() == Stay::Pace::jump
                                          ? "A click now takes you there at once."
                                          : "A click now runs there.");
    case Command::keys:
      return cues_.switch_keys();
    default:
      return;
  }
}

void Game::handle(Stay& stay, const Thing& thing) {
  if (script_.has_panel(thing.name)) {
    talk_.chat().close();
    situation_.attention = bounds_of(stay.floor(), thing).centre();
    return close_up_.approach(stay, thing, steering_.pace(), new_errand());
  }
  if (!thing.link.empty() && thing.input.empty()) return open_book(stay, thing);
  thing.input.empty() ? use(thing.name, std::nullopt) : ask_for_input(thing);
}

void Game::ask_for_input(const Thing& thing) {
  Page page{.title = label_of(thing, situation_.state), .text = fill_in(thing.about, situation_.state)};
  for (const std::string& choice : choices_of(thing)) {
    page.choices.push_back({choice, [this, name = thing.name, choice] { use(name, choice); }});
  }
  if (page.choices.empty())
    page.answer = [this, name = thing.name](const std::string& text) { use(name, text); };
  page.wants_number = thing.input == "number";
  talk_.chat().close();
  page_ = std::move(page);
}

void Game::use(const std::string& name, std::optional<std::string> input) {
  const auto thing = std::ranges::find(situation_.things, name, &Situation::Usable::name);
  if (thing == situation_.things.end()) return talk_.note(Kind::refusal, "That is no longer there.");
  situation_.attention = thing->centre;
  situation_.destination.reset();
  if (Stay* stay = player_.stay(); stay != nullptr && steering_.pace() == Stay::Pace::jump) {
    stay->go(name, [](const Result<void>&) {}, steering_.pace());
  }
  player_.use(name, std::move(input), [this, name, title = thing->label, done = new_errand()](auto text) {
    if (!text) return done(failure(text.error()));
    script_.hear_of_use(name);
    const Stay* here = player_.stay();
    const Thing* used = here != nullptr ? here->layout().thing(name) : nullptr;
    if (used != nullptr && used->is_shelf) menus_.open("bookshelf");
    if (used != nullptr && *text) menus_.read({here->ticket().name, title, **text});
  });
}

void Game::open_book(Stay& stay, const Thing& book) {
  const BookInHand in_hand{book, label_of(book, stay.state()), fill_in(book.about, stay.state()),
                           picture_of(outlook_.scenery(), book.name),
                           [this, name = book.name] { use(name, std::nullopt); }};
  situation_.attention = bounds_of(stay.floor(), book).centre();
  if (can_reach(stay.floor(), book, stay.footing())) return menus_.open_book(in_hand);
  stay.go(
      book.name,
      [this, in_hand, done = new_errand()](const Result<void>& there) {
        there ? menus_.open_book(in_hand) : done(there);
      },
      steering_.pace());
}

void Game::uncover() {
  if (page_) return page_.reset();
  menus_.name().empty() ? script_.close_panel() : menus_.close();
}

Done Game::new_errand() {
  return [this, errand = ++errand_](const Result<void>& result) {
    if (!result && errand == errand_) talk_.note(Kind::refusal, result.error());
  };
}

void Game::describe(ScreenLog& log, glm::ivec2 window, Dict facts) const {
  const Stay* stay = player_.stay();
  facts.merge(Dict{
      {"avatar", player_.avatar()},
      {"age", stay != nullptr ? stay->ticket().age.text : ""},
      {"busy", stay == nullptr || stay->has_errand() || stay->is_waiting() || outlook_.between_ages()},
      {"panel", page_ ? Value() : close_up_.describe()},
      {"script_busy", script_.is_behind()},
      {"captions", soundtrack_.captions()},
      {"screen", menus_.name()},
      {"looks", situation_.self.looks},
      {"pointed", steering_.mark().by_pointer ? steering_.mark().thing : ""},
      {"marked", steering_.mark().thing},
      {"page", page_ && page_->has_settled() ? (page_->title.empty() ? page_->text : page_->title) : ""}});
  log.write(outlook_, situation_, talk_.chat(), window, std::move(facts));
}

}  // namespace sheaf::client
