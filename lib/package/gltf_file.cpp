#include "package/gltf_file.h"

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t most_bytes = std::size_t{2} << 30;
constexpr std::ptrdiff_t most_json_objects = 500'000;
constexpr std::ptrdiff_t most_json_values = 8'000'000;

template <class T>
T load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

/// The JSON chunk of a .glb. The other chunk is checked too, as tinygltf lets it overrun the file by 8 bytes.
std::string_view json_chunk(std::string_view glb) {
  const auto word = [&](std::size_t offset) -> std::size_t {
    if (offset + 4 > glb.size()) fail("the file is cut short");
    return load<std::uint32_t>(glb.data() + offset);
  };
  if (word(4) != 2) fail("this is glTF {}: export it as glTF 2.0", word(4));
  const std::size_t length = word(8);
  const std::size_t json_end = 20 + word(12);
  if (length > glb.size() || json_end > length) fail("the file is cut short");
  if (json_end < length && json_end + 8 + word(json_end) > length) fail("the file is cut short");
  return glb.substr(20, json_end - 20);
}

Value parse_bounded(std::string_view text) {
  // Each object becomes a struct of up to 2 KB, however little it holds.
  if (std::ranges::count(text, '{') > most_json_objects ||
      std::ranges::count(text, ',') + std::ranges::count(text, '[') > most_json_values) {
    fail("the JSON has more than {} objects or {} values", most_json_objects, most_json_values);
  }
  Value json = parse_json(text);
  if (json.get_if<Dict>() == nullptr) fail("this is not a glTF file");
  return json;
}

const List& list_in(const Value& json, std::string_view key) {
  static const List none;
  return json[key].is_null() ? none : *at_place(key, [&] { return &json[key].list(); });
}

void check_extensions(const Value& json) {
  for (const Value& name : list_in(json, "extensionsRequired")) {
    if (name != "KHR_lights_punctual" && name != "KHR_mesh_quantization" &&
        name != "KHR_materials_emissive_strength") {
      fail("it needs the extension {}, which is not supported: export it without",
           one_line(to_display(name)));
    }
  }
}

/// What tinygltf's callbacks may see. Its own would read any file on the machine.
struct Neighbours {
  std::filesystem::path folder;
  const FileReader& files;
  GltfFile& file;

  std::string read(const std::string& name) const {
    const std::filesystem::path path = (folder / name).lexically_normal();
    if (path.empty() || path.is_absolute() || *path.begin() == ".." || name.find('\0') != std::string::npos) {
      fail("\"{}\" is outside the package", one_line(name));
    }
    std::string bytes = files(path.string());
    if (bytes.empty()) fail("\"{}\" is empty", one_line(name));
    file.spend(bytes.size());
    return bytes;
  }
};

tinygltf::FsCallbacks callbacks_for(Neighbours& neighbours) {
  return {
      .FileExists = [](const std::string&, void*) { return true; },
      .ExpandFilePath = [](const std::string& name, void*) { return name; },
      .ReadWholeFile =
          [](std::vector<unsigned char>* out, std::string*, const std::string& name, void* context) {
            const std::string bytes = static_cast<Neighbours*>(context)->read(name);
            out->assign(bytes.begin(), bytes.end());
            return true;
          },
      .WriteWholeFile = nullptr,
      .user_data = &neighbours,
  };
}

/// Keeps an image undecoded. For one in a buffer view `bytes` is unchecked, so that is fetched later.
bool keep_image(tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes,
                int size, void*) {
  if (image->bufferView == -1 && size > 0) image->image.assign(bytes, bytes + size);
  return true;
}

std::size_t component_size(int type) {
  if (type < TINYGLTF_COMPONENT_TYPE_BYTE || type > TINYGLTF_COMPONENT_TYPE_FLOAT ||
      type == TINYGLTF_COMPONENT_TYPE_INT) {
    fail("{} is not a component type", type);
  }
  return tinygltf::GetComponentSizeInBytes(type);
}

template <class T>
double integer_at(const char* bytes, bool normalised) {
  const double value = load<T>(bytes);
  return normalised ? std::max(value / std::numeric_limits<T>::max(), -1.0) : value;
}

double component_at(const char* bytes, int type, bool normalised) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return integer_at<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return integer_at<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return integer_at<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return integer_at<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return integer_at<std::uint32_t>(bytes, normalised);
    default:
      if (!std::isfinite(load<float>(bytes))) fail("it holds a number that is not finite");
      return load<float>(bytes);
  }
}

bool is_unsigned(int type) {
  return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE || type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
         type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

/// The first of `count` elements in `view`, once all are known to lie within it.
const char* first_of(std::string_view view, std::size_t offset, std::size_t count, std::size_t size,
                     std::size_t stride) {
  if (count == 0) return view.data();
  if (offset > view.size() || size > view.size() - offset ||
      count - 1 > (view.size() - offset - size) / stride) {
    fail("it runs past the end of its buffer view");
  }
  return view.data() + offset;
}

/// The number of elements, once they are known to have the right shape.
std::size_t checked_count(const tinygltf::Accessor& accessor, int fewest, int most) {
  const int components = tinygltf::GetNumComponentsInType(accessor.type);
  if (components < fewest || components > most) fail("it has {} components, not {}", components, most);
  if (accessor.count > 3 * most_triangles) {
    fail("it has {} elements, more than {} triangles need", accessor.count, most_triangles);
  }
  return accessor.count;
}

}  // namespace

