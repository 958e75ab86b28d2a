#include "package/gltf.h"

#include <gmock/gmock.h>

#include <random>

#include "package/animation.h"
#include "package/skinning.h"
#include "system/files.h"
#include "tests/support/matchers.h"

namespace sheaf {
namespace {

using testing::ElementsAre;

template <class T>
std::string bytes_of(std::initializer_list<T> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(T)};
}

/// A file of one square, whose parts a test replaces.
class Gltf : public testing::Test {
 protected:
  Gltf() {
    add_view(bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}));
    add("accessors", R"({"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"})");
    set_primitive(R"("attributes": {"POSITION": 0}, "mode": 5)");
    set("nodes", R"([{"name": "square", "mesh": 0}])");
    set("scenes", R"([{"nodes": [0]}])");
    set("asset", R"({"version": "2.0"})");
  }

  void set(const std::string& key, const std::string& json) { root[key] = parse_json(json); }

  void add(const std::string& key, const std::string& json) {
    List items = root.contains(key) ? root[key].list() : List();
    items.push_back(parse_json(json));
    root[key] = items;
  }

  void set_primitive(const std::string& fields) { set("meshes", R"([{"primitives": [{)" + fields + "}]}]"); }

  void add_view(const std::string& bytes, const std::string& more = "") {
    std::string& buffer = files["art/my data.bin"];
    add("bufferViews", fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}{}}})", buffer.size(),
                                   bytes.size(), more));
    buffer += bytes;
    set("buffers", fmt::format(R"([{{"uri": "my%20data.bin", "byteLength": {}}}])", buffer.size()));
  }

  Scene read(const std::string& bytes) {
    files["art/scene"] = bytes;
    return read_gltf("art/scene", [&](const std::string& path) {
      if (!files.contains(path)) fail("no file {}", path);
      return files[path];
    });
  }

  Scene read() { return read(to_json(root)); }
  Scene::Primitive primitive() { return read().meshes.at(0).primitives.at(0); }
  void expect_refusal(const std::string& cause) {
    EXPECT_THAT([&] { read(); }, FailsWith(cause));
  }

  std::string as_glb() {
    const std::string& buffer = files["art/my data.bin"];
    set("buffers", fmt::format(R"([{{"byteLength": {}}}])", buffer.size()));
    std::string json = to_json(root);
    json.append(3 - (json.size() + 3) % 4, ' ');
    const auto word = [](std::size_t number) { return bytes_of({static_cast<std::uint32_t>(number)}); };
    return "glTF" + word(2) + word(28 + json.size() + buffer.size()) + word(json.size()) + "JSON" + json +
           word(buffer.size()) + std::string("BIN\0", 4) + buffer;
  }

  Dict root;
  std::map<std::string, std::string> files;
};

TEST_F(Gltf, AStripWithoutNormalsIsShadedFlat) {
  const Scene::Primitive square = primitive();
  EXPECT_EQ(square.indices.size(), 6);
  EXPECT_THAT(square.normals, testing::AllOf(testing::SizeIs(6), testing::Each(glm::vec3(0, 0, 1))));
}

TEST_F(Gltf, AFanTurnsAboutItsFirstCorner) {
  set_primitive(R"("attributes": {"POSITION": 0, "NORMAL": 0}, "mode": 6)");
  EXPECT_THAT(primitive().indices, ElementsAre(1, 2, 0, 2, 3, 0));
}

TEST_F(Gltf, ReadsStridesNormalisedIntegersAndSparseValues) {
  add_view(bytes_of<std::uint8_t>({255, 0, 0, 9, 0, 255, 0, 9, 0, 0, 255, 9, 0, 0, 0, 9}),
           R"(, "byteStride": 4)");
  add_view(bytes_of<std::uint32_t>({2}));
  add_view(bytes_of<float>({7, 8, 9}));
  add("accessors",
      R"({"bufferView": 1, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC3"})");
  add("accessors", R"({"componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 1,
      "indices": {"bufferView": 2, "componentType": 5125}, "values": {"bufferView": 3}}})");
  set_primitive(R"("attributes": {"POSITION": 2, "NORMAL": 0, "COLOR_0": 1})");
  EXPECT_EQ(primitive().colours.at(1), glm::vec4(0, 1, 0, 1));
  EXPECT_THAT(primitive().positions,
              ElementsAre(glm::vec3(0), glm::vec3(0), glm::vec3(7, 8, 9), glm::vec3(0)));
}

