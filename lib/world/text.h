#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace sheaf {

/// With the no-break space, which comes with text that is copied from a web page.
inline constexpr std::array<std::string_view, 5> blanks{" ", "\t", "\r", "\n", "\u00A0"};

/// `text` with U+FFFD for all that XML or a terminal would not take as text: bad UTF-8, control
/// characters other than tab and newline, and noncharacters. Carriage returns are dropped.
std::string clean_text(std::string_view text);
/// Cleaned, and with its line breaks turned into spaces.
std::string one_line(std::string_view text);

bool is_utf8(std::string_view bytes);
std::string_view without_bom(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Without their line breaks. One at the end starts no further line.
std::vector<std::string_view> lines_of(std::string_view text);
std::size_t count_characters(std::string_view text);
/// The same for names that differ only in case or in how Unicode composes them.
std::string folded(std::string_view name);

/// `2027-01-04 15:20 UTC`.
std::string utc_minute(double unix_time);

/// Whether it has a letter or digit, and otherwise only marks, spaces and `-_.'`.
bool is_plain_name(std::string_view name);

/// How many bytes must be added, dropped or changed to turn one into the other.
std::size_t edit_distance(std::string_view a, std::string_view b);
/// The one of `names` that `typed` is: exactly, or else when both are folded. Empty if there is none or two.
std::string match_name(std::string_view typed, const std::vector<std::string>& names);
/// ` Did you mean "lever"?`, or nothing if none of `names` is close.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names);

}  // namespace sheaf
