#include "text-server/text_player.h"

#include "words/describing.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr Seconds longest_silence{30 * 60};

}  // namespace

TextPlayer::TextPlayer(Player::Surroundings surroundings, std::string domain, Write write)
    : surroundings_(std::move(surroundings)), domain_(std::move(domain)), write_(std::move(write)) {}

void TextPlayer::type(const Jid& from, const std::string& text, Instant now) {
  device_ = from;
  now_ = last_typed_ = now;
  if (failed_) stop("");
  const auto [typed, rest] = split_word(trimmed(text));
  const std::string word = folded(typed);
  const bool was_offered = std::exchange(offered_, false);
  if (was_offered && (word == "yes" || word == "y")) return start(avatar_, Player::Manner::takes_over, "");
  if (was_offered && (word == "no" || word == "n")) return write(avatar_ + " plays on elsewhere.");
  if (word == "quit" && rest.empty()) return stop("You close the book. Write again whenever you like.");
  if (word == "avatar" && !rest.empty()) return start(rest, Player::Manner::yields, "");
  if (!player_) return start("", Player::Manner::yields, text);
  game_->type(text);
  if (word == "help" && rest.empty()) write("quit: stops playing");
}

void TextPlayer::start(const std::string& avatar, Player::Manner manner, const std::string& first_line) {
  stop("");
  Player& player = player_.emplace(surroundings_, domain_, now_);
  game_.emplace(
      player,
      [this](Seconds time, std::function<void()> then) { waiting_.emplace(now_ + time, std::move(then)); },
      [this](const std::string& text) { write(text); });
  player.circle().leave_letters();
  player.set_connected(true, now_);
  player.sign_in(
      avatar, [this, first_line](const Result<void>& arrival) { arrive(arrival, first_line); }, manner);
}

void TextPlayer::arrive(const Result<void>& arrival, const std::string& first_line) {
  avatar_ = player_->avatar();
  failed_ = !arrival;
  offered_ = failed_ && arrival.error() == taken_over;
  if (offered_) return write(avatar_ + " is being played elsewhere. Take over from here? Type: yes");
  if (failed_) return write(as_sentence(arrival.error()) + " To play under another name, type: avatar NAME");
  write(fmt::format("You are {}. To learn how to play, type: help", player_->avatar()));
  // A greeting is no command, and arriving is a look already.
  const auto intent = attempt([&] { return interpret(first_line, *player_->stay()); });
  if (intent && intent->verb != "look") game_->type(first_line);
}

void TextPlayer::stop(const std::string& farewell) {
  if (player_) player_->leave();
  waiting_.reset();
  game_.reset();
  player_.reset();
  failed_ = false;
  if (!farewell.empty()) write(farewell);
}

void TextPlayer::receive(const Stanza& stanza, Instant now) {
  now_ = now;
  if (player_) player_->receive(stanza, now);
}

void TextPlayer::set_connected(bool connected, Instant now) {
  if (player_) player_->set_connected(connected, now);
}

void TextPlayer::advance(Instant now) {
  now_ = now;
  if (now - last_typed_ > longest_silence) {
    offered_ = false;
    return stop(player_ ? "You have been still for a while, and have left the age. Write again to go on."
                        : "");
  }
  if (!player_) return;
  player_->advance(now);
  if (waiting_ && waiting_->first <= now) std::exchange(waiting_, std::nullopt)->second();
  game_->advance();
  if (failed_ || player_->trouble() == taken_over) stop("");
}

}  // namespace sheaf
