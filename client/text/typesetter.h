#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "client/text/shaper.h"

namespace sheaf::client {

/// Shapes text on a thread of its own, so that no frame waits for a font, and keeps what is in use.
class Typesetter {
 public:
  Typesetter();

  /// Null until it is ready, which is usually in the next frame.
  std::shared_ptr<const Shaped> find(Copy copy);
  /// Takes in what is ready.
  void begin_frame();
  /// Sets about what this frame lacked. What it no longer asked for is dropped, so a flood leaves no backlog.
  void end_frame();
  std::size_t kept() const { return kept_.size(); }

 private:
  struct Kept {
    std::shared_ptr<const Shaped> shaped;
    std::uint64_t last_used = 0;
  };

  void work(const std::stop_token& stop);

  std::map<Copy, Kept> kept_;
  std::deque<Copy> lacking_;
  std::uint64_t frame_ = 1;

  std::mutex mutex_;
  std::condition_variable_any woken_;
  std::deque<Copy> wanted_;
  std::vector<std::pair<Copy, std::shared_ptr<const Shaped>>> ready_;
  std::jthread thread_;
};

}  // namespace sheaf::client
