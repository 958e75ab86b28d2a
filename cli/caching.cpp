#include "cli/caching.h"

#include <fmt/chrono.h>

#include "package/cache.h"

namespace sheaf {
namespace {

Cache own_cache() {
  return {Cache::default_folder(), Cache::default_size()};
}

std::string in_megabytes(std::uint64_t bytes) {
  return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

}  // namespace

void list_cache(Style style) {
  std::vector<List> rows;
  for (const Cache::Entry& entry : own_cache().list()) {
    const std::time_t used =
        std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(entry.last_used));
    if (style == Style::json) {
      rows.push_back({entry.uri.text, entry.version, entry.bytes, used, entry.sha256.text, entry.whole});
    } else {
      const std::string nameless = entry.whole ? "(damaged)" : "(unfinished)";
      rows.push_back({entry.uri.empty() ? nameless : entry.uri.text, entry.version, in_megabytes(entry.bytes),
                      fmt::format("{:%F %R}", fmt::localtime(used))});
    }
  }
  std::vector<std::string> columns{"uri", "version", "size", "last_used"};
  if (style == Style::json) columns.insert(columns.end(), {"sha256", "whole"});
  print_list(columns, rows, style);
}

void clear_cache(Style style) {
  const std::vector<Cache::Entry> removed = own_cache().clear();
  std::uint64_t bytes = 0;
  for (const Cache::Entry& entry : removed) bytes += entry.bytes;
  fmt::print("{}\n", style == Style::json
                         ? to_json(Dict{{"removed", removed.size()}, {"size", bytes}})
                         : fmt::format("Removed {} packages, {}", removed.size(), in_megabytes(bytes)));
}

}  // namespace sheaf
