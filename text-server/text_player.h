#pragma once

#include "protocol/host_messages.h"
#include "words/text_game.h"

namespace sheaf {

/// One account's conversation with the shard: starting to play, playing, and stopping.
class TextPlayer {
 public:
  using Write = std::function<void(const Jid& to, const std::string& text)>;

  TextPlayer(Player::Surroundings surroundings, std::string domain, Write write);

  /// Answers go to the device that last wrote.
  void type(const Jid& from, const std::string& text, Instant now);
  void receive(const Stanza& stanza, Instant now);
  void set_connected(bool connected, Instant now);
  void advance(Instant now);
  void stop(const std::string& farewell);
  /// Whether there is nothing left to remember.
  bool is_over() const { return !player_ && !offered_; }

 private:
  void start(const std::string& avatar, Player::Manner manner, const std::string& first_line);
  void arrive(const Result<void>& arrival, const std::string& first_line);
  void write(const std::string& text) const { write_(device_, text); }

  Player::Surroundings surroundings_;
  std::string domain_;
  Write write_;
  Jid device_;
  Instant now_;
  Instant last_typed_;
  std::string avatar_;
  bool offered_ = false;  ///< Whether it has asked about taking the avatar over.
  bool failed_ = false;
  std::optional<std::pair<Instant, std::function<void()>>> waiting_;
  std::optional<Player> player_;
  std::optional<TextGame> game_;
};

}  // namespace sheaf
