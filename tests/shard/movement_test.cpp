#include <random>

#include "folder/shard_folder.h"
#include "online/online_player.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

/// A player of this process whose datagrams are delayed and lost, and whose stanzas can be changed on their
/// way.
class Client {
 public:
  Client(Loop& loop, PrivateShard& shard, const std::string& name,
         const std::string& udp_address = "127.0.0.1")
      : loop_(loop),
        cache_(loop, shard.scratch() / "cache"),
        udp_(loop, endpoint_of(udp_address, 0),
             [this](std::string_view bytes, const Endpoint&) {
               carry([this, copy = std::string(bytes)] { player.receive_datagram(copy, Loop::now()); });
             }),
        player({[this](const Stanza& stanza) { send(stanza); },
                [this, udp_address](std::uint16_t port, std::string_view bytes) {
                  carry([this, to = endpoint_of(udp_address, port), copy = std::string(bytes)] {
                    udp_.send(copy, to);
                  });
                },
                [this](const PackageAddress& address, Player::Fetched done) {
                  cache_.fetch(address, std::move(done));
                }},
               "localhost", Loop::now()),
        tick_(loop) {
    shard.add_account(name);
    tick_.every(Seconds(0.01), [this] {
      while (!late_.empty() && late_.begin()->first <= Loop::now()) late_.extract(late_.begin()).mapped()();
      player.advance(Loop::now());
    });
    or_fail(does([&](const Done& done) {
      connection_.emplace(
          loop, ShardFolder(shard.dir()).address(),
          Connection::Credentials{.name = name, .password = PrivateShard::password},
          Connection::Events{[this, name, done] {
                               player.set_connected(true, Loop::now());
                               player.sign_in(name, done);
                             },
                             [this](const Stanza& stanza) { player.receive(stanza, Loop::now()); },
                             [](const Refusal&) {}});
    }));
  }

  Result<void> does(const std::function<void(const Done&)>& start) {
    const auto result = std::make_shared<std::optional<Result<void>>>();
    start([result](Result<void> given) { *result = std::move(given); });
    loop_.run_until([&] { return result->has_value(); }, Seconds(60));
    return result->value_or(failure("it never finished"));
  }

  Stay& stay() const { return *player.stay(); }
  const Figure& other() const { return stay().others().begin()->second; }

  Seconds delay{0};
  double loss = 0;
  std::function<void(Action&)> tamper;

 private:
  void carry(std::function<void()> arrival) {
    std::uniform_real_distribution<double> chance;
    if (chance(random_) >= loss)
      late_.emplace(Loop::now() + delay * (0.8 + 0.4 * chance(random_)), std::move(arrival));
  }

  void send(Stanza stanza) {
    if (tamper && !stanza.children.empty() && stanza.children[0].name == Action::tag) {
      auto action = or_fail(read_payload<Action>(stanza.children[0]));
      tamper(action);
      stanza.children[0] = write_payload(action);
    }
    connection_->send(stanza);
  }

  Loop& loop_;
  PackageCache cache_;
  UdpSocket udp_;

 public:
  Player player;

 private:
  std::mt19937 random_{std::seed_seq::result_type{4}};
  std::multimap<Instant, std::function<void()>> late_;
  Alarm tick_;
  std::optional<Connection> connection_;
};

class Movement : public ShardTest {
 protected:
  void enter(const SampleAge& age, Client& client) {
    or_fail(client.does([&](const Done& done) { client.player.link({age.uri()}, done); }));
  }

  static SampleAge field() {
    return {
        "field",
        Sketch().floor("ground", {-500, -5}, {500, 5}).spawn("start", {0, 0, 0}).spawn("far", {400, 0, 0}),
        "", "instancing = \"public\""};
  }

  void pass(double seconds) {
    loop.run_until([] { return false; }, Seconds(seconds));
  }

  /// The share of a few seconds in which the other avatar is drawn at a steady run.
  double smoothness(const Client& viewer, double seconds) {
    double steady = 0;
    const Instant start = Loop::now();
    for (Instant then = start; then < start + Seconds(seconds);) {
      const double before = viewer.other().pose_at(then).position.x;
      pass(0.02);
      const Seconds frame = Loop::now() - then;
      const double speed = (viewer.other().pose_at(then += frame).position.x - before) / frame.count();
      if (std::abs(speed / running_speed - 1) < 0.35) steady += frame.count();
    }
    return steady / (Loop::now() - start).count();
  }

  Loop loop;
};

