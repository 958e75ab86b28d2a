#include "package/images.h"
#include "tests/support/recordings.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Checking : public testing::Test {
 protected:
  Finished check(const SampleAge& age, std::vector<std::string> words = {}) const {
    words.insert(words.begin(), {"age", "check", age.write(shard.scratch().path())});
    return run_to_end(shard.command(words));
  }

  std::vector<std::string> found(const SampleAge& age, const char* kind) const {
    const std::string output = check(age, {"--json"}).output;
    return from_value<std::vector<std::string>>(parse_json(output.substr(0, output.find('\n')))[kind]);
  }

  PrivateShard shard;
};

const std::string vault = R"(from sheaf import Age, State, secret
class Vault(State):
    code: int = secret(7)
    door_open: bool = False
age = Age(Vault)
)";

TEST_F(Checking, EveryFaultIsFoundInOneRun) {
  SampleAge age{"vault", yard(), vault, "instancng = 'group'\nlisted = 'no'"};
  age.script +=
      "@age.on_use('levr')\ndef a(world, player): pass\n@age.on_enter('moss')\ndef b(world, player): pass\n";
  age.other_files["package/wall.png"] = encode_png(speckles(8, 1)).substr(0, 100);
  age.scene.floor("moss", {1, 1}, {2, 2}, R"({"region": "cosmetic"})")
      .floor("pond", {3, 3}, {4, 4}, R"({"floor": "watre"})")
      .thing("lever", {0, 1}, R"({"uze": "Pull", "cycles": 1, "_lop": 1})")
      .thing("dial", {0, 2}, R"({"use": 1, "label": "It reads {code}"})")
      .thing("note", {0, 3}, R"({"text": "gone.txt", "stand": "strat"})")
      .thing("door", {0, 4}, R"({"when": "not door_opn"})")
      .thing("moon", {0, 40})
      .spawn("cloud", {0, 30, 0});
  EXPECT_THAT(found(age, "faults"),
              ElementsAre(R"(age.toml:3: instancng: there is no such setting. Did you mean "instancing"?)",
                          StartsWith("age.toml:4: listed: expected true or false"),
                          "wall.png: the PNG is cut short", R"(node "note": the package has no gone.txt.)",
                          StartsWith(R"(node "pond": floor = "watre")"),
                          StartsWith(R"(node "lever": there is no extra "uze". Did you mean "use"?)"),
                          StartsWith(R"(node "cloud": this spawn is not within)"),
                          StartsWith(R"(node "note": there is no spawn named "strat")"),
                          StartsWith(R"(node "moon": it cannot be reached)"),
                          StartsWith(R"(server.py:6: on_use("levr"): the scene has no such thing)"),
                          StartsWith(R"(server.py:8: on_enter("moss"): the server never hears)"),
                          AllOf(StartsWith(R"(node "dial")"), HasSubstr("secret")),
                          AllOf(StartsWith(R"(node "door")"), HasSubstr(R"(Did you mean "door_open"?)"))));
  const Path out = shard.scratch() / "out";
  const Finished packed = run_to_end(shard.command({"age", "pack", shard.scratch() / "vault", "--out", out}));
  EXPECT_EQ(packed.status, 1);
  EXPECT_THAT(packed.output, AllOf(HasSubstr("\nnode \"moon\""), testing::EndsWith("(and 12 more)\n")));
  EXPECT_FALSE(exists(out));
}

TEST_F(Checking, WhatIsOnlyDoubtfulIsAWarning) {
  SampleAge age{"vault", yard().thing("lever", {0, 1}).floor("ledge", {5.2, 0}, {7, 2}), vault};
  age.script +=
      "@age.on_use('lever')\ndef a(world, player):\n  world.state.door_opn = True\n  player.move_to('pit')\n";
  EXPECT_THAT(found(age, "warnings"),
              ElementsAre(StartsWith(R"(node "ledge": this floor cannot be reached)"),
                          StartsWith(R"(server.py:8: the state has no "door_opn")"),
                          StartsWith(R"(server.py:9: the scene has no spawn "pit")")));
  EXPECT_EQ(check(age).status, 0);
}

TEST_F(Checking, AThingBehindADoorCanBeReachedAndOneInAWallCannot) {
  EXPECT_EQ(check(gatehouse()).output, "gatehouse has no faults\n");
  const auto gem_in = [](const char* extras) {
    return SampleAge{
        "a", yard().thing("gem", {3, 3}, R"({"toggle": "lit"})").box("case", {2, 0, 2}, {4, 3, 4}, extras)};
  };
  EXPECT_EQ(check(gem_in(R"({"blocks": true, "when": "not lit"})")).status, 0);
  EXPECT_THAT(check(gem_in(R"({"blocks": true})")), IsRefusedWith("\"gem\": it cannot be reached"));
}

TEST_F(Checking, ThePictureShowsWhatCannotBeReached) {
  const Path png = shard.scratch() / "plan.png";
  check({"a", yard().floor("island", {15, -5}, {25, 5})}, {"--picture", png});
  const Pixels plan = decode_image(read_file(png));
  const auto redness = [&](int x) {
    const glm::ivec4 colour = plan.colours.at(plan.size.x * 600 + x);
    return colour.r - colour.g;
  };
  EXPECT_LT(redness(150), 20);
  EXPECT_GT(redness(950), 100);
}

}  // namespace
}  // namespace sheaf
