#include "client/play/crowd.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "package/gltf.h"
#include "system/places.h"

namespace sheaf::client {
namespace {

/// A soft dark disc. Lamps cast no shadows, so without it an avatar that is out of the sun seems to float.
Scene shade_underfoot() {
  constexpr std::uint32_t sides = 14;
  Scene::Primitive disc{.positions = {{0, 0.03, 0}}, .colours = {{0, 0, 0, 0.5}}, .material = 0};
  for (std::uint32_t side = 0; side < sides; ++side) {
    const Vec2 rim = 0.48 * direction_of(glm::two_pi<double>() * side / sides);
    disc.positions.emplace_back(rim.x, 0.03, rim.y);
    disc.colours.emplace_back(0);
    disc.indices.insert(disc.indices.end(), {0, 1 + side, 1 + (side + 1) % sides});
  }
  disc.normals.assign(disc.positions.size(), {0, 1, 0});
  return {
      .nodes = {{.mesh = 0}}, .meshes = {{{disc}}}, .materials = {{.alpha = Scene::Material::Alpha::blend}}};
}

}  // namespace

Crowd::Crowd(Renderer& renderer)
    : renderer_(renderer),
      avatar_(
          read_gltf("avatar.glb", [](const std::string& path) { return read_file(share_folder() / path); })),
      every_node_(avatar_.nodes.size(), true),
      model_(renderer.load(avatar_, Figure::Kind::avatar)),
      shade_(renderer.load(shade_underfoot(), Figure::Kind::avatar)) {}

void Crowd::show(const std::vector<Member>& members, Seconds elapsed) {
  std::erase_if(
      bodies_, [&](const auto& body) { return std::ranges::count(members, body.first, &Member::name) == 0; });
  for (const Member& member : members) {
    auto found = bodies_.find(member.name);
    if (found == bodies_.end()) {
      Body body{Gait(avatar_), renderer_.add(model_), renderer_.add(shade_)};
      body.figure->tint("coat", coat_colour(member.name));
      found = bodies_.emplace(member.name, std::move(body)).first;
    }
    Body& body = found->second;
    body.gait.advance(member.pose, elapsed);
    body.figure->place(body.gait.to_world(), every_node_);
    body.shade->place({glm::translate(glm::dmat4(1), member.pose.position)},
                      {member.pose.surface == Surface::ground});
  }
}

}  // namespace sheaf::client
