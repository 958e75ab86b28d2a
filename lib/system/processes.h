#pragma once

#include <sys/types.h>

#include <csignal>
#include <optional>
#include <string>
#include <vector>

#include "system/files.h"
#include "world/clocks.h"

namespace sheaf {

struct Launch {
  std::vector<std::string> command;      ///< The first is a path.
  Path folder;                           ///< Empty for this process's.
  std::vector<std::string> environment;  ///< `NAME=VALUE`, over this process's unless `clean`.
  bool clean = false;
  /// Descriptors for the standard streams, or -1 for /dev/null. No other is passed on.
  int input = -1;
  int output = -1;
  int errors = -1;
  /// What the child gets when the thread that started it ends; 0 for nothing.
  int orphan_signal = SIGTERM;
};

/// A process, held so that its id cannot come to mean another. It need not be a child.
class Process {
 public:
  /// Starts it in a process group of its own, so that Ctrl-C reaches only its parent.
  explicit Process(const Launch& launch);
  static std::optional<Process> find(pid_t pid);

  pid_t pid() const { return pid_; }
  void signal(int number) const;
  /// False if it is still running after `patience`.
  bool wait(Seconds patience = Seconds(0));
  /// Of a child that has ended: its exit status, or 128 and the signal.
  int status() const { return status_; }
  /// Asks it to end, and kills it after `patience`.
  void stop(Seconds patience);

 private:
  Process(pid_t pid, Descriptor handle) : pid_(pid), handle_(std::move(handle)) {}

  pid_t pid_ = 0;
  Descriptor handle_;
  int status_ = 0;
};

struct Finished {
  int status = 0;
  std::string output;  ///< Both streams.
};

/// Replaces this process with the command, in its environment. The rest of the Launch is not used.
[[noreturn]] void become(const Launch& launch);

Finished run_to_end(Launch launch, std::string_view input = {});

/// Looks on PATH and in /usr/sbin. Throws an Error that names the Debian package to install.
Path find_program(const std::string& name, std::string_view package);

/// Keeps a second process out of what one is using, for as long as it lives.
class Lock {
 public:
  /// Nothing if another process holds it.
  static std::optional<Lock> take(const Path& file);
  static std::optional<pid_t> holder(const Path& file);

 private:
  explicit Lock(Descriptor file) : file_(std::move(file)) {}

  Descriptor file_;
};

}  // namespace sheaf
