#pragma once

#include <mutex>
#include <thread>

#include "script/workers.h"

namespace sheaf::client {

/// Runs one sandboxed script beside the renderer. Starting it, waiting for it and reading what it sends back
/// all happen on a thread of its own. It knows nothing of what the script is for.
class ScriptThread {
 public:
  /// Runs on the thread, and gives a request for the worker.
  using Ask = std::function<Dict()>;
  /// Runs on the thread with the worker's untrusted result. It gives what the frame is to do, or throws.
  using Read = std::function<std::function<void()>(const Value& result)>;

  /// `failed` is called from `poll`, once the script has been stopped for that cause.
  explicit ScriptThread(std::function<void(const std::string& cause)> failed);
  ScriptThread(const ScriptThread&) = delete;
  ScriptThread& operator=(const ScriptThread&) = delete;
  ~ScriptThread();

  /// Whether a request has yet to come back through `poll`. Only one may be out at a time.
  bool is_busy() const { return busy_; }
  /// The first request after `stop` goes to a new worker.
  void ask(Ask ask, Read read);
  /// Ends the worker, and forgets what it was asked.
  void stop();
  /// Does what has come back. It never waits.
  void poll();

 private:
  using Deed = std::function<void()>;

  // These run on the thread.
  void send(std::uint64_t run, const Ask& ask, const Read& read);
  Deed read_answer(const Result<std::string>& bytes, const Read& read);
  void hand_back(std::uint64_t run, Result<Deed> deed);

  std::function<void(const std::string&)> failed_;
  std::uint64_t run_ = 0;  ///< Rises at each `stop`.
  bool busy_ = false;

  std::mutex mutex_;
  std::optional<std::pair<std::uint64_t, Result<Deed>>> answer_;

  // These belong to the thread.
  Loop loop_;
  std::optional<Nursery> nursery_;
  std::unique_ptr<Worker> worker_;
  std::size_t printed_ = 0;
  bool ending_ = false;
  std::jthread thread_;
};

}  // namespace sheaf::client
