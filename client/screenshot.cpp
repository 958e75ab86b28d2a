#include "client/screenshot.h"

#include "client/view/renderer.h"
#include "world/error.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

Eye overview(const Scenery& scenery) {
  const Scene& scene = scenery.scene();
  Box bounds;
  for (std::size_t node = 0; node < scene.nodes.size(); ++node) {
    if (!scene.nodes[node].mesh || !scenery.shown()[node]) continue;
    for (const Scene::Primitive& primitive : scene.meshes[*scene.nodes[node].mesh].primitives) {
      for (const glm::vec3& corner : primitive.positions) {
        bounds.add(Vec3(scenery.to_world()[node] * glm::dvec4(corner, 1)));
      }
    }
  }
  if (bounds.empty()) return {};
  const double size = glm::distance(bounds.low, bounds.high);
  return Eye::looking(bounds.centre() + Vec3(0.5, 0.35, 0.8) * size, bounds.centre());
}

Eye eye_at_spawn(const Scenery& scenery, const std::string& name) {
  std::vector<std::string> spawns;
  for (std::size_t node = 0; node < scenery.meanings().size(); ++node) {
    if (!scenery.meanings()[node].spawn) continue;
    spawns.push_back(scenery.scene().nodes[node].name);
    if (spawns.back() != (name.empty() ? "start" : name)) continue;
    const glm::dmat4& place = scenery.to_world()[node];
    return {Vec3(place[3]) + Vec3(0, Eye::standing_height, 0), heading_of(-flat(place[2]))};
  }
  if (!name.empty()) fail("the scene has no spawn \"{}\".{}", name, suggestion(name, spawns));
  return overview(scenery);
}

}  // namespace

void take(const Screenshot& shot, Scene source, Quality quality) {
  const auto scene = std::make_shared<Scene>(std::move(source));
  Scenery scenery(scene, shot.state);
  Eye eye = eye_at_spawn(scenery, shot.spawn);
  eye.position = shot.eye.value_or(eye.position);
  if (shot.look) eye = Eye::looking(eye.position, *shot.look);

  const Window window(Window::Visibility::hidden);
  Renderer renderer(window, quality);
  const std::unique_ptr<Figure> figure = renderer.add(renderer.load(*scene, Figure::Kind::scenery));
  scenery.look_from(eye.position);
  figure->place(scenery);
  renderer.draw(eye, light_of(scenery, eye.position, shot.time, quality.lamps), {1280, 720});
  renderer.save_png(shot.png);
}

}  // namespace sheaf::client
