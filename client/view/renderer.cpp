#include "client/view/renderer.h"

#include "client/view/film.h"
#include "client/view/model.h"
#include "client/view/sky.h"
#include "world/error.h"

namespace sheaf::client {

std::shared_ptr<const Model> Upload::go_on(Seconds time) {
  const Instant start = std::chrono::steady_clock::now();
  while (!model_->is_whole()) {
    model_->take_step();
    if (std::chrono::steady_clock::now() - start > time) return nullptr;
  }
  return model_;
}

struct Renderer::Parts {
  Parts(const Window& window, Quality quality)
      : fixtures(window, quality), camera(fixtures.graphics.new_camera()), wanted(quality) {
    camera.setFOVy(Ogre::Radian(Eye::field_of_view));
    camera.setNearClipDistance(0.1F);
    camera.setFarClipDistance(4000);
    sky.emplace(fixtures);
    film.emplace(fixtures.graphics, camera);
  }

  void restyle() {
    fixtures.graphics.set_quality(wanted);
    fixtures.shadows.restyle();
    fixtures.mirror.restyle();
    sky.emplace(fixtures);
    film.emplace(fixtures.graphics, camera);
    for (const std::weak_ptr<Model>& each : models) {
      if (const std::shared_ptr<Model> model = each.lock()) model->restyle();
    }
  }

  Fixtures fixtures;
  Ogre::Camera& camera;
  Quality wanted;
  std::optional<Sky> sky;
  std::optional<Film> film;
  std::vector<std::weak_ptr<Model>> models;
};

Renderer::Renderer(const Window& window, Quality quality)
    : parts_(std::make_unique<Parts>(window, quality)) {}

Renderer::~Renderer() = default;

const Quality& Renderer::quality() const {
  return parts_->wanted;
}

void Renderer::set_quality(Quality quality) {
  parts_->wanted = quality;
}

Blueprint Renderer::prepare(const Scene& scene, Figure::Kind kind) const {
  // A GPU minds draw calls more than triangles, and the CPU the other way round.
  const std::size_t part_triangles = parts_->fixtures.graphics.in_software() ? 600 : 50'000;
  Blueprint plan{kind,
                 kind == Figure::Kind::avatar ? batch_avatar(scene) : batch_scenery(scene, part_triangles)};
  for (const Scene::Material& material : scene.materials) plan.material_names.push_back(material.name);
  TextureAllowance allowance;
  for (const Batches::Surface& surface : plan.batches.surfaces) {
    for (const std::optional<Scene::Map>& map : surface.material.maps) {
      if (!map || plan.images.contains(map->image)) continue;
      at_place(scene.images[map->image].place, [&] {
        const std::string bytes = scene.images[map->image].read();
        allowance.spend(measure_image(bytes));
        plan.images[map->image] = mipmaps_of(decode_image(bytes));
      });
    }
  }
  return plan;
}

Upload Renderer::upload(Blueprint blueprint) {
  auto model = std::make_shared<Model>(parts_->fixtures, std::move(blueprint));
  std::erase_if(parts_->models, std::mem_fn(&std::weak_ptr<Model>::expired));
  parts_->models.push_back(model);
  return Upload(std::move(model));
}

std::shared_ptr<const Model> Renderer::load(const Scene& scene, Figure::Kind kind) {
  return upload(prepare(scene, kind)).go_on(Seconds(infinity));
}

std::unique_ptr<Figure> Renderer::add(std::shared_ptr<const Model> model) {
  if (model->kind() == Figure::Kind::scenery) parts_->fixtures.shadows.forget();
  return std::make_unique<Figure>(parts_->fixtures, std::move(model));
}

void Renderer::draw(const Eye& eye, const Lighting& light, glm::ivec2 size, Seconds clock) {
  Parts& parts = *parts_;
  Graphics& graphics = parts.fixtures.graphics;
  if (parts.wanted != graphics.quality()) parts.restyle();
  graphics.root()._fireFrameStarted();
  parts.fixtures.palettes.upload();
  parts.camera.setAspectRatio(static_cast<float>(eye.aspect));
  aim(parts.camera, eye.position, eye.axes());
  parts.fixtures.lamplight.clear();
  for (const Lighting::Lamp& lamp : light.lamps)
    parts.fixtures.lamplight.emplace_back(to_ogre(lamp.position), lamp.range);
  parts.sky->show(light.sky);
  // The sharp shadows are wasted behind the eye.
  parts.fixtures.shadows.update(eye.position + eye.forward() * 5.0, light.sky.to_key);

  const double half_height = std::tan(Eye::field_of_view / 2);
  Sight sight{eye.position, eye.forward(), eye.axes()[0] * half_height * eye.aspect,
              eye.axes()[1] * -half_height, size};
  parts.fixtures.mirror.update(parts.camera, light, sight, clock);
  share_light(graphics, light, sight, clock);
  parts.film->expose(size);
  // Ogre keeps its list of scenes whose graphs are up to date by frame number.
  graphics.root()._fireFrameRenderingQueued();
  graphics.root()._fireFrameEnded();
}

void Renderer::present(glm::ivec2 size) {
  parts_->film->present(size);
}

Pixels Renderer::picture() const {
  return parts_->film->pixels();
}

void Renderer::save_png(const Path& path) const {
  write_file(std::filesystem::absolute(path), encode_png(picture()));
}

}  // namespace sheaf::client
