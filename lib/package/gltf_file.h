#pragma once

#include <filesystem>
#include <memory>

#include "package/gltf.h"
#include "package/gltf_json.h"

namespace sheaf::gltf {

/// The furthest from 0 that the weight of a shape key goes.
inline constexpr double heaviest_key = 100;

template <class T>
inline constexpr int floats_in = sizeof(T) / 4;

/// A glTF file's JSON and buffers, private to read_gltf. It checks every range on the way out.
class File {
 public:
  File(const std::string& path, FileReader files);

  const Value& json() const { return json_; }
  const List& all(std::string_view kind) const { return list_in(json_, kind); }

  /// An accessor's elements, as a T of floats. They must have from `fewest` components to as many as a T has.
  /// Those that they lack are 1.
  template <class T>
  std::vector<T> elements(const Value& accessor, int fewest = floats_in<T>);
  std::vector<std::uint32_t> indices(const Value& accessor);
  Scene::Image image(const Value& source);

  /// Counts memory against the file's allowance, since a small file can name the same bytes many times.
  void spend(std::size_t bytes);

 private:
  struct Bytes {
    std::shared_ptr<const std::string> owner;
    std::string_view view;
  };

  Bytes keep(std::string bytes);
  std::string path_of(const std::string& uri) const;
  Bytes read_buffer(const Value& source, const Bytes& own);
  Bytes view_bytes(const Value& user) const;
  template <class Put>
  void each_element(const Value& accessor, Put put) const;

  std::filesystem::path folder_;
  FileReader files_;
  Value json_;
  std::vector<Bytes> buffers_;
  std::size_t spent_ = 0;
};

Scene::Material read_material(const File& file, const Value& source);
/// Triangles only: points and lines are left out. Shape keys are kept only if they may be `animated`.
Scene::Mesh read_mesh(File& file, const Value& source, const std::vector<Scene::Material>& materials,
                      bool animated);

/// For each of the file's nodes, its place in Scene::nodes if the default scene has it.
using NodePlaces = std::vector<std::optional<std::size_t>>;

Scene::Animation read_animation(File& file, const Value& source, const NodePlaces& places,
                                const Scene& scene);
/// Gives each node that has a skin a mesh of its own, bent to where its joints rest.
void read_skins(File& file, const NodePlaces& places, Scene& scene);

glm::dvec4 unit_rotation(glm::dvec4 xyzw);

}  // namespace sheaf::gltf
