#include "client/lobby/wording.h"

#include <fmt/core.h>

#include "world/text.h"

namespace sheaf::client {

std::string as_sentence(std::string_view cause) {
  std::string text = one_line(cause);
  if (text.empty()) return text;
  const bool starts_with_address = text.find_first_of(".:") < text.find(' ');
  if (!starts_with_address) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text.ends_with('.') || text.ends_with('?') ? text : text + '.';
}

std::string size_in_words(std::uint64_t bytes) {
  const auto count = static_cast<double>(bytes);
  if (count < 1e6) return fmt::format("{:.1f} kB", count / 1e3);
  return count < 1e9 ? fmt::format("{:.1f} MB", count / 1e6) : fmt::format("{:.1f} GB", count / 1e9);
}

std::string in_words(Downloaded progress) {
  const bool knows_total = progress.total > 0 && progress.total >= progress.done;
  return size_in_words(progress.done) + (knows_total ? " of " + size_in_words(progress.total) : "");
}

}  // namespace sheaf::client
