#pragma once

#include "client/screens/screen.h"
#include "system/files.h"

namespace sheaf::client {

struct Journal {
  std::string age;  ///< Its name.
  std::string title;
  std::string text;

  static void fields(auto& self, auto& field) {
    field("age", self.age);
    field("title", self.title);
    field("text", self.text);
  }
};

/// What one avatar has read on this machine, a file to a journal. Its methods throw an Error if the disk
/// fails.
class Readings {
 public:
  Readings(const std::string& shard, const std::string& avatar);

  void keep(const Journal& journal) const;
  /// By age, and then by title.
  std::vector<Journal> all() const;

 private:
  Path folder_;
};

/// A book whose pages turn.
std::unique_ptr<Screen> open_journal(Screen::Surroundings around, Journal journal);
/// A list of them, from which each can be read again.
std::unique_ptr<Screen> open_journals(Screen::Surroundings around, std::vector<Journal> journals);

}  // namespace sheaf::client
