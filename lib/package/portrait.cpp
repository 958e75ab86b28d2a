#include "package/portrait.h"

#include "world/error.h"
#include "world/limits.h"

namespace sheaf {
namespace {

constexpr std::size_t portrait_mib = 4;
constexpr int portrait_side = 2048;

}  // namespace

std::optional<std::string> portrait_of(const Files& files) {
  for (const char* name : {"picture.jpg", "picture.png"}) {
    if (attempt([&] { find_file(files, name); })) return read_named(files, name, portrait_mib * limits::mib);
  }
  return std::nullopt;
}

void check_portrait_bytes(std::size_t bytes) {
  if (bytes > portrait_mib * limits::mib) fail("an age's picture has at most {} MiB", portrait_mib);
}

Pixels decode_portrait(std::string_view bytes) {
  check_portrait_bytes(bytes.size());
  const glm::ivec2 size = measure_image(bytes);
  if (std::max(size.x, size.y) > portrait_side) fail("an age's picture is at most {0} by {0}", portrait_side);
  return decode_image(bytes);
}

}  // namespace sheaf
