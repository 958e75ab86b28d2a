// What players and admins say to the shard-server. A request's `Answer` is what comes back.
#pragma once

#include "protocol/social_messages.h"
#include "world/release.h"

namespace sheaf {

inline Jid shard_jid(const std::string& domain) {
  return {"shard." + domain};
}

/// The status that friends see.
inline std::string place_name(const AgeUri& age, const std::string& name) {
  return age == office_uri ? "In an office" : "In " + name;
}

struct Welcome {
  static constexpr auto tag = "welcome";
  std::string avatar;  ///< As the shard spells it.
  std::string nick;    ///< For rooms, which do not take every name.
  News news;
  double played = 0;  ///< Seconds for which the avatar has ever been in play.

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("nick", self.nick);
    field("news", self.news);
    field("played", self.played);
  }
};

/// Chooses one of the account's avatars, and creates it if the name is free. With no name, it is the one that
/// was last played, or else one named after the account.
struct SignIn {
  static constexpr auto tag = "sign-in";
  using Answer = Welcome;
  std::string avatar;

  static void fields(auto& self, auto& field) { field("avatar", self.avatar); }
};

struct PackageAddress {
  std::string url;
  Digest sha256;
  std::string mirror;  ///< To try first.
  Digest layout;

  static void fields(auto& self, auto& field) {
    field("url", self.url);
    field("sha256", self.sha256);
    field("mirror", self.mirror);
    field("layout", self.layout);
  }
};

/// The instance's keeper expects the avatar in its room.
struct Ticket {
  static constexpr auto tag = "ticket";
  InstanceId instance;
  AgeUri age;
  std::string name;
  Jid room;
  Jid keeper;
  PackageAddress package;

  static void fields(auto& self, auto& field) {
    field("instance", self.instance);
    field("age", self.age);
    field("name", self.name);
    field("room", self.room);
    field("keeper", self.keeper);
    field("package", self.package);
  }
};

/// Names one of `age`, `visit`, `resume` and `back`. With `visit`, an age chooses among the invitations.
struct Link {
  static constexpr auto tag = "link";
  using Answer = Ticket;
  std::string avatar;
  AgeUri age;
  bool by_book = false;  ///< Whether `age` is where the last book that the avatar used leads.
  std::string visit;     ///< An avatar who has invited this one.
  InstanceId resume;     ///< Back to where the avatar was in this instance.
  bool back = false;     ///< The same, in the last one that it linked to other than its office.
  bool yields = false;   ///< To another login that is playing the avatar.
  std::string group;     ///< Whose instance of the age, which is then the avatar's first group.

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("yields", self.yields);
    field("age", self.age);
    field("by-book", self.by_book);
    field("visit", self.visit);
    field("resume", self.resume);
    field("back", self.back);
    field("group", self.group);
  }
};

/// Into an instance, or else into the avatar's own of an age.
struct Invite {
  static constexpr auto tag = "invite";
  using Answer = Ok;
  std::string avatar;
  std::string guest;
  InstanceId instance;
  AgeUri age;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("guest", self.guest);
    field("age", self.age);
    field("instance", self.instance);
  }
};

/// Puts the avatar's own instance of an age back to its start, or that of a group that it leads.
struct Reset {
  static constexpr auto tag = "reset";
  using Answer = Ok;
  std::string avatar;
  AgeUri age;
  std::string group;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("age", self.age);
    field("group", self.group);
  }
};

struct AgeList {
  static constexpr auto tag = "ages";
  std::vector<Release> ages;
  std::vector<SharedPage> shared;
  std::string pictures;  ///< With a package's hash after it, the URL of its picture.

  static void fields(auto& self, auto& field) {
    field("age", self.ages);
    field("shared", self.shared);
    field("pictures", self.pictures);
  }
};

/// Gives the listed ages and those whose pages the avatar holds, or all of them to an admin.
struct ListAges {
  static constexpr auto tag = "list-ages";
  using Answer = AgeList;
  std::string avatar;

  static void fields(auto& self, auto& field) { field("avatar", self.avatar); }
};

}  // namespace sheaf
