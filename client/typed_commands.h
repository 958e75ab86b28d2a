#pragma once

#include <list>

#include "system/loop.h"
#include "words/narrator.h"

namespace sheaf::client {

/// Runs lines of the text vocabulary that are typed in the chat, and answers in prose.
class TypedCommands {
 public:
  TypedCommands(Loop& loop, Player& player);

  void obey(const std::string& line, const Narrator::Answered& answer) { narrator_.run(line, answer); }

 private:
  Narrator narrator_;
  std::list<Alarm> waits_;
};

}  // namespace sheaf::client
