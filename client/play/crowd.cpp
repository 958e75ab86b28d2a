#include "client/play/crowd.h"

#include "world/error.h"
#include "world/limits.h"

namespace sheaf::client {
namespace {

constexpr std::size_t most_shades = limits::drawn_players + 1;

/// Soft dark discs. Lamps cast no shadows, so without one an avatar that is out of the sun seems to float.
Scene shades_underfoot() {
  constexpr std::uint32_t sides = 14;
  Scene::Primitive disc{.positions = {{0, 0.03, 0}}, .colours = {{0, 0, 0, 0.5}}, .material = 0};
  for (std::uint32_t side = 0; side < sides; ++side) {
    const Vec2 rim = 0.48 * direction_of(glm::two_pi<double>() * side / sides);
    disc.positions.emplace_back(rim.x, 0.03, rim.y);
    disc.colours.emplace_back(0);
    disc.indices.insert(disc.indices.end(), {0, 1 + side, 1 + (side + 1) % sides});
  }
  disc.normals.assign(disc.positions.size(), {0, 1, 0});
  return {.nodes = std::vector<Scene::Node>(most_shades, {.mesh = 0}),
          .meshes = {{{disc}}},
          .materials = {{.alpha = Scene::Material::Alpha::blend}}};
}

}  // namespace

Crowd::Crowd(Renderer& renderer, const FileReader& read)
    : renderer_(renderer),
      avatar_(read),
      cast_(avatar_),
      model_(at_place("avatar.glb", [&] { return renderer.load(avatar_.scene(), Figure::Kind::avatar); })),
      shades_(renderer.add(renderer.load(shades_underfoot(), Figure::Kind::avatar))),
      nodes_(avatar_.scene().nodes.size(), glm::dmat4(1)) {}

void Crowd::show(const std::vector<Member>& members, const Eye& eye, Seconds elapsed) {
  cast_.advance(members, eye, elapsed);
  std::erase_if(figures_, [&](const auto& figure) { return !cast_.actors().contains(figure.first); });
  for (const auto& [name, actor] : cast_.actors()) {
    if (actor.moved) draw(actor, figures_[name]);
  }
  shade_feet();
}

void Crowd::draw(const Cast::Actor& actor, std::unique_ptr<Figure>& figure) {
  if (actor.dressed) {
    // A new one, since the last outfit may have tinted what this one leaves alone.
    figure = renderer_.add(model_);
    for (const auto& [material, colour] : actor.outfit.tints) figure->tint(material, colour);
  }
  actor.gait.place(joints_);
  for (std::size_t joint = 0; const std::size_t node : avatar_.rig().nodes()) nodes_[node] = joints_[joint++];
  figure->place(nodes_, actor.shown);
}

void Crowd::shade_feet() {
  feet_.clear();
  for (const auto& [name, actor] : cast_.actors()) {
    if (!actor.hidden && actor.gait.is_grounded()) feet_.push_back(actor.gait.origin());
  }
  std::vector<bool> shown(feet_.size(), true);
  shown.resize(most_shades);
  feet_.resize(most_shades, feet_.empty() ? glm::dmat4(1) : glm::dmat4(feet_.front()));
  shades_->place(feet_, shown);
}

}  // namespace sheaf::client
