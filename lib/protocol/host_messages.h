// What the shard-server, instance-servers and admins say to one another. Players may send none of it.
#pragma once

#include "protocol/payload.h"
#include "world/release.h"

namespace sheaf {

/// From an instance-server, each time that it connects.
struct HostReady {
  static constexpr auto tag = "host-ready";

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// From an instance-server. While these or the vault are answered, it knows that its leases stand.
struct Heartbeat {
  static constexpr auto tag = "heartbeat";
  using Answer = Ok;

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// Answered by an instance-server that is serving, and by a shard-server whose players can link.
struct CheckHealth {
  static constexpr auto tag = "check-health";
  using Answer = Ok;

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// An avatar on its way into an instance.
struct Admission {
  AvatarId avatar{};
  std::string name;
  Jid jid;
  std::string spawn;
  bool resumes = false;
  bool yields = false;
  std::string nick;
  Dict looks;
  bool owns = false;  ///< The instance is the avatar's, or that of a group that it is in.

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("owns", self.owns);
    field("name", self.name);
    field("jid", self.jid);
    field("spawn", self.spawn);
    field("resumes", self.resumes);
    field("yields", self.yields);
    field("nick", self.nick);
    field("looks", self.looks);
  }
};

/// Asks for an instance's bot. It is answered once the bot holds its room.
struct OpenInstance {
  static constexpr auto tag = "open";
  using Answer = Ok;
  InstanceId instance;
  std::int64_t epoch = 0;
  Jid room;
  bool is_public = false;
  Release release;
  std::optional<Admission> admission;
  std::string title;        ///< Of a room that Jabber clients can find. Empty for a hidden one.
  std::vector<Jid> guests;  ///< Accounts that may enter a private room.
  bool stays = false;       ///< Loaded while it is empty, for the sake of those who cannot link to it.

  static void fields(auto& self, auto& field) {
    field("instance", self.instance);
    field("epoch", self.epoch);
    field("room", self.room);
    field("public", self.is_public);
    field("release", self.release);
    field("admit", self.admission);
    field("title", self.title);
    field("guest", self.guests);
    field("stays", self.stays);
  }
};

/// Sends an instance's players home and unloads it. It is answered once the vault has all of it.
struct CloseInstance {
  static constexpr auto tag = "close";
  using Answer = Ok;
  InstanceId instance;
  std::string cause;

  static void fields(auto& self, auto& field) {
    field("instance", self.instance);
    field("cause", self.cause);
  }
};

/// From the shard: someone may no longer be in an instance.
struct Evict {
  static constexpr auto tag = "evict";
  InstanceId instance;
  Jid room;
  AvatarId avatar{};
  std::vector<Jid> accounts;  ///< To put out of the room. None if another of their avatars may stay.
  std::string cause;

  static void fields(auto& self, auto& field) {
    field("instance", self.instance);
    field("room", self.room);
    field("avatar", self.avatar);
    field("account", self.accounts);
    field("cause", self.cause);
  }
};

/// From a keeper. It is refused if the nick could pass for the keeper's, or for someone else's avatar.
struct CheckNick {
  static constexpr auto tag = "check-nick";
  using Answer = Ok;
  std::string nick;
  Jid jid;

  static void fields(auto& self, auto& field) {
    field("nick", self.nick);
    field("jid", self.jid);
  }
};

/// Where an avatar is being played, and from which login. With no instance it is out of play.
struct Whereabouts {
  AvatarId avatar{};
  std::string name;
  Jid jid;
  InstanceId instance;
  AgeUri age;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("name", self.name);
    field("jid", self.jid);
    field("instance", self.instance);
    field("age", self.age);
  }
};

/// From an instance-server: who has come and gone.
struct Moves {
  static constexpr auto tag = "moves";
  std::vector<Whereabouts> avatars;

  static void fields(auto& self, auto& field) { field("player", self.avatars); }
};

/// From a keeper: the avatar has used a linking book, and so may link where it leads.
struct BookUsed {
  static constexpr auto tag = "book-used";
  AvatarId avatar{};
  std::string name;
  AgeUri age;
  std::string spawn;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("name", self.name);
    field("age", self.age);
    field("spawn", self.spawn);
  }
};

/// From a keeper, so that the page works before the checkpoint that holds it has reached the vault.
struct PageGiven {
  static constexpr auto tag = "page-given";
  AvatarId avatar{};
  AgeUri age;

  static void fields(auto& self, auto& field) {
    field("avatar", self.avatar);
    field("age", self.age);
  }
};

/// Makes a release that is in the vault the live one of its age. From an admin, and then from the shard.
struct GoLive {
  static constexpr auto tag = "go-live";
  using Answer = Ok;
  Release release;

  static void fields(auto& self, auto& field) { field("release", self.release); }
};

/// Takes an age off the shard, and keeps what was saved in it. From an admin, and then from the shard.
struct RemoveAge {
  static constexpr auto tag = "remove-age";
  using Answer = Ok;
  AgeUri age;

  static void fields(auto& self, auto& field) { field("age", self.age); }
};

/// From the shard to the text process: what someone has written to the shard's JID.
struct Typed {
  static constexpr auto tag = "typed";
  using Answer = Ok;
  Jid from;
  std::string text;

  static void fields(auto& self, auto& field) {
    field("from", self.from);
    field("text", self.text);
  }
};

/// From the text process: what the shard is to write back.
struct Prose {
  static constexpr auto tag = "prose";
  Jid to;
  std::string text;

  static void fields(auto& self, auto& field) {
    field("to", self.to);
    field("text", self.text);
  }
};

struct Census {
  static constexpr auto tag = "census";

  struct Instance {
    InstanceId id;
    AgeUri age;
    Jid room;
    std::vector<Whereabouts> players;

    static void fields(auto& self, auto& field) {
      field("id", self.id);
      field("age", self.age);
      field("room", self.room);
      field("player", self.players);
    }
  };

  std::vector<Instance> instances;  ///< Those that are loaded.

  static void fields(auto& self, auto& field) { field("instance", self.instances); }
};

struct TakeCensus {
  static constexpr auto tag = "take-census";
  using Answer = Census;

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

}  // namespace sheaf
