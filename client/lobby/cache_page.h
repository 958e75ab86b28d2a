#pragma once

#include <future>

#include "client/ui/paper.h"
#include "package/cache.h"

namespace sheaf::client {

/// The packages that the player has downloaded, and a way to remove them. Make one each time it is opened.
class CachePage {
 public:
  CachePage();

  /// False once it has been closed.
  bool show(Paper& paper);

 private:
  /// Does `change` and then lists the cache again, off the frame.
  void survey(std::function<void(const Cache&)> change);
  void show_entries(Paper& paper);
  void show_chosen(Paper& paper);

  std::future<std::vector<Cache::Entry>> coming_;
  std::optional<std::vector<Cache::Entry>> entries_;
  std::optional<Cache::Entry> chosen_;
  std::string failure_;
};

}  // namespace sheaf::client
