#pragma once

#include <map>
#include <memory>

#include "instance-server/saver.h"
#include "instance/keeper.h"
#include "script/scripts.h"

namespace sheaf {

/// A release of an age, ready to run.
struct LoadedAge {
  Release release;
  std::shared_ptr<const Rules> rules;
  std::unique_ptr<ModuleRunner> runner;
};

/// Loads releases from the vault, and shares each among its instances for as long as one is loaded.
class Ages {
 public:
  Ages(Loop& loop, Saver& saver) : loop_(loop), saver_(saver) {}

  /// Calls back at once if the release is loaded.
  void load(const Release& release, std::function<void(Result<std::shared_ptr<LoadedAge>>)> done);

 private:
  Loop& loop_;
  Saver& saver_;
  Nursery nursery_{Nursery::Purpose::modules};
  std::map<ReleaseId, std::weak_ptr<LoadedAge>> loaded_;
};

}  // namespace sheaf
