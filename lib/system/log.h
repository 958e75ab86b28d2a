#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>

namespace sheaf {

/// Writes to standard error, with the time. Users' text in it cannot pass for another entry or an escape.
void log_entry(const std::string& text);

template <class... Args>
void log(fmt::format_string<Args...> format, Args&&... args) {
  log_entry(fmt::format(format, std::forward<Args>(args)...));
}

/// The body of a program's `main`. What `work` throws becomes one line on standard error, and status 1.
int run_program(const std::function<int()>& work);

}  // namespace sheaf
