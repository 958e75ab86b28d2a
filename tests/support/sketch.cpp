#include "tests/support/sketch.h"

#include <algorithm>
#include <span>

#include "package/baking.h"
#include "package/gltf.h"
#include "world/fields.h"

namespace sheaf {
namespace {

std::string word(std::size_t number) {
  const auto narrow = static_cast<std::uint32_t>(number);
  return {reinterpret_cast<const char*>(&narrow), sizeof narrow};
}

}  // namespace

std::vector<Triangle> quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  return {{a, b, c}, {a, c, d}};
}

Sketch yard() {
  return Sketch().floor("ground", {-5, -5}, {5, 5}).spawn("start", {0, 0, 0});
}

std::size_t Sketch::add_accessor(std::span<const float> numbers, const std::string& type, std::size_t count,
                                 Value low, Value high) {
  accessors_.emplace_back(Dict{{"bufferView", 0},
                               {"byteOffset", buffer_.size()},
                               {"componentType", 5126},
                               {"type", type},
                               {"count", count},
                               {"min", std::move(low)},
                               {"max", std::move(high)}});
  buffer_.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
  return accessors_.size() - 1;
}

std::size_t Sketch::add_accessor(std::span<const glm::vec3> points) {
  Box bounds;
  for (const glm::vec3& point : points) bounds.add(point);
  return add_accessor({&points[0].x, 3 * points.size()}, "VEC3", points.size(), to_value(bounds.low),
                      to_value(bounds.high));
}

Sketch& Sketch::with(const std::string& property, const Value& value) {
  nodes_.back().insert_or_assign(property, value);
  return *this;
}

Sketch& Sketch::under(const std::string& parent) {
  const auto found =
      std::ranges::find(nodes_, Value(parent), [](const Dict& node) { return entry(node, "name"); });
  parents_[nodes_.size() - 1] = found - nodes_.begin();
  return *this;
}

Sketch& Sketch::animate(const std::string& path, double seconds, std::size_t keys, std::size_t values) {
  std::vector<float> times;
  times.reserve(keys);
  for (std::size_t key = 0; key < keys; ++key) {
    times.push_back(static_cast<float>(seconds * static_cast<double>(key) / static_cast<double>(keys - 1)));
  }
  const Dict sampler{{"input", add_accessor(times, "SCALAR", keys, List{0.0}, List{seconds})},
                     {"output", values}};
  const Dict channel{{"sampler", 0}, {"target", Dict{{"node", nodes_.size() - 1}, {"path", path}}}};
  animations_.emplace_back(Dict{{"samplers", List{sampler}}, {"channels", List{channel}}});
  return *this;
}

Sketch& Sketch::slides(double seconds, const std::vector<Vec3>& places) {
  return animate("translation", seconds, places.size(),
                 add_accessor(std::vector<glm::vec3>(places.begin(), places.end())));
}

Sketch& Sketch::turns(double seconds, const std::vector<Vec3>& degrees) {
  std::vector<float> numbers;
  for (const Vec3& angles : degrees) {
    const glm::quat turn(glm::radians(glm::vec3(angles)));
    numbers.insert(numbers.end(), {turn.x, turn.y, turn.z, turn.w});
  }
  return animate("rotation", seconds, degrees.size(),
                 add_accessor(numbers, "VEC4", degrees.size(), List(4, -1.0), List(4, 1.0)));
}

Sketch& Sketch::mesh(const std::string& name, const std::vector<Triangle>& triangles,
                     const std::string& extras) {
  std::vector<glm::vec3> points;
  for (const Triangle& triangle : triangles) points.insert(points.end(), triangle.begin(), triangle.end());
  const Dict primitive{{"attributes", Dict{{"POSITION", add_accessor(points)}}}};
  meshes_.emplace_back(Dict{{"primitives", List{primitive}}});
  return node({{"name", name}, {"mesh", meshes_.size() - 1}, {"extras", parse_json(extras)}});
}

Sketch& Sketch::floor(const std::string& name, Vec2 from, Vec2 to, const std::string& extras, double height) {
  const Vec2 low = glm::min(from, to);
  const Vec2 high = glm::max(from, to);
  return mesh(name,
              quad({low.x, height, low.y}, {low.x, height, high.y}, {high.x, height, high.y},
                   {high.x, height, low.y}),
              extras);
}

Sketch& Sketch::box(const std::string& name, Vec3 low, Vec3 high, const std::string& extras) {
  const auto corner = [&](int bits) { return glm::mix(low, high, glm::bvec3(bits & 1, bits & 2, bits & 4)); };
  constexpr std::array<std::array<int, 4>, 6> faces{
      {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
  std::vector<Triangle> triangles;
  for (const auto& [a, b, c, d] : faces) {
    std::ranges::copy(quad(corner(a), corner(b), corner(c), corner(d)), std::back_inserter(triangles));
  }
  return mesh(name, triangles, extras);
}

Sketch& Sketch::thing(const std::string& name, Vec2 place, const std::string& extras) {
  return box(name, {place.x - 0.1, 0.9, place.y - 0.1}, {place.x + 0.1, 1.1, place.y + 0.1}, extras);
}

Sketch& Sketch::spawn(const std::string& name, Vec3 place) {
  return node({{"name", name}, {"translation", to_value(place)}, {"extras", Dict{{"spawn", true}}}});
}

Sketch& Sketch::node(Dict node) {
  nodes_.emplace_back(std::move(node));
  return *this;
}

Sketch& Sketch::image(const std::string& path) {
  images_.emplace_back(Dict{{"uri", path}});
  return *this;
}

std::string Sketch::glb() const {
  List roots;
  List nodes;
  for (std::size_t node = 0; node < nodes_.size(); ++node) {
    if (!parents_.contains(node)) roots.emplace_back(node);
    List children;
    for (const auto& [child, parent] : parents_) {
      if (parent == node) children.emplace_back(child);
    }
    Dict fields = nodes_[node];
    if (!children.empty()) fields.emplace("children", children);
    nodes.emplace_back(std::move(fields));
  }
  std::string json = to_json(Dict{{"asset", Dict{{"version", "2.0"}}},
                                  {"scene", 0},
                                  {"scenes", List{Dict{{"nodes", roots}}}},
                                  {"nodes", nodes},
                                  {"animations", animations_},
                                  {"images", images_},
                                  {"meshes", meshes_},
                                  {"accessors", accessors_},
                                  {"bufferViews", List{Dict{{"buffer", 0}, {"byteLength", buffer_.size()}}}},
                                  {"buffers", List{Dict{{"byteLength", buffer_.size()}}}}});
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const std::string chunks =
      word(json.size()) + "JSON" + json + word(buffer_.size()) + std::string("BIN\0", 4) + buffer_;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

Layout Sketch::layout() const {
  const Scene scene = read_gltf("scene.glb", [this](const std::string& /*path*/) { return glb(); });
  return read_layout(write_layout(bake_layout(scene)));
}

}  // namespace sheaf
