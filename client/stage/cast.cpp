#include "client/stage/cast.h"

#include <algorithm>
#include <utility>

#include "world/limits.h"

namespace sheaf::client {
namespace {

struct Care {
  double within;        ///< Metres.
  std::size_t nearest;  ///< How many may have this or better.
  Seconds between_poses;
};

constexpr std::array<Care, AvatarModel::details> cares{
    {{8, 8, Seconds(0)}, {22, 28, Seconds(1.0 / 30)}, {infinity, SIZE_MAX, Seconds(1.0 / 15)}}};

/// Of one who is behind the eye, only the shadow can be seen.
double seeming_distance(const Person& person, const Eye& eye) {
  const Vec3 way = person.pose.position - eye.position;
  const bool is_behind = glm::dot(flat(way), direction_of(eye.heading)) < -1;
  return glm::length(way) + (is_behind ? 12 : 0);
}

}  // namespace

void Cast::cut() {
  actors_.clear();
  settled_ = false;
}

void Cast::admit(const Person& person, bool links) {
  auto found = actors_.find(person.name);
  const bool is_new = found == actors_.end();
  if (is_new) {
    const double offbeat = static_cast<double>(std::hash<std::string>()(person.name) % 97) / 97;
    found = actors_.emplace(person.name, Actor{.gait = Gait(model_.rig(), offbeat)}).first;
  }
  Actor& actor = found->second;
  if ((is_new && (links || person.is_player)) || actor.gait.is_leaving()) actor.gait.link_in();
  actor.dressed = is_new || actor.person.looks != person.looks;
  if (actor.dressed) actor.outfit = model_.outfits().of(person.name, person.looks);
  actor.person = person;
  actor.present = true;
}

void Cast::advance(const std::vector<Person>& people, const Eye& eye, Seconds elapsed) {
  // Past this many, people come and go by being among the nearest, and not by linking.
  const bool is_full = people.size() > limits::drawn_players;
  const bool links = !(std::exchange(was_full_, is_full) && is_full) && settled_;
  settled_ = true;
  for (auto& [name, actor] : actors_) actor.present = actor.dressed = false;
  for (const Person& person : people) admit(person, links);
  std::size_t leaving = 0;
  std::erase_if(actors_, [&](const auto& each) {
    const Actor& actor = each.second;
    return !actor.present && (actor.gait.has_left() || (!links && !actor.gait.is_leaving()) ||
                              ++leaving > limits::drawn_players);
  });

  by_distance_.clear();
  for (auto& [name, actor] : actors_) {
    // Those who have a level keep it a little longer, so that nobody flickers between two.
    by_distance_.emplace_back(seeming_distance(actor.person, eye) * (0.8 + 0.1 * actor.detail), &actor);
  }
  std::ranges::sort(by_distance_, {}, [](const auto& each) { return each.first; });
  int detail = 0;
  for (std::size_t rank = 0; const auto& [distance, actor] : by_distance_) {
    while (distance > cares[detail].within || rank >= cares[detail].nearest) ++detail;
    direct(*actor, detail, eye, elapsed);
    ++rank;
  }
}

void Cast::direct(Actor& actor, int detail, const Eye& eye, Seconds elapsed) const {
  const Person& person = actor.person;
  if (!actor.present) actor.gait.link_out();
  const glm::dmat4 before = actor.gait.origin();
  actor.gait.advance(person, actor.outfit.scale, elapsed);

  // Everyone arrives on the same spot, and nobody wants to see the inside of a head.
  const Vec3 head = person.pose.position + Vec3(0, Eye::standing_height, 0);
  const bool hidden = person.unseen || glm::distance(head, eye.position) < 0.5;
  const bool changed = actor.dressed || hidden != actor.hidden || detail != actor.detail;
  actor.hidden = hidden;
  actor.detail = detail;
  if (changed) {
    actor.shown =
        hidden ? std::vector<bool>(model_.scene().nodes.size()) : model_.shown(actor.outfit, detail);
  }

  actor.until_posed -= elapsed;
  const bool poses = changed || (!hidden && actor.until_posed <= Seconds(0));
  if (poses) {
    actor.gait.pose();
    actor.until_posed = std::max(actor.until_posed, -elapsed / 2) + cares[detail].between_poses;
    actor.until_posed = std::min(actor.until_posed, cares[detail].between_poses);
  }
  actor.moved = poses || (!hidden && actor.gait.origin() != before);
}

}  // namespace sheaf::client
