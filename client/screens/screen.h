#pragma once

#include "client/screens/vignettes.h"
#include "client/ui/widgets.h"
#include "player/player.h"

namespace sheaf::client {

/// A book or a page that lies over the game, and acts for the player.
class Screen {
 public:
  struct Surroundings {
    Player& player;
    Vignettes& vignettes;
    std::function<void(const std::string& name)> write_to;  ///< Opens the chat with a person or a group.
    Done noting_refusal;                                    ///< For what ends after the screen has closed.
  };

  explicit Screen(Surroundings around) : around_(std::move(around)) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// False once it is done with.
  bool show(Paper& paper) {
    lay_out(paper);
    return !is_over_;
  }

 protected:
  virtual void lay_out(Paper& paper) = 0;

  Player& player() const { return around_.player; }
  Circle& circle() const { return around_.player.circle(); }
  Vignettes& vignettes() const { return around_.vignettes; }
  void close() { is_over_ = true; }
  void write_to(const std::string& name);
  /// Closes, and gives what hears how the link went.
  Done leaving();

  /// Hands what the shard gives to `take`, or shows why it gave nothing. It may outlive the screen.
  template <class Take>
  auto then(Take take) {
    return [this, alive = std::weak_ptr(alive_), take](const auto& result) {
      if (alive.expired()) return;
      result ? take(result) : void(remark_ = {result.error(), Face::italic, ink::red});
    };
  }
  /// The same, where all that there is to say is that it worked.
  auto saying(const std::string& words) {
    return then([this, words](const auto& /*result*/) { remark_ = {words, Face::italic, ink::faint}; });
  }
  void forget_remark() { remark_ = {}; }

  /// A page of a book: a heading, a part that scrolls, and `foot_height` of `foot`.
  static void leaf(Paper& paper, const std::string& title, const Contents& body, float foot_height,
                   const Contents& foot);
  /// The same, with what came of the last request and the way out at its foot.
  void last_leaf(Paper& paper, const std::string& title, const Contents& body);
  /// A labelled line to write on. It gives what was written, once that is entered.
  static std::optional<std::string> entered(Paper& paper, const char* label, std::string& draft);
  static void aside(Paper& paper, const std::string& text);

 private:
  Surroundings around_;
  Words remark_;
  bool is_over_ = false;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

std::unique_ptr<Screen> open_bookshelf(Screen::Surroundings around);
/// `tab` is "friends" or "recent".
std::unique_ptr<Screen> open_people(Screen::Surroundings around, std::string_view tab);
std::unique_ptr<Screen> open_groups(Screen::Surroundings around);
std::unique_ptr<Screen> open_invitations(Screen::Surroundings around);
/// `tried_on` is what the avatar is to be drawn in meanwhile.
std::unique_ptr<Screen> open_wardrobe(Screen::Surroundings around, Dict& tried_on);

/// A linking book that lies in the age.
struct BookInHand {
  Thing thing;
  std::string title;
  std::string about;
  std::string picture;  ///< A file of this age's package, if the book has a picture of its own.
  std::function<void()> link;
};
std::unique_ptr<Screen> open_linking_book(Screen::Surroundings around, BookInHand book);

}  // namespace sheaf::client
