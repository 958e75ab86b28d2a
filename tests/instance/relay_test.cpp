// The relay and its players' streams, on a simulated network and clock.
#include "instance/relay.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <random>
#include <set>
#include <span>

#include "player/figure.h"
#include "player/pose_stream.h"
#include "tests/support/sketch.h"

namespace sheaf {
namespace {

constexpr Seconds frame{0.01};

class Relaying : public testing::Test {
 protected:
  struct Peer {
    Slot slot = 0;
    ReturnAddress address{};
    Vec3 position{0};
    Vec3 velocity{0};
    std::optional<PoseStream> stream;
    std::map<Slot, Figure> others;
    std::map<Slot, int> sightings;  ///< How many have come of each.
    std::string last_sent;
    int sent = 0;
    std::set<std::int64_t> changes;
    int changes_over_xmpp = 0;
    int over_xmpp = 0;
    bool up_blocked = false;
    bool down_blocked = false;
  };

  Peer& join(Vec3 position = Vec3(0)) {
    Peer& peer = peers.emplace_back();
    peer.slot = peers.size() - 1;
    peer.address[0] = static_cast<char>(peers.size());
    peer.position = position;
    const auto udp = [&](std::uint16_t /*port*/, std::string_view bytes) {
      ++peer.sent;
      peer.last_sent = bytes;
      if (!peer.up_blocked)
        carry([this, from = peer.address, copy = peer.last_sent] { relay.receive(copy, from, now); });
    };
    const auto xmpp = [&](const Sightings& own) {
      on_the_way.emplace(now + delay, [&, own] { stage.sight(AvatarId{peer.slot}, own.sightings[0], now); });
    };
    Snapshot snapshot{.whole = {.placed = {{.slot = peer.slot, .pose = {position}}}}, .slot = peer.slot};
    stage.seat(AvatarId{peer.slot}, {std::to_string(peer.slot)}, snapshot, now);
    peer.stream.emplace(PoseStream::Ways{udp, xmpp}).open(snapshot.stream);
    for (Peer& other : peers) {
      other.others.emplace(peer.slot, Figure(live, {.pose = {position}}));
      peer.others.emplace(other.slot, Figure(live, {.pose = {other.position}}));
    }
    return peer;
  }

  void carry(std::function<void()> arrival) {
    std::uniform_real_distribution<double> chance;
    if (chance(random) >= loss)
      on_the_way.emplace(now + delay + jitter * (2 * chance(random) - 1), std::move(arrival));
  }

  void see(Peer& peer, std::span<const Sighting> sightings) const {
    for (const Sighting& sighting : sightings) {
      peer.others.at(sighting.slot).sight(sighting, now);
      ++peer.sightings[sighting.slot];
    }
  }

  static void take(Peer& peer, const Change& change) {
    EXPECT_EQ(entry(change.values, "n"), change.number);
    peer.changes.insert(change.number);
    std::int64_t applied = 0;
    while (peer.changes.contains(applied + 1)) ++applied;
    peer.stream->acknowledge(applied);
  }

  void tell_change(const Jid& player, const Change& change) {
    Peer& peer = *std::next(peers.begin(), std::stoi(player.text));
    ++peer.changes_over_xmpp;
    on_the_way.emplace(now + delay, [&peer, change] { take(peer, change); });
  }

  void send_down(std::string_view bytes, const ReturnAddress& to) {
    bytes_to[to] += bytes.size();
    const auto peer = std::ranges::find(peers, to, &Peer::address);
    if (peer == peers.end() || peer->down_blocked) return;
    carry([this, peer, copy = std::string(bytes)] {
      see(*peer, peer->stream->receive(copy, now));
      if (const auto change = peer->stream->take_change()) take(*peer, *change);
    });
  }

  void tell(const Jid& player, const Sightings& seen) {
    Peer& peer = *std::next(peers.begin(), std::stoi(player.text));
    ++peer.over_xmpp;
    on_the_way.emplace(now + delay, [&, seen] { see(peer, seen.sightings); });
  }

  void run(double seconds, const std::function<void()>& each_frame = [] {}) {
    for (int count = 0; count < std::lround(seconds / frame.count()); ++count) {
      now += frame;
      for (Peer& peer : peers) {
        peer.position += peer.velocity * frame.count();
        peer.stream->send(
            {peer.slot, 0, {peer.position, 0, peer.velocity == Vec3(0) ? Motion::idle : Motion::run}}, now);
      }
      while (!on_the_way.empty() && on_the_way.begin()->first <= now)
        on_the_way.extract(on_the_way.begin()).mapped()();
      if (relay.next_tick() <= now) {
        relay.tick(now);
        relay.finish_tick(now + busy);
      }
      each_frame();
    }
  }