TEST_F(Gltf, ReadsDataUris) {
  set("buffers", R"([{"byteLength": 48, "uri": "data:application/octet-stream;base64,)" +
                     std::string(64, 'A') + R"("}])");
  set("images", R"([{"uri": "data:image/png;base64,iVBORw=="}])");
  EXPECT_EQ(read().images.at(0).read(), "\x89PNG");
  EXPECT_EQ(primitive().positions.at(1), glm::vec3(0));
}

TEST_F(Gltf, ParentsComeFirstAndAMirrorIsANegativeScale) {
  set("nodes", R"([{"name": "child", "translation": [1, 0, 0], "extras": {"steps": 5000000000}},
      {"matrix": [-2,0,0,0, 0,1,0,0, 0,0,1,0, 10,0,0,1], "children": [0]}, {"name": "unused"}])");
  set("scenes", R"([{"nodes": [1]}])");
  const Scene scene = read();
  ASSERT_EQ(scene.nodes.size(), 2);
  EXPECT_EQ(scene.nodes[0].scale, Vec3(-2, 1, 1));
  EXPECT_EQ(scene.nodes[1].parent, 0);
  EXPECT_EQ(Vec3(scene.nodes[1].to_world[3]), Vec3(8, 0, 0));
  EXPECT_EQ(scene.nodes[1].extras.at("steps"), 5000000000);
}

TEST_F(Gltf, ReadsLightsAndTheValuesOfCubicSplines) {
  set("extensions", R"({"KHR_lights_punctual": {"lights": [{"type": "directional", "intensity": 3}]}})");
  set("nodes", R"([{"extensions": {"KHR_lights_punctual": {"light": 0}}}])");
  add_view(bytes_of<float>({0.5F}));
  add("accessors", R"({"bufferView": 1, "componentType": 5126, "count": 1, "type": "SCALAR"})");
  add("accessors", R"({"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"})");
  set("animations", R"([{"samplers": [{"input": 1, "output": 2, "interpolation": "CUBICSPLINE"}],
      "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])");
  const Scene scene = read();
  EXPECT_EQ(scene.lights.at(scene.nodes.at(0).light.value()).intensity, 3);
  EXPECT_THAT(scene.animations.at(0).channels.at(0).values, ElementsAre(glm::vec4(1, 0, 0, 1)));
}

TEST_F(Gltf, AFaultIsNamed) {
  const std::vector<std::array<std::string, 3>> faults{
      {"nodes", R"([{"name": "a", "children": [1]}, {"children": [0]}])", "\"a\": it is its own ancestor"},
      {"nodes", R"([{"children": [7]}])", "there is no node 7"},
      {"nodes", R"([{"mesh": -2}])", "there is no mesh -2"},
      {"nodes", R"([{"scale": [1, 2]}])", "scale has 2 numbers"},
      {"nodes", R"([{"translation": [1e300, 0, 0]}])", "too large"},
      {"accessors", R"([{"bufferView": 0, "componentType": 5126, "count": 5, "type": "VEC3"}])",
       "past the end"},
      {"accessors", R"([{"componentType": 5126, "count": 400000000000, "type": "VEC3"}])", "elements"},
      {"accessors", R"([{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC2"}])",
       "components"},
      {"bufferViews", R"([{"buffer": 0, "byteOffset": 4000000000, "byteLength": 48}])", "past the end"},
      {"buffers", R"([{"uri": "..%2F../secret", "byteLength": 48}])", "outside the package"},
      {"buffers", R"([{"uri": "/secret", "byteLength": 48}])", "outside the package"},
      {"buffers", R"([{"uri": "my%20data.bin", "byteLength": 9000000000}])", "cut short"},
      {"images", R"([{"uri": "file:///C:/wall.png"}])", "outside the package"},
      {"materials", R"([{"normalTexture": {"index": 3}}])", "there is no texture 3"},
      {"extensionsRequired", R"(["KHR_draco_mesh_compression"])",
       "KHR_draco_mesh_compression, which is not supported: in Blender's exporter, turn off Compression"},
  };
  const Dict good = root;
  for (const auto& [key, json, cause] : faults) {
    root = good;
    set(key, json);
    expect_refusal(cause);
  }
}

