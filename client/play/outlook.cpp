#include "client/play/outlook.h"

namespace sheaf::client {
namespace {

constexpr Seconds fade{0.6};

}  // namespace

Outlook::Age::Age(Renderer& renderer, std::shared_ptr<const Scene> scene, const Dict& state)
    : scenery(scene, state),
      sightlines(scenery),
      figure(renderer.add(renderer.load(*scene, Figure::Kind::scenery))) {
  figure->reshape(scenery.shape_shifts());
  figure->place(scenery.to_world(), scenery.shown());
}

Outlook::Outlook(const Window& window, Renderer& renderer, bool adapts)
    : window_(window), renderer_(renderer), crowd_(renderer) {
  if (adapts) sharpness_.emplace();
}

void Outlook::go_to(std::function<Scene()> read, bool in_place) {
  in_place_ = in_place;
  coming_ = std::async(std::launch::async, std::move(read));
}

void Outlook::overlay(const Scene& scene) {
  overlay_.emplace(renderer_, std::make_shared<Scene>(scene), Dict());
}

void Outlook::advance(const Situation& situation, Seconds elapsed) {
  if ((darkness_ == 1 || in_place_) && coming_.valid() &&
      coming_.wait_for(Seconds(0)) == std::future_status::ready) {
    age_.reset();
    age_.emplace(renderer_, std::make_shared<Scene>(coming_.get()), situation.state);
    if (!in_place_) viewpoint_.cut();
  }
  // The first frames of an age are slow, and would swallow the fade.
  const double step = std::min(elapsed / fade, 0.25);
  const bool between = situation.linking || (coming_.valid() && !in_place_) || !age_;
  darkness_ = std::clamp(darkness_ + (between ? step : -step), 0.0, 1.0);
  // While the old age fades, the situation is already that of the new one.
  if (between) return;

  if (sharpness_) sharpness_->count_frame(elapsed);
  scenery_moves_ = age_->scenery.advance(situation.state, elapsed, situation.decks);
  if (scenery_moves_) {
    age_->figure->reshape(age_->scenery.shape_shifts());
    age_->figure->place(age_->scenery.to_world(), age_->scenery.shown());
  }
  Crowd::Member self = situation.self;
  viewpoint_.follow(self.pose, situation.attention, age_->sightlines, elapsed);
  self.pose.position = viewpoint_.feet();
  eye_ = viewpoint_.eye();
  eye_.aspect = 1.0 * window_.size().x / window_.size().y;

  std::vector<Crowd::Member> drawn = situation.others;
  self.unseen = !viewpoint_.sees_avatar();
  drawn.push_back(self);
  crowd_.show(drawn, eye_, elapsed);
}

std::optional<Outlook::Pointed> Outlook::point(std::optional<Vec2> pointer) {
  if (!age_) return std::nullopt;
  const Vec3 ray = eye_.ray_through(pointer.value_or(Vec2(0)));
  const auto hit =
      pointer && darkness_ < 0.5 ? age_->sightlines.pointed_at(eye_.position, ray) : std::nullopt;
  const std::vector<Meaning>& meanings = age_->scenery.meanings();
  const std::optional<std::size_t> thing = hit ? meanings[hit->node].thing : std::nullopt;
  age_->figure->highlight([&](std::size_t node) { return thing && meanings[node].thing == thing; });
  if (!hit) return std::nullopt;
  return Pointed{thing ? age_->scenery.scene().nodes[*thing].name : "", eye_.position + ray * hit->distance};
}

void Outlook::draw() {
  if (!age_ || darkness_ == 1) return;
  const glm::ivec2 size = window_.size();
  renderer_.draw(eye_, light_of(age_->scenery, eye_.position),
                 sharpness_ ? sharpness_->picture_for(size) : size);
  renderer_.present(size);
}

std::optional<Vec2> Outlook::seen_at(Vec3 point, double depth) const {
  const std::optional<Vec2> place = age_ ? eye_.on_screen(point) : std::nullopt;
  if (!place || glm::clamp(*place, 0.0, 1.0) != *place) return std::nullopt;
  const auto wall = age_->sightlines.surface(eye_.position, glm::normalize(point - eye_.position));
  return wall && wall->distance + depth < glm::distance(point, eye_.position) ? std::nullopt : place;
}

}  // namespace sheaf::client
