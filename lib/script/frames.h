// A worker and its owner exchange frames: a 32-bit length, and then that many bytes.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "world/error.h"

namespace sheaf {

inline std::string to_frame(std::string_view bytes) {
  const auto size = static_cast<std::uint32_t>(bytes.size());
  return std::string(reinterpret_cast<const char*>(&size), sizeof size).append(bytes);
}

/// Steps `bytes` past its first frame, if that is whole. Throws an Error if it is longer than `longest`.
inline std::optional<std::string_view> step_over_frame(std::string_view& bytes, std::size_t longest) {
  std::uint32_t size = 0;
  if (bytes.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, bytes.data(), sizeof size);
  if (size > longest) fail("the script gave back more than {} bytes", longest);
  if (bytes.size() - sizeof size < size) return std::nullopt;
  const std::string_view frame = bytes.substr(sizeof size, size);
  bytes.remove_prefix(sizeof size + size);
  return frame;
}

/// The same, but removes the frame from `buffer`.
inline std::optional<std::string> take_frame(std::string& buffer, std::size_t longest) {
  std::string_view rest = buffer;
  std::optional<std::string> frame(step_over_frame(rest, longest));
  buffer.erase(0, buffer.size() - rest.size());
  return frame;
}

}  // namespace sheaf
