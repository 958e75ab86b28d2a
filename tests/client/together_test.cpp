#include "system/places.h"
#include "tests/client/game_window.h"
#include "tests/support/shard_test.h"

namespace sheaf::client {
namespace {

/// The door is open only while someone stands on the plate, until the bolt beyond it is shot.
SampleAge two_handed_door() {
  Sketch scene = Sketch().floor("hall", {-4, 3}, {4, -14}).spawn("start", {0, 0, 0});
  scene.floor("plate", {-1.5, -2}, {1.5, -7}, R"({"region": "sticky"})", 0.02)
      .box("door", {-4, 0, -8.1}, {4, 3, -7.9}, R"({"blocks": true, "when": "not held and not bolted"})")
      .thing("bolt", {2, -13}, R"({"toggle": "bolted", "use": "Shoot"})")
      .thing("prize", {0, -13}, R"({"toggle": "won"})");
  return {"lock", scene, R"(from sheaf import *
class S(State):
    held: int = transient(0)
age = Age(S)
@age.on_enter("plate")
def press(world, player):
    world.state.held += 1
@age.on_leave("plate")
def release(world, player):
    world.state.held -= 1
)"};
}

TEST_F(ShardTest, APlayerAtTheWindowHoldsADoorForOneWhoIsChatting) {
  const SampleAge age = two_handed_door();
  shard.install(age);
  shard.add_account("ann");
  const Desktop desktop;
  GameWindow window(desktop, shard.scratch() / "screen.log",
                    sibling_program("../screenshots").lexically_normal());
  Launch play = shard.command({"play", "--account", "ann", "--dir", shard.dir()});
  play.environment.insert(play.environment.end(),
                          {"DISPLAY=" + desktop.display(), "SHEAF_SCREEN_LOG=" + window.log_path().string()});
  Process game(play);
  Talker fay = shard.jabber_friend("fay");
  const auto chat = [&](const std::string& line, const std::string& until) {
    fay.does("write shard.localhost " + line);
    fay.hear_until(until);
  };
  chat("hello", "Your Office");
  window.wait_in("urn:sheaf:age:office");
  window.say("/link lock");
  window.wait_in(age.uri());
  window.say("/invite fay");
  fay.hear_until("visit ann");
  chat("visit ann", "Also here: ann");
  chat("shoot the bolt", "There is no open way");

  window.hold("w", [](const Value& frame) { return frame["state"]["held"] == 1; });
  chat("shoot the bolt", "You use bolt");
  window.wait_until("fay is seen beyond the door",
                    [](const Value& frame) { return !frame["players"]["fay"].is_null(); });
  window.point_at("prize");
  window.photograph("together");
  window.xdotool("click 1");
  const Value end =
      window.wait_until("it is won", [](const Value& frame) { return frame["state"]["won"] == true; });
  EXPECT_EQ(end["state"]["held"], 0);
  game.stop(Seconds(20));
}

}  // namespace
}  // namespace sheaf::client
