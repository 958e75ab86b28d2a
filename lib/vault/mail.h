#pragma once

#include "vault/vault.h"
#include "world/society.h"

namespace sheaf {

/// The vault's letters, and players' reports to the admins.
class Mail {
 public:
  /// One person's copy.
  struct Letter {
    AvatarId holder{};
    AvatarId correspondent{};  ///< The other person, or the group.
    AvatarId author{};         ///< None of the two in a notice of the shard's own.
    UnixTime time;
    bool unread = false;
    std::string text;
  };

  explicit Mail(Vault& vault) : database_(vault.database()) {}

  void add(const Letter& letter);
  /// These give at most `most`, the oldest first.
  std::vector<Said> unread(AvatarId holder, std::int64_t after, int most);
  std::vector<Said> last_with(AvatarId holder, AvatarId correspondent, int most);
  std::vector<Said> last_from(AvatarId holder, AvatarId author, int most);
  void mark_read(AvatarId holder, std::int64_t upto);
  void mark_read_with(AvatarId holder, AvatarId correspondent);
  /// Which of an account's people last exchanged a letter with the correspondent.
  std::optional<AvatarId> last_holder(const std::string& account, AvatarId correspondent);
  void forget(UnixTime read_before, UnixTime unread_before);

  void add_report(const Report& report);
  /// The latest first.
  std::vector<Report> reports(int most);

 private:
  std::vector<Said> select(const std::string& rest, const List& parameters);

  Database& database_;
};

}  // namespace sheaf
