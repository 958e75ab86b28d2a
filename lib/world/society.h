// What the shard keeps of people and their talk, as players are shown it.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "world/ids.h"

namespace sheaf {

/// A group's name starts with this, and no avatar's does.
inline constexpr char group_mark = '#';

/// A line of talk that is kept: a letter by the shard, or a room's line by its keeper.
struct Said {
  static constexpr auto tag = "said";
  std::int64_t id = 0;  ///< Of a letter. It rises.
  double time = 0;      ///< Unix time.
  std::string from;     ///< Empty for a notice of the shard's own.
  std::string to;       ///< A person or a group; empty in a room.
  bool guest = false;   ///< Whether `from` is no avatar.
  std::string account;  ///< The speaker's. Only admins get it.
  std::string text;

  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("time", self.time);
    field("from", self.from);
    field("to", self.to);
    field("guest", self.guest);
    field("account", self.account);
    field("text", self.text);
  }
};

/// Someone, as one avatar knows them.
struct Contact {
  static constexpr auto tag = "contact";
  /// `asks` to be a friend, or has been `asked`.
  enum class Standing { none, asks, asked, friend_ };

  std::string name;
  std::string address;  ///< The JID at which Jabber clients reach them.
  Standing standing = Standing::none;
  std::string place;  ///< Where a friend is; empty while they are away.
  double met = 0;     ///< The Unix time at which they were last in one instance.

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("address", self.address);
    field("standing", self.standing);
    field("place", self.place);
    field("met", self.met);
  }
};

inline auto names_of(Contact::Standing /*unused*/) {
  return std::array{"none", "asks", "asked", "friend"};
}

struct Group {
  std::string name;
  std::vector<std::string> members;  ///< The first leads it. One who is only invited is not told them.
  std::vector<std::string> invited;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("member", self.members);
    field("invited", self.invited);
  }
};

/// An invitation, as it stands on the guest's shelf.
struct SharedPage {
  AgeUri age;
  std::string name;  ///< The age's.
  std::string by;

  static void fields(auto& self, auto& field) {
    field("age", self.age);
    field("name", self.name);
    field("by", self.by);
  }
};

/// What a player has told the admins of someone.
struct Report {
  double time = 0;
  std::string by;
  std::string about;
  std::string account;  ///< Of the one that it is about, if that is known.
  std::string text;
  std::vector<Said> lines;  ///< Their last words to the player, as the servers have them.

  static void fields(auto& self, auto& field) {
    field("time", self.time);
    field("by", self.by);
    field("about", self.about);
    field("account", self.account);
    field("text", self.text);
    field("said", self.lines);
  }
};

}  // namespace sheaf
