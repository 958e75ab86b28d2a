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
  std::shared_ptr<Dict> shared;  ///< The same for each release of the age.
};

/// Loads releases from the vault, and shares each among its instances for as long as one is loaded.
class Ages {
 public:
  Ages(Loop& loop, Saver& saver, Calendar calendar) : loop_(loop), saver_(saver), calendar_(calendar) {}

  /// Calls back at once if the release is loaded.
  void load(const Release& release, std::function<void(Result<std::shared_ptr<LoadedAge>>)> done);

 private:
  void load_shared(const AgeUri& age, std::function<void(Result<std::shared_ptr<Dict>>)> done);

  Loop& loop_;
  Saver& saver_;
  Calendar calendar_;
  Nursery nursery_{Nursery::Purpose::modules};
  std::map<ReleaseId, std::weak_ptr<LoadedAge>> loaded_;
  std::map<AgeUri, std::weak_ptr<Dict>> shared_;
};

}  // namespace sheaf
