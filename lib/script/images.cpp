#include "script/images.h"

#include <charconv>

#include "script/replies.h"
#include "script/workers.h"
#include "world/limits.h"

namespace sheaf {

std::map<std::string, std::string> build_images(const Dict& sources) {
  const Reply reply = read_reply(at_place("images.py", [&] {
    return ask_once(Nursery::Purpose::scenes, {{"images", sources}}, limits::scene_script_time);
  }));
  if (!reply.error.empty()) fail("{}", reply.error);
  std::map<std::string, std::string> files;
  for (const auto& [path, hex] : reply.result.dict()) {
    const std::string& digits = hex.text();
    std::string& bytes = files[path];
    for (std::size_t at = 0; at + 2 <= digits.size(); at += 2) {
      std::uint8_t byte = 0;
      std::from_chars(&digits[at], &digits[at + 2], byte, 16);
      bytes.push_back(static_cast<char>(byte));
    }
  }
  return files;
}

}  // namespace sheaf
