// The Unicode of names.
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>
#include <unicode/usprep.h>

#include <algorithm>

#include "world/text.h"
#include "xmpp/names.h"

namespace sheaf {
namespace {

using Text = icu::UnicodeString;

Text from_utf8(std::string_view text) {
  return Text::fromUTF8(text);
}

std::string to_utf8(const Text& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::vector<UChar32> code_points(const Text& text) {
  std::vector<UChar32> codes;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) codes.push_back(text.char32At(at));
  return codes;
}

/// Rooms and servers refuse all that came after Unicode 3.2, and most mixes of directions. Empty for those.
Text prepared(const Text& text, UStringPrepProfileType kind) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUStringPrepProfilePointer profile(usprep_openByType(kind, &status));
  std::array<UChar, 1024> result{};
  const int length = usprep_prepare(profile.getAlias(), text.getBuffer(), text.length(), result.data(),
                                    result.size(), USPREP_DEFAULT, nullptr, &status);
  return U_SUCCESS(status) != 0 ? Text(result.data(), length) : Text();
}

std::string fitted(const Text& name, std::int64_t number, bool numbered, UStringPrepProfileType kind) {
  const Text whole = prepared(name, kind);
  if (!numbered && whole.length() > 0 && whole.indexOf(number_mark) < 0) return to_utf8(whole);
  Text kept;
  for (const UChar32 code : code_points(name)) kept += prepared(Text(code), kind);
  const Text tag = from_utf8(number_mark + std::to_string(number));
  const Text tagged = prepared(kept.trim() + tag, kind);
  return to_utf8(tagged.length() > 0 ? tagged : tag);
}

std::string skeleton(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  Text result;
  return to_utf8(uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, from_utf8(name), result, &status));
}

/// The empty pattern of Braille is a symbol, but looks like a space.
bool is_blank(UChar32 code) {
  return u_isUWhiteSpace(code) != 0 || code == 0x2800 ||
         u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

}  // namespace

bool is_visible_name(std::string_view name) {
  const auto is_fit = [](UChar32 code) {
    const bool joins =
        code == 0x200C || code == 0xFE0E || u_hasBinaryProperty(code, UCHAR_EMOJI_COMPONENT) != 0;
    if (is_blank(code)) return code == ' ' || joins;
    return (U_GET_GC_MASK(code) & U_GC_C_MASK) == 0 ||
           u_hasBinaryProperty(code, UCHAR_EXTENDED_PICTOGRAPHIC) != 0;
  };
  return clean_text(name) == name && name.find("  ") == std::string_view::npos &&
         std::ranges::all_of(code_points(from_utf8(name)), is_fit) && !likeness(name).empty();
}

std::string likeness(std::string_view name) {
  Text seen;
  for (const UChar32 code : code_points(from_utf8(skeleton(folded(skeleton(name)))))) {
    if (!is_blank(code)) seen += code;
  }
  // A capital I has become an l, so a small one must too.
  return folded(to_utf8(seen.findAndReplace(u"i", u"l")));
}

std::string nick_for(const std::string& name, std::int64_t number) {
  return fitted(from_utf8(name), number, false, USPREP_RFC3920_RESOURCEPREP);
}

std::string address_for(const std::string& name, std::int64_t number, bool numbered) {
  Text text = from_utf8(name);
  // Or an avatar could take the address of someone who writes from Jabber.
  numbered = numbered || text.indexOf(u'%') >= 0;
  return fitted(text.findAndReplace(u" ", u"_").findAndReplace(u"@", u"%"), number, numbered,
                USPREP_RFC3920_NODEPREP);
}

}  // namespace sheaf
