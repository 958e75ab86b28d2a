#include "system/log.h"

#include <fmt/chrono.h>

#include "world/error.h"
#include "world/text.h"

namespace sheaf {

void log_entry(const std::string& text) {
  std::string entry = fmt::format("{:%F %T} ", fmt::localtime(std::time(nullptr)));
  for (const char c : clean_text(trimmed(text)))
    entry += c == '\n' ? std::string("\n    ") : std::string(1, c);
  entry += '\n';
  std::ignore = std::fputs(entry.c_str(), stderr);
}

int run_program(const std::function<int()>& work) {
  const Result<int> status = attempt(work);
  if (!status) fmt::print(stderr, "sheaf: {}\n", one_line(status.error()));
  return status.value_or(1);
}

}  // namespace sheaf
