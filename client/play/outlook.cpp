#include "client/play/outlook.h"

#include <malloc.h>

#include "client/stage/looking_glass.h"

namespace sheaf::client {
namespace {

constexpr Seconds fade_out{0.15};
constexpr Seconds fade_in{0.6};
/// Of each frame, while an age is loading.
constexpr Seconds time_to_upload{0.008};

bool is_ready(const auto& future) {
  return future.wait_for(Seconds(0)) == std::future_status::ready;
}

}  // namespace

Outlook::Outlook(const Window& window, Renderer& renderer, bool adapts)
    : window_(window), renderer_(renderer), crowd_(std::make_unique<Crowd>(renderer)) {
  if (adapts) sharpness_.emplace();
}

void Outlook::set_quality(Quality quality, bool adapts) {
  renderer_.set_quality(quality);
  sharpness_ = adapts ? std::optional(Sharpness()) : std::nullopt;
}

void Outlook::go_to(std::function<Scene()> read, bool in_place) {
  // Another version of an age that has yet to be shown is no reason to go back to the one before.
  in_place_ = in_place && (in_place_ || !is_loading());
  if (coming_.valid()) abandoned_.push_back(std::move(coming_));
  upload_.reset();
  next_.reset();
  coming_ = std::async(std::launch::async, [&renderer = renderer_, read = std::move(read)] {
    const auto scene = std::make_shared<const Scene>(read());
    return Prepared(std::make_unique<Age>(scene), renderer.prepare(*scene, Figure::Kind::scenery));
  });
}

void Outlook::overlay(const Scene& scene) {
  overlay_ = renderer_.add(renderer_.load(scene, Figure::Kind::scenery));
  overlay_->place(Scenery(std::make_shared<Scene>(scene), {}));
}

void Outlook::go_on_loading(const Dict& state) {
  std::erase_if(abandoned_, [](const auto& each) { return is_ready(each); });
  if (!is_loading() || (darkness_ < 1 && !in_place_)) return;
  if (!in_place_) age_.reset();
  try {
    if (coming_.valid()) {
      if (!is_ready(coming_)) return;
      auto [age, blueprint] = coming_.get();
      next_ = std::move(age);
      upload_ = renderer_.upload(std::move(blueprint));
    }
    const std::shared_ptr<const Model> model = upload_->go_on(time_to_upload);
    if (!model) return;
    next_->figure = renderer_.add(model);
  } catch (...) {
    upload_.reset();
    next_.reset();
    age_.reset();
    throw;
  }
  upload_.reset();
  age_ = std::move(next_);
  age_->scenery.jump_to(state);
  age_->figure->place(age_->scenery);
  if (in_place_) return;
  // The screen is dark, and both the last age and the means of loading this one have just been freed.
  malloc_trim(0);
  viewpoint_.cut();
  crowd_->cut();
}

void Outlook::advance(const Situation& situation, Seconds elapsed) {
  go_on_loading(situation.state);
  const bool between = situation.linking || (is_loading() && !in_place_) || !age_;
  // The first frames of an age are slow, and would swallow the fade.
  const double step = between ? elapsed / fade_out : -std::min(elapsed / fade_in, 0.25);
  darkness_ = std::clamp(darkness_ + step, 0.0, 1.0);
  // While the old age fades, the situation is already that of the new one.
  if (between) return;

  if (sharpness_) sharpness_->count_frame(elapsed);
  time_ = {situation.hour, situation.day};
  clock_ += elapsed;
  scenery_moves_ = age_->scenery.advance(situation.state, elapsed, situation.decks);
  Crowd::Member self = situation.self;
  viewpoint_.follow(self.pose, situation.attention, age_->sightlines, elapsed);
  self.pose.position = viewpoint_.feet();
  eye_ = situation.admires ? look_at_self(self.pose, age_->sightlines) : viewpoint_.eye();
  eye_.aspect = 1.0 * window_.size().x / window_.size().y;
  if (age_->scenery.look_from(eye_.position) || scenery_moves_) age_->figure->place(age_->scenery);

  std::vector<Crowd::Member> drawn = situation.others;
  self.is_player = true;
  self.unseen = !viewpoint_.sees_avatar() && !situation.admires;
  drawn.push_back(self);
  crowd_->show(drawn, eye_, elapsed);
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
  renderer_.draw(eye_, light_of(age_->scenery, eye_.position, time_, renderer_.quality().lamps),
                 sharpness_ ? sharpness_->picture_for(size) : size, clock_);
  renderer_.present(size);
}

std::optional<Vec2> Outlook::seen_at(Vec3 point, double depth) const {
  const std::optional<Vec2> place = age_ ? eye_.on_screen(point) : std::nullopt;
  if (!place || glm::clamp(*place, 0.0, 1.0) != *place) return std::nullopt;
  const auto wall = age_->sightlines.surface(eye_.position, glm::normalize(point - eye_.position));
  return wall && wall->distance + depth < glm::distance(point, eye_.position) ? std::nullopt : place;
}

}  // namespace sheaf::client
