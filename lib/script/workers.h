#pragma once

#include <functional>
#include <optional>

#include "system/processes.h"
#include "system/sockets.h"
#include "world/error.h"
#include "world/value.h"

namespace sheaf {

/// The clean parent of workers: a process with Python loaded, and no secret, file or network socket.
class Nursery {
 public:
  enum class Purpose { modules, scenes, clients };

  explicit Nursery(Purpose purpose);
  Nursery(const Nursery&) = delete;
  Nursery& operator=(const Nursery&) = delete;
  ~Nursery();

  Purpose purpose() const { return purpose_; }
  /// A socket to a new worker.
  Descriptor spawn();

 private:
  void start();

  Purpose purpose_;
  Descriptor socket_;
  std::optional<Process> process_;
};

/// A sandboxed Python process. Destroying it kills the process.
class Worker {
 public:
  using Replied = std::function<void(Result<std::string>)>;

  Worker(Loop& loop, Nursery& nursery);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Whether it has died, hung or broken the protocol.
  bool is_spent() const { return !stream_; }
  bool has_died() const { return died_; }
  /// One request at a time. `replied` may destroy the Worker.
  void ask(const Dict& request, Seconds patience, Replied replied);

 private:
  void send_request();
  void receive(std::string_view bytes);
  void give_up(const std::string& cause);

  std::size_t longest_reply_;
  Alarm alarm_;
  std::optional<Stream> stream_;
  std::optional<Process> process_;
  std::string buffer_;
  std::string request_;
  Seconds patience_{0};
  Replied replied_;
  bool died_ = false;
};

/// Waits for a worker of its own to answer.
std::string ask_once(Nursery::Purpose purpose, const Dict& request, Seconds patience);

}  // namespace sheaf
