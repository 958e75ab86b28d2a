#pragma once

#include "words/interpreting.h"
#include "words/vocabulary.h"

namespace sheaf {

/// The vocabulary for people: it takes a line as they would type it, and answers in prose.
class Narrator {
 public:
  /// The prose is empty where what happens speaks for itself.
  using Answered = std::function<void(Result<std::string>)>;

  Narrator(Player& player, Vocabulary::Wait wait) : player_(player), vocabulary_(player, std::move(wait)) {}

  /// For a player who has a picture. Going somewhere then does not describe it.
  void let_them_see() { sees_ = true; }
  /// `answered` is called once, perhaps before this returns.
  void run(const std::string& line, const Answered& answered);
  /// Describes the surroundings. They are not described again for a few steps from there.
  std::string look_round(const Stay& stay);
  /// The same, with the age's name and the time of day.
  std::string look_afresh(const Stay& stay);
  /// The name of what the last line acted on.
  const std::string& last_object() const { return last_object_; }
  /// Whether an answer has described the surroundings since this was last asked.
  bool take_look() { return std::exchange(has_looked_, false); }

 private:
  bool is_somewhere_new(const Stay& stay) const;
  void start(const std::string& line, const Answered& answered);
  void find_age(const Intent& intent, const Answered& answered);
  void carry_out(const Intent& intent, const Answered& answered);

  Player& player_;
  Vocabulary vocabulary_;
  Vec3 looked_from_{0};
  std::string time_told_;
  std::string last_object_;
  bool has_looked_ = false;
  bool sees_ = false;
};

}  // namespace sheaf
