#pragma once

#include <future>
#include <map>

#include "client/ui/paper.h"
#include "package/package.h"
#include "world/error.h"

namespace sheaf::client {

/// The pictures in linking books. They are fetched and decoded beside the frame, one at a time.
class Vignettes {
 public:
  Vignettes() = default;
  Vignettes(const Vignettes&) = delete;
  Vignettes& operator=(const Vignettes&) = delete;
  ~Vignettes() { stop_.request_stop(); }

  /// Each is null until it has come, and if it never does.
  const Picture* at(const std::string& url);
  const Picture* in(const std::shared_ptr<const Package>& package, const std::string& file);

 private:
  const Picture* find(const std::string& key, const std::function<std::string()>& read);

  std::stop_source stop_;
  std::map<std::string, std::unique_ptr<Picture>> pictures_;
  std::string awaited_;
  std::future<Result<Pixels>> coming_;
};

/// The framed picture of a linking book, or mist for none. True when it is touched.
bool linking_picture(Paper& paper, const Picture* picture);

}  // namespace sheaf::client