TEST_F(Gltf, RefusesBadDataInBuffers) {
  add_view(bytes_of<std::uint32_t>({0, 1, 4}));
  add("accessors", R"({"bufferView": 1, "componentType": 5125, "count": 3, "type": "SCALAR"})");
  set_primitive(R"("attributes": {"POSITION": 0}, "indices": 1)");
  expect_refusal("index 4 is past its 4 vertices");
  files["art/my data.bin"].replace(0, 4, bytes_of({std::numeric_limits<float>::quiet_NaN()}));
  expect_refusal("not finite");
  add("bufferViews", R"({"buffer": 0, "byteOffset": 4000000000, "byteLength": 100})");
  set("images", R"([{"bufferView": 2}])");
  expect_refusal("image 0: buffer view 2 runs past the end");
}

TEST_F(Gltf, RefusesDeepExtrasAndAFileCutShort) {
  const std::string deep = R"({"extras": )" + std::string(100000, '[') + std::string(100000, ']') + "}";
  EXPECT_THAT([&] { read(deep); }, FailsWith("nests deeper"));
  const std::string glb = as_glb();
  EXPECT_EQ(read(glb).nodes.at(0).name, "square");
  EXPECT_THAT([&] { read(glb.substr(0, glb.size() - 4)); }, FailsWith("cut short"));
}

TEST_F(Gltf, InstancesCountTowardsTheTriangleLimit) {
  set("accessors", R"([{"componentType": 5126, "count": 50003, "type": "VEC3"}])");
  root["nodes"] = List(100, Dict{{"mesh", 0}});
  root.erase("scenes");
  expect_refusal("the scene has 5000100 triangles");
}

TEST_F(Gltf, ADamagedFileIsRefusedOrStillSound) {
  const std::string glb = as_glb();
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string damaged = glb;
    damaged[random() % damaged.size()] = "0123456789-\xFF"[random() % 12];
    const Result<Scene> scene = attempt([&] { return read(damaged); });
    if (!scene || scene->meshes.empty()) continue;
    for (const Scene::Primitive& part : scene->meshes[0].primitives) {
      ASSERT_THAT(part.indices, testing::Each(testing::Lt(part.positions.size())));
    }
  }
}

TEST_F(Gltf, APlusOrABackslashInAUriAndAWholeFloatAreTakenAsMeant) {
  files["art/maps/a+b.png"] = "bytes";
  set("images", R"([{"uri": "maps\\a+b.png"}])");
  set("nodes", R"([{"mesh": 0.0}])");
  EXPECT_EQ(read().images.at(0).read(), "bytes");
}

class EveryFeature : public testing::Test {
 protected:
  const Scene scene = read_gltf("everything.gltf", [](const std::string& name) {
    return read_file(Path(SHEAF_SOURCE) / "tests/package" / name);
  });

  const Scene::Primitive& primitive_of(std::size_t node) const {
    return scene.meshes.at(scene.nodes.at(node).mesh.value()).primitives.at(0);
  }
};

