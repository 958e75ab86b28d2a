#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "script/workers.h"
#include "world/scripting.h"

namespace sheaf {

/// Runs the handlers of one age's server module in turn, in a worker that it starts and replaces as needed.
class ModuleRunner {
 public:
  using Finished = std::function<void(Result<ScriptOutcome>)>;

  /// `printed` gets what the script prints, and its tracebacks.
  ModuleRunner(Loop& loop, Nursery& nursery, Dict sources, std::function<void(const std::string&)> printed);

  /// Never calls back before it returns.
  void run(const ScriptCall& call, Finished finished);

 private:
  void run_next();
  bool tries_again(const Result<std::string>& reply);
  void finish(Result<ScriptOutcome> outcome);

  Loop& loop_;
  Nursery& nursery_;
  Dict sources_;
  std::function<void(const std::string&)> printed_;
  std::deque<std::pair<Dict, Finished>> calls_;
  std::unique_ptr<Worker> worker_;
  bool retried_ = false;
  Alarm alarm_;
};

/// What `server.py` declares. It waits for a worker of its own. `sources` are Python files by path.
/// What is wrong with the script is thrown as an Error that names the file and line.
Module describe_module(const Dict& sources);

}  // namespace sheaf
