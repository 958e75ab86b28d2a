#pragma once

#include <functional>

#include "protocol/host_messages.h"
#include "protocol/keeper_messages.h"
#include "world/layout.h"
#include "world/saving.h"
#include "world/scripting.h"

namespace sheaf {

/// What all instances of a release have in common.
struct Rules {
  Layout layout;
  Digest layout_digest;
  Module module;
  AgeUri age;
  std::string version;  ///< The module's.
  Calendar calendar;
};

/// What a keeper needs done outside itself.
class KeeperSurroundings {
 public:
  virtual ~KeeperSurroundings() = default;

  /// Calls back later, and only if the keeper is still there.
  virtual void run_script(const ScriptCall& call, std::function<void(Result<ScriptOutcome>)> finished) = 0;
  /// Throws an Error unless the record will outlast this process. Its deeds then show in `shared`.
  virtual void record(const Record& record) = 0;
  /// What has been saved of the values that the age's instances share.
  virtual const Dict& shared() const = 0;
  virtual UnixTime unix_time(Instant instant) const = 0;

  /// `informed` has had the change already, in a reply.
  virtual void broadcast(const Change& change, std::optional<AvatarId> informed) = 0;
  virtual void tell(AvatarId avatar, const Aside& aside) = 0;
  virtual void open_book(const BookUsed& book) = 0;
  /// A fault for the age's writer.
  virtual void report(const std::string& fault) = 0;
};

}  // namespace sheaf