TEST_F(EveryFeature, ASkinFollowsItsJointsAndNotItsNode) {
  const Scene::Primitive& cloth = primitive_of(3);
  EXPECT_EQ(Vec3(scene.nodes[3].to_world * glm::dvec4(cloth.positions.back(), 1)), Vec3(1, 2, -4));

  Posture posture(scene);
  posture.apply(clip_of(scene, read_meanings(scene), 0), 0.5);
  std::vector<glm::dmat4> to_world;
  posture.place(glm::dmat4(1), to_world);
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  bend(cloth.rigging, joint_matrices(scene.nodes[3].skin, 3, to_world), positions, normals);
  // Halfway to 3, and a further 1 for the spline's tangent.
  EXPECT_EQ(Vec3(to_world[3] * glm::dvec4(positions.back(), 1)), Vec3(3.5, 2, -4));
  EXPECT_EQ(Vec3(to_world[3] * glm::dvec4(positions.front(), 1)), Vec3(-1, 0, -4));
}

TEST_F(EveryFeature, MapsKeepTheirTransformsSetsAndSamplers) {
  using Material = Scene::Material;
  const Scene::Map map = scene.materials.at(0).maps[Material::colour_map].value();
  EXPECT_EQ(map.transform * glm::vec3(primitive_of(3).uvs.at(map.uvs).at(0), 1), glm::vec2(1, 1));
  EXPECT_THAT(map.wrap, ElementsAre(Scene::Map::Wrap::clamp, Scene::Map::Wrap::mirror));
  const Material& glass = scene.materials.at(1);
  EXPECT_EQ(glass.alpha, Material::Alpha::blend);
  EXPECT_EQ(glass.maps[Material::occlusion_map].value().strength, 0.25F);
  EXPECT_EQ(primitive_of(4).positions.at(4), glm::vec3(1, 2, 1));
  EXPECT_EQ(scene.lights.at(0).outer_cone, 0.5F);
}

TEST(GltfShapes, AnAnimationMovesShapeKeysFromTheirWeightsAtRest) {
  Dict parts = parse_json(read_file(Path(SHEAF_SOURCE) / "tests/package/everything.gltf")).dict();
  // The weights are the same numbers as the times.
  parts["animations"] = parse_json(R"([{"samplers": [{"input": 6, "output": 6}],
      "channels": [{"sampler": 0, "target": {"node": 4, "path": "weights"}}]}])");
  const Scene scene = read_gltf("a.gltf", [&](const std::string&) { return to_json(parts); });
  const Scene::Primitive& pane = scene.meshes.at(scene.nodes.at(4).mesh.value()).primitives.at(0);
  EXPECT_THAT(pane.shape_keys.at(0).positions, testing::SizeIs(pane.positions.size()));
  EXPECT_EQ(pane.shape_keys.at(0).positions.at(4), glm::vec3(0, 0, 2));

  Clip clip;
  clip.add(scene.animations.at(0).channels.at(0));
  Posture posture(scene);
  posture.apply(clip, 1);
  EXPECT_THAT(posture.shape_shifts().at(4), ElementsAre(clip.end - 0.5));
}

TEST(GltfSamples, ModelsMadeElsewhereLoad) {
  const Path samples = SHEAF_SOURCE "/../shared/samples";
  if (!exists(samples)) GTEST_SKIP() << "there are no samples beside the checkout";
  const auto load = [&](const std::string& name) {
    return read_gltf(name, [&](const std::string& path) { return read_file(samples / path); });
  };
  const Scene fox = load("fox/Fox.gltf");
  EXPECT_EQ(fox.animations.size(), 3);
  EXPECT_EQ(fox.materials.at(0).maps[Scene::Material::colour_map].value().image, 0);
  EXPECT_EQ(fox.meshes.at(0).primitives.at(0).normals.size(), 1728);
  for (const char* name :
       {"Knight", "chest", "floor_tile_large.gltf", "stairs.gltf", "wall.gltf", "wall_doorway"}) {
    EXPECT_FALSE(load(fmt::format("kaykit/{}.glb", name)).meshes.at(0).primitives.empty()) << name;
  }
}

}  // namespace
}  // namespace sheaf
