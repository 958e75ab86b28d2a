#pragma once

#include <functional>
#include <string_view>

#include "player/player.h"

namespace sheaf {

/// Carries out lines of the text vocabulary for a player.
class Vocabulary {
 public:
  /// What a line gave, as the fields of the bot's answer, or why it did not work.
  using Answered = std::function<void(Result<Dict>)>;
  /// Calls back after that long.
  using Wait = std::function<void(Seconds, std::function<void()>)>;

  Vocabulary(Player& player, Wait wait) : player_(player), wait_(std::move(wait)) {}

  /// Whether the line is blank or a comment, and so gets no answer.
  static bool is_empty(std::string_view line);
  struct Command;
  /// Throws an Error, with a suggestion, unless a line can start with the word.
  static const Command& check_command(const std::string& word);
  /// `answered` is called once, perhaps before this returns.
  void run(std::string_view line, const Answered& answered);

 private:
  void start(std::string_view line, const Answered& answered);
  Stay& stay() const { return player_.here(); }
  /// The name at the start of a line, which may be several words, and the rest.
  std::pair<std::string, std::string> split_name(const std::string& text) const;
  /// Follows any link that the command caused, and adds the question that is now open.
  void conclude(Result<Dict> answer, const Answered& answered);

  void look(const std::string& rest, const Answered& answered);
  void link(const std::string& rest, const Answered& answered);
  void home(const std::string& rest, const Answered& answered);
  void ages(const std::string& rest, const Answered& answered);
  void invite(const std::string& rest, const Answered& answered);
  void visit(const std::string& rest, const Answered& answered);
  void go(const std::string& rest, const Answered& answered);
  void jump(const std::string& rest, const Answered& answered);
  void back(const std::string& rest, const Answered& answered);
  void walk(const std::string& rest, const Answered& answered);
  void use(const std::string& rest, const Answered& answered);
  void read(const std::string& rest, const Answered& answered);
  void examine(const std::string& rest, const Answered& answered);
  void choose(const std::string& rest, const Answered& answered);
  void inventory(const std::string& rest, const Answered& answered);
  void give(const std::string& rest, const Answered& answered);
  void drop(const std::string& rest, const Answered& answered);
  void lift(const std::string& rest, const Answered& answered);
  void share(const std::string& rest, const Answered& answered);
  void reset(const std::string& rest, const Answered& answered);
  void follow(const std::string& rest, const Answered& answered);
  void unfollow(const std::string& rest, const Answered& answered);
  void wait(const std::string& rest, const Answered& answered);

  // vocabulary_people.cpp
  void say(const std::string& rest, const Answered& answered);
  void emote(const std::string& rest, const Answered& answered);
  void whisper(const std::string& rest, const Answered& answered);
  void tell(const std::string& rest, const Answered& answered);
  void heard(const std::string& rest, const Answered& answered);
  void history(const std::string& rest, const Answered& answered);
  void friends(const std::string& rest, const Answered& answered);
  void report(const std::string& rest, const Answered& answered);
  void groups(const std::string& rest, const Answered& answered);
  void group(const std::string& rest, const Answered& answered);
  void avatar(const std::string& rest, const Answered& answered);
  void wear(const std::string& rest, const Answered& answered);
  void relate(Relate::How how, const std::string& name, const Answered& answered);
  void list_people(bool own, const char* key, const Answered& answered);

  /// For a command whose answer has no fields.
  static auto plain(const Answered& answered) {
    return [answered](const auto& result) { result ? answered(Dict()) : answered(failure(result.error())); };
  }

  Player& player_;
  Wait wait_;
};

/// The first word, and the rest.
std::pair<std::string, std::string> split_word(std::string_view text);
struct Halves {
  std::string first;
  std::optional<std::string> second;
};

/// At the first `word`, in any letter case.
Halves split_at(const std::string& text, std::string_view word);
/// Throws an Error unless it is a number of a size that a player could mean.
double read_number(std::string_view text);

/// The bot's line of JSON for an answer.
std::string answer_as_json(const Result<Dict>& answer);

}  // namespace sheaf
