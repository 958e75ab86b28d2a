#pragma once

#include <cstdio>
#include <string>

#include "system/processes.h"

namespace sheaf::client {

/// Runs a line of shell, for two minutes at most.
Finished run_shell(const std::string& line);

/// An Xvfb, on a display that nobody else has.
class Desktop {
 public:
  explicit Desktop(const std::string& size = "1280x720");
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  const std::string& display() const { return display_; }
  Finished run(const std::string& line) const {
    return run_shell("export DISPLAY=" + display_ + "; " + line);
  }

 private:
  std::FILE* server_;
  int pid_ = 0;
  std::string display_;
};

}  // namespace sheaf::client
