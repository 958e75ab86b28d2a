#pragma once

#include <list>

#include "system/loop.h"
#include "words/vocabulary.h"

namespace sheaf::client {

/// Runs lines of the text vocabulary that are typed in the chat, and answers in prose.
class TypedCommands {
 public:
  TypedCommands(Loop& loop, Player& player);

  void obey(const std::string& line, const std::function<void(Result<std::string>)>& answer);

 private:
  Vocabulary vocabulary_;
  std::list<Alarm> waits_;
};

}  // namespace sheaf::client
