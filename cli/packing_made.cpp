#include "cli/packing_made.h"

#include "package/gltf.h"
#include "script/frames.h"
#include "script/making.h"
#include "system/crypto.h"
#include "world/text.h"

namespace sheaf {
namespace {

Files made_afresh(const Dict& python, const std::string& main) {
  Files made;
  for (auto& [path, bytes] : make_files(python, main)) made.emplace(path, std::move(bytes));
  return made;
}

Files made_or_kept(const Dict& python, const std::string& main, const Path& kept) {
  const Path file = kept / sha256(to_json(python)).text;
  if (exists(file)) return open_archive(file);
  Files made = made_afresh(python, main);
  remove_all(kept);
  create_directories(kept);
  write_archive(file, made, Squeeze::not_at_all);
  return made;
}

std::string padded(std::string bytes, char filler) {
  bytes.resize((bytes.size() + 3) / 4 * 4, filler);
  return bytes;
}

/// A chunk of a .glb is a frame, but for its kind, which follows its length.
std::string glb_chunk(const std::string& kind, const std::string& body) {
  return to_frame(body).insert(4, kind);
}

std::string take_glb_chunk(std::string& chunks) {
  if (chunks.empty()) return {};
  chunks.erase(4, 4);
  return take_frame(chunks, chunks.size()).value_or("");
}

}  // namespace

void add_made(Files& files, const Dict& python, const std::string& main, const std::string& model,
              const Path& kept) {
  std::set<std::string> taken;
  for (const auto& [path, content] : files) taken.insert(folded(path));
  for (auto& [path, content] : kept.empty() ? made_afresh(python, main) : made_or_kept(python, main, kept)) {
    const std::string& name = path == made_scene_path && !model.empty() ? model : path;
    if (!taken.insert(folded(name)).second) fail("{}.py makes {}, which is there already", main, name);
    files.emplace(name, std::move(content));
  }
}

std::string with_images_inside(const std::string& glb, const Files& files) {
  const Scene scene = read_gltf(made_scene_path, [&](const std::string& path) {
    return path == made_scene_path ? glb : read_named(files, path);
  });
  if (std::ranges::all_of(scene.images, &std::string::empty, &Scene::Image::file)) return glb;

  constexpr std::size_t header_size = 12;
  std::string chunks = glb.substr(header_size);
  Dict json = parse_json(take_glb_chunk(chunks)).dict();
  std::string binary = take_glb_chunk(chunks);
  List views = entry(json, "bufferViews").list();
  List images = entry(json, "images").list();
  for (std::size_t index = 0; index < images.size(); ++index) {
    if (scene.images.at(index).file.empty()) continue;
    const std::string bytes = scene.images[index].read();
    images[index] = Dict{{"bufferView", views.size()},
                         {"mimeType", bytes.starts_with("\x89PNG") ? "image/png" : "image/jpeg"}};
    views.emplace_back(Dict{{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += padded(bytes, '\0');
  }
  json["bufferViews"] = std::move(views);
  json["images"] = std::move(images);
  json["buffers"] = List(1, Dict{{"byteLength", binary.size()}});

  chunks = glb_chunk("JSON", padded(to_json(json), ' ')) + glb_chunk({"BIN\0", 4}, binary);
  const auto size = static_cast<std::uint32_t>(header_size + chunks.size());
  return glb.substr(0, header_size - sizeof size).append(reinterpret_cast<const char*>(&size), sizeof size) +
         chunks;
}

}  // namespace sheaf
