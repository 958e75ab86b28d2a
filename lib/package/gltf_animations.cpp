#include "package/gltf_file.h"

namespace sheaf::gltf {
namespace {

using Channel = Scene::Channel;

/// A cubic spline is played as this many straight pieces between one key and the next.
constexpr int spline_pieces = 12;

void add_key(Channel& channel, float time, glm::dvec4 value) {
  if (!channel.times.empty() && time <= channel.times.back()) return;
  if (glm::length(value) > largest_number) fail("a channel's value is too large");
  channel.times.push_back(time);
  channel.values.emplace_back(channel.path == Channel::Path::rotation ? unit_rotation(value) : value);
}

/// Each key of `values` is a tangent in, a value and a tangent out.
void add_spline(Channel& channel, const std::vector<float>& times, const std::vector<glm::vec4>& values) {
  for (std::size_t key = 0; key + 1 < times.size(); ++key) {
    const double span = times[key + 1] - times[key];
    const auto at = [&](std::size_t offset) { return glm::dvec4(values[3 * key + offset]); };
    for (int piece = 0; piece < spline_pieces; ++piece) {
      const double t = 1.0 * piece / spline_pieces;
      const glm::dvec4 bow = (at(2) * (1 - t) - at(3) * t) * (t * (1 - t) * span);
      add_key(channel, static_cast<float>(times[key] + t * span),
              glm::mix(at(1), at(4), t * t * (3 - 2 * t)) + bow);
    }
  }
  add_key(channel, times.back(), values[values.size() - 2]);
}

void read_keys(File& file, const Value& sampler, const std::vector<glm::vec4>& values, Channel& channel) {
  const std::vector<float> times = file.elements<float>(part(sampler, "input"));
  const std::string interpolation = text_in(sampler, "interpolation");
  const bool is_spline = interpolation == "CUBICSPLINE";
  if (times.empty() || values.size() != times.size() * (is_spline ? 3 : 1)) {
    fail("a channel has {} times and {} values", times.size(), values.size());
  }
  if (!std::ranges::is_sorted(times)) fail("a channel's times go backwards");
  file.spend(times.size() * (is_spline ? spline_pieces : 1) * (sizeof(float) + sizeof(glm::vec4)));
  channel.stepped = interpolation == "STEP";
  if (is_spline) return add_spline(channel, times, values);
  for (std::size_t key = 0; key < times.size(); ++key) add_key(channel, times[key], values[key]);
}

/// glTF has one channel for all of a mesh's weights, and a Scene has one for each.
void read_shape_channels(File& file, const Value& sampler, std::size_t node, std::size_t keys,
                         std::vector<Channel>& channels) {
  const std::vector<float> weights = file.elements<float>(sampler["output"]);
  for (std::size_t key = 0; key < keys; ++key) {
    std::vector<glm::vec4> values;
    for (std::size_t i = key; i < weights.size(); i += keys) {
      values.emplace_back(std::clamp<double>(weights[i], -heaviest_key, heaviest_key), 0, 0, 0);
    }
    file.spend(sizeof(Channel));
    channels.push_back({.node = node, .path = Channel::Path::weight, .shape_key = key});
    read_keys(file, sampler, values, channels.back());
  }
}

}  // namespace

glm::dvec4 unit_rotation(glm::dvec4 xyzw) {
  const double length = glm::length(xyzw);
  return length > 0 ? xyzw / length : glm::dvec4(0, 0, 0, 1);
}

Scene::Animation read_animation(File& file, const Value& source, const NodePlaces& places,
                                const Scene& scene) {
  using Path = Channel::Path;
  static const std::map<std::string, Path> paths{{"translation", Path::translation},
                                                 {"rotation", Path::rotation},
                                                 {"scale", Path::scale},
                                                 {"weights", Path::weight}};
  Scene::Animation animation{.name = name_in(source)};
  for (const Value& channel : list_in(source, "channels")) {
    const auto path = paths.find(text_in(part(channel, "target"), "path"));
    const std::optional<std::size_t> node = index_in(part(channel, "target"), "node", places);
    if (path == paths.end() || !node || !places[*node]) continue;
    const Value& sampler =
        item_at(list_in(source, "samplers"), as_whole(channel["sampler"], "sampler"), "sampler");
    if (path->second == Path::weight) {
      const std::optional<std::size_t> mesh = scene.nodes[*places[*node]].mesh;
      const std::size_t keys = mesh ? scene.meshes[*mesh].weights.size() : 0;
      read_shape_channels(file, sampler, *places[*node], keys, animation.channels);
      continue;
    }
    animation.channels.push_back({.node = *places[*node], .path = path->second});
    const auto values = file.elements<glm::vec4>(sampler["output"], path->second == Path::rotation ? 4 : 3);
    read_keys(file, sampler, values, animation.channels.back());
  }
  return animation;
}

}  // namespace sheaf::gltf