TEST_F(Movement, WithTwoSecondsOfLagABridgeBreaksBeforeTheLeverAndASoundOneCausesNoPause) {
  SampleAge age = gatehouse();
  age.settings = "instancing = \"public\"";
  shard.install(age);
  Talker watcher = shard.bot_in(age, "watcher");
  watcher.does("use lever");
  Talker runner = shard.bot_in(age, "runner", {"--lag", "2000"});
  EXPECT_THAT(runner.refusal_of("use far_lever"), HasSubstr("moved"));
  EXPECT_EQ(position_in(runner.does("look")), Vec3(12, -6, -12));
  EXPECT_EQ(watcher.state("far_pulled"), false);

  watcher.does("use prop");
  runner.does("link " + age.uri());
  runner.send("go far_lever");
  const auto passes = [&](double z) {
    watcher.look_until("the runner",
                       [&](const Value& seen) { return position_in(seen["players"].list().at(0)).z < z; });
    return Loop::now();
  };
  // Twelve metres, with the door and the bridge in them. To wait for any answer would add two seconds.
  const Instant start = passes(-4);
  EXPECT_LT(passes(-16) - start, Seconds(12 / running_speed + 1.2));
  EXPECT_EQ(runner.answer()["ok"], true);
}

TEST_F(Movement, AChangedClientGetsPastNeitherTheDoorNorTheBridge) {
  const SampleAge age = gatehouse();
  shard.install(age);
  Client cheat(loop, shard, "cheat");
  enter(age, cheat);
  const auto uses = [&](const std::string& thing) {
    return cheat.does([&](const Done& done) { cheat.stay().use(cheat.stay().thing(thing), {}, done); });
  };
  const Footing beyond = *locate(cheat.stay().layout().floor, cheat.stay().floor().open(), {0, 0, -18}, 1);
  const std::vector<std::function<void(Action&)>> tricks{
      [&](Action& action) { action.thing = "far_lever"; },
      [&](Action& action) { action = {action.number, action.placement, "far_lever", {}, beyond}; },
      [&](Action& action) { action = {action.number, action.placement, "", {}, beyond}; },
      [&](Action& action) { action.crossing = {*action.footing, beyond}; }};
  for (const auto& trick : tricks) {
    cheat.tamper = trick;
    EXPECT_FALSE(uses("bell"));
  }

  // With the door open, it says nothing of the bridge.
  cheat.tamper = nullptr;
  ASSERT_TRUE(uses("lever"));
  cheat.tamper = [](Action& action) {
    if (action.crossing && action.crossing->to.point.z < -9)
      action = {action.number, action.placement, "bell"};
  };
  EXPECT_THAT(uses("far_lever").error(), HasSubstr("out of reach"));
  EXPECT_EQ(cheat.stay().state().at("far_pulled"), false);
}

TEST_F(Movement, OthersMoveSmoothlyOnABadNetworkAndGoOnWhenUdpIsBlocked) {
  shard.install(field());
  Client viewer(loop, shard, "viewer");
  Client runner(loop, shard, "runner");
  for (Client* client : {&viewer, &runner}) {
    enter(field(), *client);
    client->delay = Seconds(0.15);
    client->loss = 0.05;
    client->stay().steer({running_speed, 0});
  }
  pass(2.5);
  EXPECT_TRUE(viewer.stay().hears_udp());
  EXPECT_GT(smoothness(viewer, 4), 0.9);

  viewer.loss = runner.loss = 1;
  pass(4.5);
  EXPECT_FALSE(viewer.stay().hears_udp());
  EXPECT_GT(smoothness(viewer, 2), 0.8);
  EXPECT_LT(runner.stay().pose().position.x - viewer.other().latest().position.x, 5);

  viewer.loss = 0;
  EXPECT_TRUE(loop.run_until([&] { return viewer.stay().hears_udp(); }, Seconds(10)));
}

TEST_F(Movement, TheStreamRunsOverIpv6) {
  if (!is_free(Transport::udp, endpoint_of("::1", 0))) GTEST_SKIP() << "this machine has no IPv6";
  shard.install(field());
  Client viewer(loop, shard, "viewer", "::1");
  enter(field(), viewer);
  Talker runner = shard.bot_in(field(), "runner");
  runner.send("walk 10 0");
  const auto has_arrived = [&] {
    return !viewer.stay().others().empty() && viewer.other().latest().position.x == 10;
  };
  EXPECT_TRUE(loop.run_until(has_arrived, Seconds(20)));
  EXPECT_TRUE(viewer.stay().hears_udp());
}

TEST_F(Movement, OthersSeeAJumpAndAPlayerComesBackToWhereTheyLoggedOut) {
  shard.install(field());
  Talker watcher = shard.bot_in(field(), "watcher", {"--no-udp"});
  const auto sees = [&](const List& players) {
    watcher.look_until("the others", [&](const Value& seen) { return seen["players"] == players; });
  };
  const auto at = [](double x) { return List{Dict{{"name", "roamer"}, {"position", List{x, 0.0, 0.0}}}}; };
  {
    Talker roamer = shard.bot("roamer");
    EXPECT_THAT(roamer.refusal_of("back"), HasSubstr("nowhere"));
    roamer.does("link " + field().uri());
    roamer.does("jump far");
    sees(at(400));
    roamer.does("walk 403 0");
    sees(at(403));
  }
  sees({});
  Talker roamer = shard.bot("roamer");
  roamer.does("back");
  EXPECT_EQ(position_in(roamer.does("look")), Vec3(403, 0, 0));
  sees(at(403));
}

}  // namespace
}  // namespace sheaf
