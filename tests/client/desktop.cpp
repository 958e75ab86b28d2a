#include "tests/client/desktop.h"

#include <sys/wait.h>

#include <csignal>

#include "world/error.h"

namespace sheaf::client {

Finished run_shell(const std::string& line) {
  return run_to_end({{"/usr/bin/timeout", "120", "sh", "-c", line}});
}

// Xvfb names its display once it is ready. The timeout ends it if the test itself is killed.
Desktop::Desktop(const std::string& size)
    : server_(popen(
          fmt::format("echo $$; exec timeout 900 Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 {}x24 "
                      "2>/dev/null",
                      size)
              .c_str(),
          "re")) {
  int number = 0;
  if (server_ == nullptr || std::fscanf(server_, "%d %d", &pid_, &number) != 2) {
    if (server_ != nullptr) pclose(server_);
    fail("Xvfb did not start: install xvfb");
  }
  // A client that is being tested keeps off the real sound card and the real keyring.
  setenv("ALSOFT_DRIVERS", "null", 1);
  setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
  display_ = fmt::format(":{}", number);
}

Desktop::~Desktop() {
  kill(pid_, SIGTERM);
  pclose(server_);
}

}  // namespace sheaf::client