  /// The speed at which `seen` is drawn in each frame.
  std::vector<double> speeds(const Peer& viewer, const Peer& seen, double seconds) {
    std::vector<double> all;
    const Figure& figure = viewer.others.at(seen.slot);
    Vec3 drawn = figure.pose_at(now).position;
    run(seconds, [&] {
      const Vec3 before = std::exchange(drawn, figure.pose_at(now).position);
      all.push_back((drawn.x - before.x) / frame.count());
    });
    return all;
  }

  static double miss(const Peer& viewer, const Peer& seen) {
    return glm::distance(viewer.others.at(seen.slot).latest().position, seen.position);
  }

  Seconds delay{0.01};
  Seconds jitter{0};
  Seconds busy{0};
  double loss = 0;
  std::mt19937 random{std::seed_seq::result_type{4}};
  Instant now{Seconds(1000)};
  Layout layout = yard().layout();
  LiveFloor live{layout, {}, now};
  std::multimap<Instant, std::function<void()>> on_the_way;
  std::map<ReturnAddress, std::size_t> bytes_to;
  std::list<Peer> peers;
  Relay relay{{[this](auto bytes, const auto& to) { send_down(bytes, to); },
               [this](const Jid&, const Jid& player, const Sightings& seen) { tell(player, seen); }, [] {},
               [this](const Jid& /*keeper*/, const Jid& player, const Change& change) {
                 tell_change(player, change);
               }},
              1};
  /// The keeper's part: in these tests, all that is off the floor is what lies under the ground.
  Relay::Stage stage{relay, {}, [](AvatarId, const Sighting& sighting) {
                       return sighting.pose.position.y < 0 ? std::nullopt
                                                           : std::optional(sighting.pose.position);
                     }};
};

TEST_F(Relaying, OthersMoveSmoothlyThroughDelayJitterAndLoss) {
  delay = Seconds(0.15);
  jitter = Seconds(0.04);
  loss = 0.05;
  for (const double distance : {2, 20, 200}) {
    Peer& viewer = join({0, 0, 1000 * distance});
    Peer& runner = join({0, 0, 1001 * distance});
    run(3);
    viewer.velocity = runner.velocity = {running_speed, 0, 0};
    run(2);
    const std::vector<double> seen = speeds(viewer, runner, 120);
    const auto is_uneven = [](double speed) { return std::abs(speed / running_speed - 1) > 0.3; };
    EXPECT_LT(std::ranges::count_if(seen, is_uneven), seen.size() / 100) << distance;
    EXPECT_GE(std::ranges::min(seen), 0) << distance;
    EXPECT_LT(std::ranges::max(seen), 1.5 * running_speed) << distance;
    const double behind = runner.position.x - viewer.others.at(runner.slot).pose_at(now).position.x;
    EXPECT_LT(behind / running_speed, distance < 10 ? 0.7 : 1.3) << distance;
    viewer.velocity = runner.velocity = {};
  }
}

TEST_F(Relaying, StartsAndStopsAreDrawnWithoutAJump) {
  Peer& viewer = join();
  Peer& runner = join();
  for (const double rest : {1.0, 0.2, 2.56, 3.0, 7.3, 0.5}) {
    runner.velocity = {-std::copysign(running_speed, runner.position.x), 0, 0};
    std::vector<double> seen = speeds(viewer, runner, 0.7);
    runner.velocity = {};
    std::ranges::copy(speeds(viewer, runner, rest), std::back_inserter(seen));
    EXPECT_THAT(seen, testing::Each(testing::DoubleNear(0, 1.5 * running_speed))) << rest;
  }
  EXPECT_NEAR(viewer.others.at(1).pose_at(now).position.x, runner.position.x, 0.01);
}

TEST_F(Relaying, WithUdpBlockedEitherWayOthersGoOnMovingAndUdpIsTakenUpAgain) {
  Peer& first = join();
  Peer& second = join();
  first.velocity = second.velocity = {running_speed, 0, 0};
  run(2);
  for (const auto& [up, down] : {std::pair(true, true), {true, false}, {false, true}}) {
    std::tie(first.up_blocked, first.down_blocked) = std::pair(up, down);
    run(3);
    EXPECT_FALSE(first.stream->hears_udp(now));
    EXPECT_LT(std::max(miss(first, second), miss(second, first)), 3);
    run(2);
    EXPECT_THAT(speeds(first, second, 3), testing::Each(testing::DoubleNear(running_speed, 2)));
    EXPECT_THAT(speeds(second, first, 3), testing::Each(testing::DoubleNear(running_speed, 2)));

    first.up_blocked = first.down_blocked = false;
    run(2);
    const int told = first.over_xmpp;
    run(2);
    EXPECT_EQ(first.over_xmpp, told);
    EXPECT_LT(std::max(miss(first, second), miss(second, first)), 1);
  }
}

TEST_F(Relaying, NothingIsSentOfOneWhoStandsStillAndTheirStopSurvivesLostDatagrams) {
  Peer& viewer = join();
  Peer& runner = join();
  for (bool* blocked : {&viewer.down_blocked, &runner.up_blocked}) {
    runner.velocity = {1, 0, 0};
    run(2);
    *blocked = true;
    run(0.2);
    runner.velocity = {};
    run(0.5);
    *blocked = false;
    run(3);
    EXPECT_LT(miss(viewer, runner), 0.01);
  }
  const int seen = viewer.sightings[runner.slot];
  const int sent = runner.sent;
  run(10);
  EXPECT_EQ(viewer.sightings[runner.slot], seen);
  EXPECT_LE(runner.sent - sent, 10);
  EXPECT_EQ(relay.next_tick(), never);
  EXPECT_EQ(viewer.over_xmpp, 0);
}

TEST_F(Relaying, TheNearestAreSentMostOften) {
  for (int place = 0; place < 60; ++place) join({0, 0, place}).velocity = {1, 0, 0};
  run(2);
  Peer& viewer = peers.front();
  viewer.sightings.clear();
  run(2);
  for (const auto& [slot, count] : {std::pair(1, 40), {8, 20}, {40, 10}, {59, 2}}) {
    EXPECT_NEAR(viewer.sightings[slot], count, 1) << slot;
  }
}

TEST_F(Relaying, APlayerWhoseAddressChangesIsFollowed) {
  Peer& viewer = join();
  Peer& runner = join();
  runner.velocity = {1, 0, 0};
  run(2);
  viewer.address[1] = 1;
  run(1.3);
  const int seen = viewer.sightings[runner.slot];
  run(1);
  EXPECT_GE(viewer.sightings[runner.slot] - seen, 19);
  EXPECT_EQ(viewer.over_xmpp, 0);
}

TEST_F(Relaying, AnAddressThatCannotAnswerGetsLessThanWasSentInItsName) {
  Peer& forger = join();
  for (int count = 0; count < 20; ++count) join().velocity = {1, 0, 0};
  run(2);
  const ReturnAddress bystander{'x'};
  forger.up_blocked = true;
  std::size_t forged = 0;
  run(5, [&] {
    forged += forger.last_sent.size();
    relay.receive(std::exchange(forger.last_sent, ""), bystander, now);
  });
  EXPECT_GT(bytes_to[bystander], 0);
  EXPECT_LT(bytes_to[bystander], forged);
}

TEST_F(Relaying, AReplayedAlteredOrRandomDatagramIsIgnored) {
  Peer& viewer = join();
  Peer& runner = join();
  run(1);
  const std::string old = runner.last_sent;
  runner.velocity = {1, 0, 0};
  run(1);
  runner.velocity = {};
  run(1);
  runner.up_blocked = true;
  run(1);
  const ReturnAddress stranger{'x'};
  relay.receive(old, stranger, now);
  for (std::size_t place = 0; place < runner.last_sent.size(); ++place) {
    std::string altered = runner.last_sent;
    altered[place] ^= 1;
    relay.receive(altered, stranger, now);
    relay.receive(runner.last_sent.substr(0, place), stranger, now);
  }
  EXPECT_TRUE(viewer.stream->receive(viewer.last_sent, now).empty());
  run(0.5);
  EXPECT_FALSE(bytes_to.contains(stranger));
  EXPECT_LT(miss(viewer, runner), 0.01);
}

TEST_F(Relaying, PositionsThatAreTooFastOrImpossibleAreNotPassedOn) {
  Peer& viewer = join();
  Peer& cheat = join();
  run(5);
  cheat.velocity = {4 * running_speed, 0, 0};
  run(4, [&] { ASSERT_LT(viewer.others.at(1).latest().position.x, 25); });
  cheat.velocity = {};
  cheat.position = {0, -0.5, 0};
  run(10, [&] { ASSERT_EQ(viewer.others.at(1).latest().position.y, 0); });

  cheat.position = {500, 0, 0};
  run(1);
  EXPECT_GT(miss(viewer, cheat), 400);
  stage.reconsider(AvatarId{1}, true, now);
  EXPECT_THAT(speeds(viewer, cheat, 2), testing::Contains(testing::Ne(0)).Times(1));
  EXPECT_LT(miss(viewer, cheat), 0.01);
}

TEST_F(Relaying, ABusyHostSendsLessAndTellsPlayersToUntilItRecovers) {
  Peer& viewer = join();
  Peer& runner = join();
  runner.velocity = viewer.velocity = {1, 0, 0};
  const auto rates = [&] {
    run(9);
    viewer.sightings.clear();
    runner.sent = 0;
    run(1);
    return std::pair(runner.sent, viewer.sightings[runner.slot]);
  };
  EXPECT_EQ(rates(), std::pair(20, 20));
  busy = Seconds(0.04);
  EXPECT_EQ(rates(), std::pair(5, 5));
  busy = {};
  EXPECT_EQ(rates(), std::pair(20, 20));
}

TEST(Datagrams, CarryEveryFieldAndRefuseWhatIsCutShort) {
  const Pose far = rounded({{-99'999.99, 3.2, 70'000.01}, 2, Motion::walk, Surface::ladder, 249});
  const Datagram sent{
      .token = 7, .slowness = 3, .sightings = {{99, 15, far, 255}, {0, 0, rounded({{1, 2, 3}, -1})}}};
  std::string bytes;
  write_datagram(sent, StreamSide::keeper, bytes);
  Datagram read;
  ASSERT_TRUE(read_datagram(bytes, StreamSide::keeper, read));
  EXPECT_EQ(std::pair(read.token, read.slowness), std::pair(7U, 3));
  EXPECT_EQ(to_value(read.sightings), to_value(sent.sightings));
  EXPECT_FALSE(read_datagram(bytes.substr(0, bytes.size() - 1), StreamSide::keeper, read));
}

TEST(Datagrams, APlaceTooFarOutToPassOnIsRefused) {
  std::string bytes;
  write_datagram({.sightings = {{0, 0, {{2.6e6, 0, 0}}}}}, StreamSide::player, bytes);
  Datagram read;
  EXPECT_FALSE(read_datagram(bytes, StreamSide::player, read));
}

TEST(Datagrams, WhatRandomBytesReadAsIsWrittenBackTheSame) {
  std::mt19937 random(std::seed_seq::result_type{1});
  Datagram first;
  Datagram second;
  int accepted = 0;
  for (int count = 0; count < 50'000; ++count) {
    std::string bytes(random() % 32, 0);
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    const auto sender = static_cast<StreamSide>(count % 2);
    if (!read_datagram(bytes, sender, first)) continue;
    ++accepted;
    write_datagram(first, sender, bytes);
    ASSERT_TRUE(read_datagram(bytes, sender, second));
    ASSERT_EQ(to_value(first.sightings), to_value(second.sightings));
  }
  EXPECT_GT(accepted, 1000);
}

TEST_F(Relaying, ChangesRideTheStreamAndXmppMakesUpForWhatIsLost) {
  for (int count = 0; count < 4; ++count) join();
  Peer& blocked = peers.back();
  blocked.up_blocked = true;
  std::int64_t number = 0;
  const auto change = [&] {
    ++number;
    return Change{.number = number, .values = {{"n", number}}};
  };
  EXPECT_FALSE(stage.carry({.number = 1, .values = {{"n", 1}}}, std::nullopt, now)) << "nobody has UDP yet";
  run(2);
  run(0.5, [&] { EXPECT_TRUE(stage.carry(change(), std::nullopt, now)); });
  run(1);
  EXPECT_EQ(peers.front().changes_over_xmpp, 0);
  EXPECT_EQ(blocked.changes_over_xmpp, number);

  loss = 0.1;
  run(0.5, [&] { EXPECT_TRUE(stage.carry(change(), std::nullopt, now)); });
  run(1);
  for (const Peer& peer : peers) EXPECT_EQ(peer.changes.size(), number);
  EXPECT_FALSE(
      stage.carry({.number = number + 1, .values = {{"n", std::string(2000, 'x')}}}, std::nullopt, now));
  EXPECT_FALSE(stage.carry({.number = number + 1, .departed = {3}}, std::nullopt, now));
}

}  // namespace
}  // namespace sheaf
