#include "local/local_shard.h"

#include <algorithm>

#include "world/floor_baking.h"

namespace sheaf {
namespace {

const std::string domain = "local";
/// Far enough past the start of an hour that rounding cannot undo it.
constexpr Seconds nudge{0.001};

/// All that is known of another age is its URI.
std::string name_in(const AgeUri& uri) {
  const std::string last = uri.text.substr(uri.text.find_last_of(":/") + 1);
  return last.empty() ? uri.text : last;
}

LocalAge bare_age(const AgeUri& uri) {
  Layout layout{join_floor(cut_floor({{{}, {{{{-9, 0, -9}, {0, 0, 9}, {9, 0, -9}}}}}}, {}))};
  layout.spawns.push_back({std::string(default_spawn), layout.floor.nearest(0, {0, 0})});
  const ScratchPath file(std::filesystem::temp_directory_path());
  write_package(file.path(), {.uri = uri, .version = "1"}, layout, {});
  return {std::make_shared<const Package>(file.path()),
          {.uri = uri, .name = name_in(uri), .module_version = "1"}};
}

}  // namespace

LocalShard::LocalShard(Loop& loop, const LocalAge& age, Instant now,
                       std::function<void(const std::string&)> report)
    : services_{loop, std::move(report), [this](const Stanza& stanza) { on_the_way_.push_back(stanza); },
                calendar_epoch.time_since_epoch() - now.time_since_epoch()},
      uri_(age.release.uri),
      now_(now),
      shard_(services_.send) {
  instances_.emplace(uri_, std::make_unique<LocalInstance>(services_, age, InstanceId{"here"}, now));
  serve_players();
  if (!age.release.day.fixed_hour) skip_to_hour(12);
}

void LocalShard::serve_players() {
  shard_.serve<SignIn>([this](const Stanza& /*stanza*/, const SignIn& request, const auto& reply) {
    avatars_.try_emplace(request.avatar, AvatarId{std::ssize(avatars_) + 1});
    reply(Welcome{request.avatar, request.avatar});
  });
  shard_.serve<Link>([this](const Stanza& stanza, const Link& request, const auto& reply) {
    const AvatarId avatar = avatars_.at(request.avatar);
    const std::string spawn = request.by_book ? services_.books[avatar].spawn : arrival;
    LocalInstance& there = request.age.empty() ? instance() : instance_of(request.age);
    Admission admission{avatar, request.avatar, stanza.from, spawn, !request.resume.empty() || request.back};
    const Instancing instancing = there.release().instancing;
    admission.owns =
        instancing == Instancing::group || (instancing == Instancing::personal && avatar == AvatarId{1});
    reply(there.admit(admission));
  });
  shard_.serve<ListAges>([this](const Stanza& /*stanza*/, const ListAges& request, const auto& reply) {
    AgeList shelf{{instance().release()}};
    for (const AgeUri& page : services_.pages[avatars_.at(request.avatar)]) {
      if (page != uri_) shelf.ages.push_back(instance_of(page).release());
    }
    reply(std::move(shelf));
  });
  shard_.serve<Invite>([](const Stanza& /*stanza*/, const Invite&, const auto& reply) { reply(Ok{}); });
}

LocalInstance& LocalShard::instance_of(const AgeUri& age) {
  std::unique_ptr<LocalInstance>& found = instances_[age];
  const InstanceId id{fmt::format("elsewhere{}", instances_.size())};
  if (!found) found = std::make_unique<LocalInstance>(services_, bare_age(age), id, now_);
  return *found;
}

Player& LocalShard::player(const std::string& name) {
  const Jid jid{fmt::format("player@{}/{}", domain, name)};
  if (players_.contains(jid)) return *players_.at(jid);
  Player::Surroundings surroundings;
  surroundings.send = [this, jid](Stanza stanza) {
    stanza.from = jid;
    on_the_way_.push_back(std::move(stanza));
  };
  surroundings.fetch = [this](const PackageAddress& address, const Player::Fetched& done) {
    done(instance_of({address.url}).package());
  };
  Player& player = *(players_[jid] = std::make_unique<Player>(std::move(surroundings), domain, now_));
  player.set_connected(true, now_);

  const auto outcome = std::make_shared<Result<void>>();
  const Done note = [outcome](Result<void> result) { *outcome = std::move(result); };
  const auto holding = std::exchange(holds_back, nullptr);
  player.sign_in(name, note);
  advance(now_);
  if (*outcome && uri_ != office_uri) player.link(uri_, note);
  advance(now_);
  holds_back = holding;
  or_fail(*outcome);
  return player;
}

std::vector<std::string> LocalShard::player_names() const {
  std::vector<std::string> names;
  names.reserve(avatars_.size());
  for (const auto& [name, id] : avatars_) names.push_back(name);
  return names;
}

void LocalShard::deliver(const Stanza& stanza) {
  if (const auto player = players_.find(stanza.to); player != players_.end())
    return player->second->receive(stanza, now_);
  if (stanza.to == shard_jid(domain)) shard_.receive(stanza);
  for (const auto& [age, each] : instances_) {
    if (each->is_addressee(stanza.to)) each->receive(stanza, now_);
  }
}

void LocalShard::advance(Instant now) {
  now_ = now;
  for (const auto& [age, each] : instances_) each->advance(now);
  for (const auto& [jid, player] : players_) player->advance(now);
  // What one sender sends to one receiver stays in order, as in XMPP.
  std::deque<Stanza> held;
  for (; !on_the_way_.empty(); on_the_way_.pop_front()) {
    const Stanza& next = on_the_way_.front();
    const auto is_ahead = [&](const Stanza& other) { return other.from == next.from && other.to == next.to; };
    const bool waits =
        holds_back && players_.contains(next.to) && (std::ranges::any_of(held, is_ahead) || holds_back(next));
    waits ? held.push_back(next) : deliver(next);
  }
  on_the_way_ = std::move(held);
}

void LocalShard::skip(Seconds time) {
  services_.unix_offset += time + nudge;
  instance().resynchronise(now_);
  advance(now_);
}

void LocalShard::skip_to_hour(double hour) {
  const Calendar& calendar = instance().rules().calendar;
  if (calendar.day.fixed_hour) fail("this age's hour is fixed");
  if (!(hour >= 0 && hour <= 24)) fail("an hour is from 0 to 24");
  const double hours = calendar.hours(UnixTime(now_.time_since_epoch() + services_.unix_offset));
  // An hour that has only just begun need not come round again.
  const double ahead = glm::mod(hour - hours + 0.01, 24.0) - 0.01;
  skip(std::max(ahead, 0.0) * calendar.hour_length());
}

void LocalShard::skip_to_day(int day) {
  const Calendar& calendar = instance().rules().calendar;
  if (day < 1 || day > days_in_year) fail("a day is from 1 to {}", days_in_year);
  const int today = calendar.date(UnixTime(now_.time_since_epoch() + services_.unix_offset)).day;
  skip((day - today + days_in_year) % days_in_year * calendar.day_length());
}

void LocalShard::reload(const LocalAge& age) {
  instance().reload(age, now_);
  advance(now_);
}

}  // namespace sheaf
