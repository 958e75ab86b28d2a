// What players say to the shard-server about one another. `avatar` is always the sender's own.
#pragma once

#include "protocol/payload.h"
#include "world/society.h"

namespace sheaf {

/// How things stand for an avatar.
struct News {
  static constexpr auto tag = "news";
  std::vector<Contact> contacts;
  std::vector<Group> groups;  ///< The first is the one whose instances the avatar links to.
  std::vector<std::string> ignored;
  std::vector<Said> letters;  ///< Unread, and the oldest first.
  bool more = false;          ///< Whether more letters wait.

  static void fields(auto& self, auto& field) {
    field("contact", self.contacts);
    field("group", self.groups);
    field("ignored", self.ignored);
    field("said", self.letters);
    field("more", self.more);
  }
};

struct CatchUp {
  static constexpr auto tag = "catch-up";
  using Answer = News;
  std::string avatar;
  std::int64_t after = 0;  ///< The last letter that the player has.

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("after", self.after);
  }
};

/// From the shard: there is news.
struct Nudge {
  static constexpr auto tag = "nudge";

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// Marks a Jabber client's copy of a letter that an avatar also gets in its news.
struct Kept {
  static constexpr auto tag = "kept";

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// Marks a line in a room as one that the avatar acts out.
struct Gesture {
  static constexpr auto tag = "emote";
  std::string name;

  static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct MarkRead {
  static constexpr auto tag = "mark-read";
  using Answer = Ok;
  std::string avatar;
  std::int64_t upto = 0;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("upto", self.upto);
  }
};

/// A letter to an avatar, a group or a Jabber address.
struct Write {
  static constexpr auto tag = "write";
  using Answer = Said;
  std::string avatar;
  std::string to;
  std::string text;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("to", self.to);
    field("text", self.text);
  }
};

struct Transcript {
  static constexpr auto tag = "transcript";
  std::vector<Said> lines;  ///< The oldest first.

  static void fields(auto& self, auto& field) { field("said", self.lines); }
};

/// Asks the shard for the last letters between the avatar and another, or a keeper for its room's last lines.
struct Recall {
  static constexpr auto tag = "recall";
  using Answer = Transcript;
  std::string avatar;
  std::string with;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("with", self.with);
  }
};

struct Relate {
  static constexpr auto tag = "relate";
  using Answer = Contact;
  enum class How { befriend, unfriend, ignore, unignore, uninvite };

  std::string avatar;
  How how = How::befriend;
  std::string other;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("how", self.how);
    field("other", self.other);
  }
};

inline auto names_of(Relate::How /*unused*/) {
  return std::array{"befriend", "unfriend", "ignore", "unignore", "uninvite"};
}

struct Regroup {
  static constexpr auto tag = "regroup";
  using Answer = Ok;
  enum class How { make, invite, join, leave, remove };

  std::string avatar;
  How how = How::make;
  std::string group;
  std::string other;  ///< Who is invited or removed.

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("how", self.how);
    field("group", self.group);
    field("other", self.other);
  }
};

inline auto names_of(Regroup::How /*unused*/) {
  return std::array{"make", "invite", "join", "leave", "remove"};
}

struct PeopleList {
  static constexpr auto tag = "people";
  std::vector<Contact> people;

  static void fields(auto& self, auto& field) { field("contact", self.people); }
};

/// Those whom the avatar has met, or the account's `own` avatars. The latest come first.
struct ListPeople {
  static constexpr auto tag = "list-people";
  using Answer = PeopleList;
  std::string avatar;
  bool own = false;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("own", self.own);
  }
};

struct Wardrobe {
  static constexpr auto tag = "wardrobe";

  struct Part {
    std::string name;
    std::string worn;
    std::vector<std::string> choices;

    static void fields(auto& self, auto& field) {
      field("name", self.name);
      field("worn", self.worn);
      field("choice", self.choices);
    }
  };

  std::vector<Part> parts;

  static void fields(auto& self, auto& field) { field("part", self.parts); }
};

/// Changes those parts of the avatar's looks, if any. Others see it from the avatar's next link.
struct Dress {
  static constexpr auto tag = "dress";
  using Answer = Wardrobe;
  std::string avatar;
  Dict looks;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("looks", self.looks);
  }
};

/// Tells the admins of an avatar, or of a guest in the room.
struct Complain {
  static constexpr auto tag = "complain";
  using Answer = Ok;
  std::string avatar;
  std::string about;
  std::string text;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("about", self.about);
    field("text", self.text);
  }
};

struct ReportList {
  static constexpr auto tag = "reports";
  std::vector<Report> reports;

  static void fields(auto& self, auto& field) { field("report", self.reports); }
};

/// For an admin. The latest come first.
struct ListReports {
  static constexpr auto tag = "list-reports";
  using Answer = ReportList;

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

}  // namespace sheaf
