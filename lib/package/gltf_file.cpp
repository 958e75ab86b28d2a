#include "package/gltf_file.h"

#include <curl/curl.h>
#include <openssl/evp.h>

#include <cstring>

#include "world/limits.h"

namespace sheaf::gltf {
namespace {

constexpr std::ptrdiff_t most_json_values = 8'000'000;

enum Component : std::size_t { int8 = 5120, uint8, int16, uint16, uint32 = 5125, float32 };

template <class T>
T load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// The JSON of a .glb, and its buffer.
std::pair<std::string_view, std::string_view> chunks_of(std::string_view glb) {
  const auto word = [&](std::size_t offset) -> std::size_t {
    if (offset + 4 > glb.size()) fail("the file is cut short");
    return load<std::uint32_t>(glb.data() + offset);
  };
  if (word(4) != 2) fail("this is glTF {}: export it as glTF 2.0", word(4));
  const std::size_t length = word(8);
  const std::size_t json_end = 20 + word(12);
  if (length > glb.size() || json_end > length) fail("the file is cut short");
  const std::string_view json = glb.substr(20, json_end - 20);
  if (json_end == length) return {json, {}};
  if (json_end + 8 + word(json_end) > length) fail("the file is cut short");
  return {json, glb.substr(json_end + 8, word(json_end))};
}

Value parse_document(std::string_view text) {
  if (text.starts_with("version https://git-lfs")) fail("this is a Git LFS pointer: run `git lfs pull`");
  if (std::ranges::count(text, ',') + std::ranges::count(text, '[') + std::ranges::count(text, '{') >
      most_json_values) {
    fail("the JSON has more than {} values", most_json_values);
  }
  Value json = parse_json(text);
  if (json.get_if<Dict>() == nullptr || json["asset"].is_null()) fail("this is not a glTF file");
  if (const std::string version = text_in(json["asset"], "version"); !version.starts_with("2.")) {
    fail("this is glTF {}: export it as glTF 2.0", one_line(version.substr(0, 20)));
  }
  return json;
}

void check_extension(const std::string& name) {
  static const std::set<std::string> supported{
      "KHR_lights_punctual", "KHR_mesh_quantization",           "KHR_texture_transform",
      "KHR_materials_unlit", "KHR_materials_emissive_strength", "KHR_materials_transmission"};
  static const std::map<std::string, std::string> remedies{
      {"KHR_draco_mesh_compression", "in Blender's exporter, turn off Compression"},
      {"EXT_meshopt_compression", "run gltfpack without -c and -cc"},
      {"KHR_meshopt_compression", "run gltfpack without -c and -cc"},
      {"KHR_texture_basisu", "export images as PNG or JPEG, and run gltfpack without -tc"},
      {"EXT_texture_webp", "in Blender's exporter, set Images to Automatic or JPEG"},
      {"EXT_texture_avif", "export images as PNG or JPEG"},
      {"EXT_mesh_gpu_instancing", "in Blender's exporter, turn off GPU Instances"},
      {"KHR_materials_pbrSpecularGlossiness", "export materials as metal and roughness, as Blender does"}};
  if (supported.contains(name)) return;
  fail("it needs the extension {}, which is not supported: {}", one_line(name.substr(0, 100)),
       remedies.contains(name) ? remedies.at(name) : "turn that feature off in the exporter");
}

std::string decode_data(std::string_view uri) {
  constexpr std::string_view marker = ";base64,";
  const std::size_t start = uri.substr(0, 100).find(marker);
  if (start == std::string_view::npos) fail("its data is not Base64");
  std::string text(uri.substr(start + marker.size()));
  text.append((4 - text.size() % 4) % 4, '=');
  std::string bytes(text.size() / 4 * 3, '\0');
  const int size =
      EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                      reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
  const int padding = text.ends_with("==") ? 2 : text.ends_with('=') ? 1 : 0;
  if (size < padding) fail("its data is not Base64");
  bytes.resize(size - padding);
  return bytes;
}

std::size_t size_of_component(std::size_t type) {
  if (type == int8 || type == uint8) return 1;
  if (type == int16 || type == uint16) return 2;
  if (type != uint32 && type != float32) fail("{} is not a component type", type);
  return 4;
}

std::size_t unsigned_type_in(const Value& json) {
  const std::size_t type = as_whole(part(json, "componentType"), "componentType");
  if (type != uint8 && type != uint16 && type != uint32) fail("indices must be unsigned integers");
  return type;
}

int components_of(const Value& accessor) {
  static const std::map<std::string, int> counts{
      {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
  const auto found = counts.find(text_in(accessor, "type"));
  if (found == counts.end()) fail("its type is not SCALAR, VEC2, VEC3, VEC4 or MAT4");
  return found->second;
}

template <class T>
double integer_at(const char* bytes, bool normalised) {
  const double value = load<T>(bytes);
  return normalised ? std::max(value / std::numeric_limits<T>::max(), -1.0) : value;
}

double component_at(const char* bytes, std::size_t type, bool normalised) {
  switch (type) {
    case int8:
      return integer_at<std::int8_t>(bytes, normalised);
    case uint8:
      return integer_at<std::uint8_t>(bytes, normalised);
    case int16:
      return integer_at<std::int16_t>(bytes, normalised);
    case uint16:
      return integer_at<std::uint16_t>(bytes, normalised);
    case uint32:
      return integer_at<std::uint32_t>(bytes, normalised);
    default:
      if (!(std::abs(load<float>(bytes)) <= largest_number))
        fail("it holds a number that is not finite, or too large");
      return load<float>(bytes);
  }
}

/// The first of `count` elements in `view`, once all are known to lie within it.
const char* first_of(std::string_view view, const Value& user, std::size_t count, std::size_t size,
                     std::size_t stride) {
  const std::size_t offset = whole_in(user, "byteOffset").value_or(0);
  if (count == 0) return view.data();
  if (offset > view.size() || size > view.size() - offset ||
      count - 1 > (view.size() - offset - size) / stride) {
    fail("it runs past the end of its buffer view");
  }
  return view.data() + offset;
}

/// The number of elements, once they are known to have the right shape.
std::size_t checked_count(const Value& accessor, int fewest, int most) {
  const int components = components_of(accessor);
  const std::size_t count = as_whole(accessor["count"], "count");
  if (components < fewest || components > most) fail("it has {} components, not {}", components, most);
  if (count > 3 * limits::scene_triangles) {
    fail("it has {} elements, more than {} triangles need", count, limits::scene_triangles);
  }
  return count;
}

}  // namespace

File::File(const std::string& path, FileReader files)
    : folder_(std::filesystem::path(path).parent_path()), files_(std::move(files)) {
  Bytes own = keep(files_(path));
  std::string_view text = std::exchange(own.view, {});
  if (text.starts_with("glTF")) std::tie(text, own.view) = chunks_of(text);
  json_ = parse_document(text);
  for (const Value& name : all("extensionsRequired")) check_extension(to_display(name));
  buffers_ =
      read_each("buffer", all("buffers"), [&](const Value& source) { return read_buffer(source, own); });
}

void File::spend(std::size_t bytes) {
  if (bytes > limits::scene_bytes - spent_) {
    fail("the scene would take more than {} GiB of memory", limits::scene_bytes >> 30);
  }
  spent_ += bytes;
}

File::Bytes File::keep(std::string bytes) {
  spend(bytes.size());
  const auto owner = std::make_shared<const std::string>(std::move(bytes));
  return {owner, *owner};
}

std::string File::path_of(const std::string& uri) const {
  int length = 0;
  const std::unique_ptr<char, decltype(&curl_free)> plain(
      curl_easy_unescape(nullptr, uri.c_str(), 0, &length), &curl_free);
  std::string name(plain.get(), length);
  std::ranges::replace(name, '\\', '/');
  const std::filesystem::path path = (folder_ / name).lexically_normal();
  if (path.empty() || path.is_absolute() || *path.begin() == ".." || name.find(":/") != std::string::npos) {
    fail("\"{}\" is outside the package: put the file in package/, or export a .glb",
         one_line(name.substr(0, 200)));
  }
  return path;
}

File::Bytes File::read_buffer(const Value& source, const Bytes& own) {
  const std::string uri = text_in(source, "uri");
  const std::size_t length = as_whole(part(source, "byteLength"), "byteLength");
  Bytes bytes = uri.empty() ? own : keep(uri.starts_with("data:") ? decode_data(uri) : files_(path_of(uri)));
  if (bytes.view.size() < length) fail("it is cut short: it has {} bytes of {}", bytes.view.size(), length);
  bytes.view = bytes.view.substr(0, length);
  return bytes;
}

File::Bytes File::view_bytes(const Value& user) const {
  const std::size_t index = as_whole(part(user, "bufferView"), "bufferView");
  const Value& view = item_at(all("bufferViews"), index, "buffer view");
  const Bytes& buffer = item_at(buffers_, as_whole(view["buffer"], "buffer"), "buffer");
  const std::size_t offset = whole_in(view, "byteOffset").value_or(0);
  const std::size_t length = as_whole(view["byteLength"], "byteLength");
  if (offset + length > buffer.view.size()) fail("buffer view {} runs past the end of its buffer", index);
  return {buffer.owner, buffer.view.substr(offset, length)};
}

/// Calls `put(element, component, value)` for all that is stored. The rest is zero.
template <class Put>
void File::each_element(const Value& accessor, Put put) const {
  const std::size_t type = as_whole(accessor["componentType"], "componentType");
  const std::size_t count = as_whole(accessor["count"], "count");
  const std::size_t component = size_of_component(type);
  const int components = components_of(accessor);
  const std::size_t size = component * components;
  const bool normalised = accessor["normalized"].truthy();
  const auto read = [&](std::size_t element, const char* bytes) {
    for (int i = 0; i < components; ++i)
      put(element, i, component_at(bytes + i * component, type, normalised));
  };

  if (const auto view = index_in(accessor, "bufferView", all("bufferViews"))) {
    const std::size_t given = whole_in(all("bufferViews")[*view], "byteStride").value_or(0);
    const std::size_t stride = given == 0 ? size : given;
    const char* first = first_of(view_bytes(accessor).view, accessor, count, size, stride);
    for (std::size_t i = 0; i < count; ++i) read(i, first + i * stride);
  }

  const Value& sparse = accessor["sparse"];
  if (sparse.is_null()) return;
  const std::size_t place_type = unsigned_type_in(sparse["indices"]);
  const std::size_t width = size_of_component(place_type);
  const std::size_t changes = as_whole(sparse["count"], "sparse count");
  if (changes > count) fail("it has more sparse values than elements");
  const char* places = first_of(view_bytes(sparse["indices"]).view, sparse["indices"], changes, width, width);
  const char* values = first_of(view_bytes(sparse["values"]).view, sparse["values"], changes, size, size);
  for (std::size_t i = 0; i < changes; ++i) {
    const auto place = static_cast<std::size_t>(component_at(places + i * width, place_type, false));
    if (place >= count) fail("its sparse index {} is out of range", place);
    read(place, values + i * size);
  }
}

template <class T>
std::vector<T> File::elements(const Value& accessor, int fewest) {
  const std::size_t index = as_whole(accessor, "accessor");
  const Value& source = item_at(all("accessors"), index, "accessor");
  return at_place(fmt::format("accessor {}", index), [&] {
    constexpr int most = floats_in<T>;
    const std::size_t count = checked_count(source, fewest, most);
    spend(count * sizeof(T));
    std::array<float, most> blank{};
    std::fill(blank.begin() + components_of(source), blank.end(), 1.0F);
    std::vector<T> elements(count, std::bit_cast<T>(blank));
    each_element(source, [&](std::size_t element, int component, double value) {
      reinterpret_cast<float*>(&elements[element])[component] = static_cast<float>(value);
    });
    return elements;
  });
}

template std::vector<float> File::elements(const Value&, int);
template std::vector<glm::vec2> File::elements(const Value&, int);
template std::vector<glm::vec3> File::elements(const Value&, int);
template std::vector<glm::vec4> File::elements(const Value&, int);
template std::vector<glm::mat4> File::elements(const Value&, int);

std::vector<std::uint32_t> File::indices(const Value& accessor) {
  const std::size_t index = as_whole(accessor, "accessor");
  const Value& source = item_at(all("accessors"), index, "accessor");
  return at_place(fmt::format("accessor {}", index), [&] {
    unsigned_type_in(source);
    const std::size_t count = checked_count(source, 1, 1);
    spend(count * sizeof(std::uint32_t));
    std::vector<std::uint32_t> elements(count);
    each_element(source, [&](std::size_t element, int, double value) {
      elements[element] = static_cast<std::uint32_t>(value);
    });
    return elements;
  });
}

Scene::Image File::image(const Value& source) {
  const std::string uri = text_in(source, "uri");
  if (!uri.empty() && !uri.starts_with("data:")) {
    const std::string path = path_of(uri);
    return {one_line(path), path, [files = files_, path] { return files(path); }};
  }
  const Bytes bytes = uri.empty() ? view_bytes(source) : keep(decode_data(uri));
  return {place_of("image", &source - all("images").data(), source), "",
          [bytes] { return std::string(bytes.view); }};
}

}  // namespace sheaf::gltf
