#pragma once

#include <tiny_gltf.h>

#include <string>
#include <string_view>
#include <vector>

#include "package/gltf.h"
#include "world/error.h"

namespace sheaf {

/// `items[index]`, for an index that came from the file.
template <class T>
const T& item_at(const std::vector<T>& items, std::int64_t index, std::string_view what) {
  if (index < 0 || static_cast<std::size_t>(index) >= items.size()) fail("there is no {} {}", what, index);
  return items[index];
}

/// A parsed glTF file, private to read_gltf. tinygltf trusts its input, so this guards what goes into it,
/// and checks every range on the way out. Indices in `model()` are still unchecked.
class GltfFile {
 public:
  GltfFile(const std::string& path, const FileReader& files);

  const tinygltf::Model& model() const { return model_; }
  /// The same document as JSON, for what tinygltf would change: it cuts the integers of extras to 32 bits.
  const Value& json() const { return json_; }

  /// An accessor's elements, which must have from `fewest` to `most` components. Those that they lack are 1.
  std::vector<glm::vec4> vectors(int accessor, int fewest, int most);
  std::vector<std::uint32_t> indices(int accessor);
  std::string image(int index);

  /// Counts memory against the file's allowance, since a small file can name the same bytes many times.
  void spend(std::size_t bytes);

 private:
  void parse(std::string_view bytes, bool binary, const std::string& path, const FileReader& files);
  std::string_view view_bytes(int view) const;
  template <class Put>
  void each_element(const tinygltf::Accessor& accessor, Put put) const;

  tinygltf::Model model_;
  Value json_;
  std::size_t spent_ = 0;
};

/// Triangles only: points and lines are left out.
Scene::Mesh read_gltf_mesh(GltfFile& file, const tinygltf::Mesh& mesh);

inline constexpr std::size_t most_triangles = 5'000'000;

}  // namespace sheaf
