#pragma once

#include <fmt/format.h>

#include <compare>
#include <cstdint>
#include <string>
#include <utility>

namespace sheaf {

/// Text that names one kind of thing, and so cannot be passed for another.
template <class Kind>
struct Id {
  std::string text;

  bool empty() const { return text.empty(); }
  auto operator<=>(const Id&) const = default;
};

using AgeUri = Id<struct AgeUriKind>;
using InstanceId = Id<struct InstanceIdKind>;
/// A SHA-256, as lower-case hex.
using Digest = Id<struct DigestKind>;

/// Splits `URI#spawn`. The spawn may be missing.
inline std::pair<AgeUri, std::string> split_link(const std::string& link) {
  const std::size_t hash = link.find('#');
  return {{link.substr(0, hash)}, hash == std::string::npos ? "" : link.substr(hash + 1)};
}

enum class AvatarId : std::int64_t {};
/// One installed version of an age.
enum class ReleaseId : std::int64_t {};

}  // namespace sheaf

template <class Kind>
struct fmt::formatter<sheaf::Id<Kind>> : fmt::formatter<fmt::string_view> {
  auto format(const sheaf::Id<Kind>& id, auto& context) const {
    return fmt::formatter<fmt::string_view>::format(id.text, context);
  }
};
