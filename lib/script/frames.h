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

/// Removes the first frame from `buffer`, if it is whole. Throws an Error if it is longer than `longest`.
inline std::optional<std::string> take_frame(std::string& buffer, std::size_t longest) {
  std::uint32_t size = 0;
  if (buffer.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, buffer.data(), sizeof size);
  if (size > longest) fail("the script gave back more than {} bytes", longest);
  if (buffer.size() - sizeof size < size) return std::nullopt;
  std::string frame = buffer.substr(sizeof size, size);
  buffer.erase(0, sizeof size + size);
  return frame;
}

}  // namespace sheaf