GltfFile::GltfFile(const std::string& path, const FileReader& files) {
  const std::string bytes = files(path);
  spend(bytes.size());
  const bool binary = bytes.starts_with("glTF");
  json_ = parse_bounded(binary ? json_chunk(bytes) : bytes);
  check_extensions(json_);
  for (const Value& buffer : list_in(json_, "buffers")) {
    const std::int64_t length = at_place("a buffer's length", [&] { return buffer["byteLength"].integer(); });
    if (length <= 0) fail("a buffer's length is {}", length);
    spend(length);
  }
  parse(bytes, binary, path, files);
}

void GltfFile::parse(std::string_view bytes, bool binary, const std::string& path, const FileReader& files) {
  Neighbours neighbours{std::filesystem::path(path).parent_path(), files, *this};
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks(callbacks_for(neighbours));
  parser.SetImageLoader(keep_image, nullptr);
  std::string error;
  std::string warning;
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const bool parsed =
      binary ? parser.LoadBinaryFromMemory(&model_, &error, &warning, data, bytes.size())
             : parser.LoadASCIIFromString(&model_, &error, &warning, bytes.data(), bytes.size(), "");
  if (!parsed) fail("{}", trimmed(one_line((error + warning).substr(0, 200))));
  if (!model_.asset.version.starts_with("2.")) {
    fail("this is glTF {}: export it as glTF 2.0", one_line(model_.asset.version.substr(0, 20)));
  }
}

void GltfFile::spend(std::size_t bytes) {
  if (bytes > most_bytes - spent_) fail("the scene would take more than {} GiB of memory", most_bytes >> 30);
  spent_ += bytes;
}

std::string_view GltfFile::view_bytes(int index) const {
  const tinygltf::BufferView& view = item_at(model_.bufferViews, index, "buffer view");
  const std::vector<unsigned char>& data = item_at(model_.buffers, view.buffer, "buffer").data;
  if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset) {
    fail("buffer view {} runs past the end of its buffer", index);
  }
  return {reinterpret_cast<const char*>(data.data()) + view.byteOffset, view.byteLength};
}

/// Calls `put(element, component, value)` for all that is stored. The rest is zero.
template <class Put>
void GltfFile::each_element(const tinygltf::Accessor& accessor, Put put) const {
  const std::size_t component = component_size(accessor.componentType);
  const int components = tinygltf::GetNumComponentsInType(accessor.type);
  const std::size_t size = component * components;
  const auto read = [&](std::size_t element, const char* bytes) {
    for (int i = 0; i < components; ++i) {
      put(element, i, component_at(bytes + i * component, accessor.componentType, accessor.normalized));
    }
  };

  if (accessor.bufferView != -1) {
    const std::string_view view = view_bytes(accessor.bufferView);
    const std::size_t given = model_.bufferViews[accessor.bufferView].byteStride;
    const std::size_t stride = given == 0 ? size : given;
    const char* first = first_of(view, accessor.byteOffset, accessor.count, size, stride);
    for (std::size_t i = 0; i < accessor.count; ++i) read(i, first + i * stride);
  }

  const auto& sparse = accessor.sparse;
  if (!sparse.isSparse) return;
  if (!is_unsigned(sparse.indices.componentType)) fail("its sparse indices are not unsigned integers");
  const auto count = static_cast<std::size_t>(sparse.count);
  if (count > accessor.count) fail("it has more sparse values than elements");
  const std::size_t width = component_size(sparse.indices.componentType);
  const char* places =
      first_of(view_bytes(sparse.indices.bufferView), sparse.indices.byteOffset, count, width, width);
  const char* values =
      first_of(view_bytes(sparse.values.bufferView), sparse.values.byteOffset, count, size, size);
  for (std::size_t i = 0; i < count; ++i) {
    const auto place =
        static_cast<std::size_t>(component_at(places + i * width, sparse.indices.componentType, false));
    if (place >= accessor.count) fail("its sparse index {} is out of range", place);
    read(place, values + i * size);
  }
}

std::vector<glm::vec4> GltfFile::vectors(int index, int fewest, int most) {
  const tinygltf::Accessor& accessor = item_at(model_.accessors, index, "accessor");
  return at_place(fmt::format("accessor {}", index), [&] {
    spend(checked_count(accessor, fewest, most) * sizeof(glm::vec4));
    glm::vec4 blank(1);
    for (int i = 0; i < tinygltf::GetNumComponentsInType(accessor.type); ++i) blank[i] = 0;
    std::vector<glm::vec4> elements(accessor.count, blank);
    each_element(accessor, [&](std::size_t element, int component, double value) {
      elements[element][component] = static_cast<float>(value);
    });
    return elements;
  });
}

std::vector<std::uint32_t> GltfFile::indices(int index) {
  const tinygltf::Accessor& accessor = item_at(model_.accessors, index, "accessor");
  return at_place(fmt::format("accessor {}", index), [&] {
    if (!is_unsigned(accessor.componentType)) fail("indices must be unsigned integers");
    spend(checked_count(accessor, 1, 1) * sizeof(std::uint32_t));
    std::vector<std::uint32_t> elements(accessor.count);
    each_element(accessor, [&](std::size_t element, int, double value) {
      elements[element] = static_cast<std::uint32_t>(value);
    });
    return elements;
  });
}

std::string GltfFile::image(int index) {
  const tinygltf::Image& image = model_.images[index];
  const std::string_view bytes =
      image.bufferView != -1
          ? view_bytes(image.bufferView)
          : std::string_view(reinterpret_cast<const char*>(image.image.data()), image.image.size());
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8\xFF")) fail("it is neither PNG nor JPEG");
  spend(bytes.size());
  return std::string(bytes);
}

}  // namespace sheaf
