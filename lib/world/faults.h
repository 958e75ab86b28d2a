#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "world/error.h"

namespace sheaf {

/// Several faults at once. Its message is the first, and how many follow.
class ManyFaults : public Error {
 public:
  explicit ManyFaults(std::vector<std::string> faults)
      : Error(faults.size() == 1 ? faults[0] : fmt::format("{} (and {} more)", faults[0], faults.size() - 1)),
        all(std::move(faults)) {}

  std::vector<std::string> all;
};

/// Gathers all that is wrong with what someone wrote, so that they need not mend one thing at a time.
class Faults {
 public:
  template <class... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    keep(fmt::format(format, std::forward<Args>(args)...));
  }

  /// Runs `work` and keeps what it throws, after `place` if there is one. True if it threw nothing.
  template <class Work>
  bool note(Work&& work, const std::string& place = "") {
    const std::string lead = place.empty() ? "" : place + ": ";
    try {
      work();
      return true;
    } catch (const ManyFaults& faults) {
      for (const std::string& fault : faults.all) keep(lead + fault);
    } catch (const std::exception& error) {
      keep(lead + error.what());
    }
    return false;
  }

  const std::vector<std::string>& all() const { return all_; }
  /// Throws ManyFaults, if there are any.
  void raise() const {
    if (!all_.empty()) throw ManyFaults(all_);
  }

 private:
  static constexpr std::size_t most = 200;

  void keep(std::string fault) {
    if (all_.size() < most && std::ranges::find(all_, fault) == all_.end()) all_.push_back(std::move(fault));
  }

  std::vector<std::string> all_;
};

}  // namespace sheaf
