#pragma once

#include <map>

#include "client/stage/gait.h"
#include "client/ui/chat.h"
#include "player/player.h"

namespace sheaf::client {

/// Joins the chat to a Player: what is typed is said, written or obeyed, and what is heard is logged and
/// acted.
class Talk {
 public:
  /// Runs a line of the text vocabulary, and answers in prose.
  using Obey = std::function<void(const std::string& line, std::function<void(Result<std::string>)> answer)>;

  Talk(Player& player, Obey obey) : player_(player), obey_(std::move(obey)) {}

  Chat& chat() { return chat_; }
  const Chat& chat() const { return chat_; }
  void keep_time(Instant now);
  void hear(const Line& line);
  /// Something that the game itself has to say.
  void note(Chat::Line::Kind kind, const std::string& text);
  Done noting_refusal();
  /// Gives an avatar its last words and emote.
  void animate(Person& person) const;
  void show(Paper& paper);

 private:
  struct Utterance {
    std::string text;
    Instant time;
  };

  Chat::Line logged(const Line& line) const;
  void send(const std::string& line);

  Player& player_;
  Obey obey_;
  Chat chat_;
  Instant now_;
  std::map<std::string, Utterance> speeches_;  ///< By avatar, as are the next.
  std::map<std::string, Utterance> emotes_;
};

}  // namespace sheaf::client
