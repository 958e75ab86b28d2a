// What players and admins say to the shard-server. A request's `Answer` is what comes back.
#pragma once

#include "protocol/payload.h"
#include "world/release.h"

namespace sheaf {

inline Jid shard_jid(const std::string& domain) {
  return {"shard." + domain};
}

struct Welcome {
  static constexpr auto tag = "welcome";
  std::string avatar;  ///< As the shard spells it.

  static void fields(auto& self, auto& field) { field("avatar", self.avatar); }
};

/// Chooses one of the account's avatars, and creates it if the name is free.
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

/// Names one of `age`, `visit`, `resume` and `back`.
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

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("yields", self.yields);
    field("age", self.age);
    field("by-book", self.by_book);
    field("visit", self.visit);
    field("resume", self.resume);
    field("back", self.back);
  }
};

struct Invite {
  static constexpr auto tag = "invite";
  using Answer = Ok;
  std::string avatar;
  std::string guest;
  InstanceId instance;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("guest", self.guest);
    field("instance", self.instance);
  }
};

/// From the shard to the guest's account.
struct Invited {
  static constexpr auto tag = "invited";
  std::string guest;
  std::string by;
  std::string age_name;

  static void fields(auto& self, auto& field) {
    field("guest", self.guest);
    field("by", self.by);
    field("age-name", self.age_name);
  }
};

struct AgeList {
  static constexpr auto tag = "ages";
  std::vector<Release> ages;

  static void fields(auto& self, auto& field) { field("age", self.ages); }
};

/// Gives the listed ages and those whose pages the avatar holds, or all of them to an admin.
struct ListAges {
  static constexpr auto tag = "list-ages";
  using Answer = AgeList;
  std::string avatar;

  static void fields(auto& self, auto& field) { field("avatar", self.avatar); }
};

}  // namespace sheaf
