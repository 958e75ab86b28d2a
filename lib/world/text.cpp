#include "world/text.h"

#include <fmt/chrono.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>

namespace sheaf {
namespace {

const utf8proc_uint8_t* bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_text(utf8proc_int32_t code) {
  if (code == '\n' || code == '\t') return true;
  return code >= 0x20 && !(code >= 0x7f && code < 0xa0) && code != 0xfffe && code != 0xffff;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string clean_text(std::string_view text) {
  std::string clean;
  clean.reserve(text.size());
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes(text), std::ssize(text), &code);
    if (length > 0 && is_text(code)) {
      clean.append(text, 0, length);
    } else if (code != '\r') {
      clean += "\uFFFD";
    }
    text.remove_prefix(length > 0 ? length : 1);
  }
  return clean;
}

bool is_utf8(std::string_view text) {
  return utf8proc_decompose(bytes(text), std::ssize(text), nullptr, 0, {}) >= 0;
}

std::string one_line(std::string_view text) {
  std::string line = clean_text(trimmed(text));
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::string_view without_bom(std::string_view text) {
  constexpr std::string_view bom = "\uFEFF";
  return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string folded(std::string_view name) {
  const std::string clean = clean_text(name);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(utf8proc_NFKC_Casefold(bytes(clean)),
                                                                       &std::free);
  return reinterpret_cast<const char*>(result.get());
}

std::string utc_minute(double unix_time) {
  return fmt::format("{:%F %R} UTC", fmt::gmtime(static_cast<std::time_t>(std::clamp(unix_time, 0.0, 1e10))));
}

bool is_plain_name(std::string_view name) {
  bool has_letter = false;
  while (!name.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(bytes(name), std::ssize(name), &code);
    if (length < 0) return false;
    const char kind = utf8proc_category_string(code)[0];
    const bool letter = kind == 'L' || kind == 'N';
    if (!letter && kind != 'M' && std::string_view(" -_.'").find(name[0]) == std::string_view::npos)
      return false;
    has_letter = has_letter || letter;
    name.remove_prefix(length);
  }
  return has_letter;
}

std::string match_name(std::string_view typed, const std::vector<std::string>& names) {
  if (std::ranges::find(names, typed) != names.end()) return std::string(typed);
  const auto same = [wanted = folded(typed)](const std::string& name) { return folded(name) == wanted; };
  return std::ranges::count_if(names, same) == 1 ? *std::ranges::find_if(names, same) : std::string();
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& names) {
  const std::string wanted = folded(typed.substr(0, 200));
  const std::string* best = nullptr;
  std::size_t least = std::max<std::size_t>(2, wanted.size() / 4) + 1;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(wanted, folded(name));
    if (distance < least) {
      least = distance;
      best = &name;
    }
  }
  return best != nullptr ? fmt::format(" Did you mean \"{}\"?", *best) : std::string();
}

}  // namespace sheaf
