#include "script/making.h"

#include "script/frames.h"
#include "script/replies.h"
#include "script/workers.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// A worker's files follow this, each as a frame for its path and one for its bytes.
constexpr std::string_view made_mark = "made";

std::string_view next_frame(std::string_view& bytes) {
  const std::optional<std::string_view> frame = step_over_frame(bytes, SIZE_MAX);
  if (!frame) fail("its files are cut short");
  return *frame;
}

void check_made_path(const std::string& path) {
  const std::string whole = "/" + path + "/";
  const auto has = [&](std::string_view part) { return whole.find(part) != std::string::npos; };
  if (path != one_line(path) || path.size() > 255 || has("/.") || has("//") || has("\\")) {
    fail("\"{}\" is not a path such as look/paper.png", one_line(path.substr(0, 255)));
  }
  if (folded(path).ends_with(".py")) fail("{}: a script cannot be made, only written", path);
}

}  // namespace

std::map<std::string, std::string> make_files(const Dict& sources, const std::string& main) {
  const std::string reply = at_place(main + ".py", [&] {
    return ask_once(Nursery::Purpose::scenes, {{"make", sources}, {"main", main}}, limits::scene_script_time);
  });
  if (!reply.starts_with(made_mark)) fail("{}", read_reply(reply).error);
  std::map<std::string, std::string> files;
  at_place(main + ".py", [&] {
    for (auto rest = std::string_view(reply).substr(made_mark.size()); !rest.empty();) {
      const std::string path(next_frame(rest));
      check_made_path(path);
      files.emplace(path, next_frame(rest));
      if (files.size() > limits::package_files) fail("it makes more than {} files", limits::package_files);
    }
  });
  return files;
}

}  // namespace sheaf
