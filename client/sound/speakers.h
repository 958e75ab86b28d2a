#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/sound/mix.h"

namespace sheaf::client {

/// The sound card, worked from a thread of its own. Without one, it plays nothing and says nothing.
class Speakers {
 public:
  Speakers();

  /// It never waits for more than the hand-over.
  void play(Mix mix);
  /// Why files could not be played, since the last call.
  std::vector<std::string> take_refusals();

 private:
  void run(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any has_start_;
  Mix mix_;
  std::vector<std::string> refusals_;
  std::jthread thread_;
};

}  // namespace sheaf::client
