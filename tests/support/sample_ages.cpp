#include "tests/support/sample_ages.h"

#include "world/error.h"

namespace sheaf {

Path SampleAge::write(const Path& parent) const {
  std::map<std::string, std::string> files = other_files;
  files.emplace("age.toml", fmt::format("uri = \"{0}\"\nname = \"{1}\"\n{2}\n[module]\nversion = \"{3}\"\n"
                                        "[package]\nversion = \"{3}\"\n",
                                        uri(), name, settings, version));
  files.emplace("package/scene.glb", scene.glb());
  if (!script.empty()) files.emplace("server.py", script);
  Path folder = parent / name;
  remove_all(folder);
  for (const auto& [path, bytes] : files) {
    create_directories((folder / path).parent_path());
    write_file(folder / path, bytes);
  }
  return folder;
}

SampleAge gatehouse() {
  Sketch scene;
  scene.floor("near", {-3, 3}, {3, -10})
      .floor("bridge", {-3, -10}, {3, -14}, R"({"region": "sticky"})")
      .floor("far", {-3, -14}, {3, -20})
      .floor("pit", {10, -10}, {14, -14}, R"({"floor": "ground"})", -6)
      .box("door", {-3, 0, -5.1}, {3, 3, -4.9}, R"({"blocks": true, "when": "not door_open"})")
      .thing("lever", {1, -1})
      .thing("bell", {-1, -1})
      .thing("prop", {1, 1}, R"({"toggle": "propped"})")
      .thing("far_lever", {0, -19}, R"({"toggle": "far_pulled"})")
      .spawn("start", {0, 0, 0})
      .spawn("ravine", {12, -6, -12});
  return {"gatehouse", scene, example_from("scripting.md", "# ", "python")};
}

std::string example_from(const std::string& page, const std::string& heading, const std::string& language) {
  const std::string text = read_file(Path(SHEAF_SOURCE) / "docs" / page);
  const std::string fence = "```" + language + "\n";
  const std::size_t start = text.find(fence, text.find(heading));
  if (start == std::string::npos) fail("{} has no {} under \"{}\"", page, language, heading);
  return text.substr(start + fence.size(), text.find("```", start + fence.size()) - start - fence.size());
}

}  // namespace sheaf
