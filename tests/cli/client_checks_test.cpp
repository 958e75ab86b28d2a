#include "tests/instance/rehearsal.h"
#include "world/fields.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

class CheckingAClientScript : public Rehearsal {
 protected:
  static inline const std::string head =
      "from sheaf.client import *\nclass Looks(Cosmetics):\n    mist: bool = False\nclient = Client(Looks)\n";

  static SampleAge with_client(const Sketch& scene, const std::string& source) {
    return {.name = "moor",
            .scene = scene,
            .script =
                imports + "class S(State):\n    code: int = secret(7)\n    lit: bool = False\nage = Age(S)\n",
            .other_files = {{"package/Client.py", source}}};
  }

  std::vector<std::string> found_in(const Path& folder, const char* kind = "faults") const {
    const std::string output = run_to_end(checker_.command({"age", "check", folder, "--json"})).output;
    return from_value<std::vector<std::string>>(parse_json(output.substr(0, output.find('\n')))[kind]);
  }

  std::vector<std::string> found(const SampleAge& age, const char* kind = "faults") const {
    return found_in(age.write(scratch.path()), kind);
  }

  TemporaryFolder scratch;

 private:
  PrivateShard checker_;
};

TEST_F(CheckingAClientScript, OneThatDoesNotLoadIsReportedByItsLine) {
  const Sketch misty = yard().box("fog", {0, 0, 1}, {1, 1, 2}, R"({"when": "mist"})");
  EXPECT_THAT(found(with_client(misty, head + "def f(:\n")), ElementsAre(StartsWith("client.py:5: ")));
  EXPECT_THAT(found(with_client(misty, head + "import socket\n")),
              ElementsAre("client.py:5: ImportError: a script cannot import socket"));
  EXPECT_THAT(found(with_client(misty, "x = 1\n")),
              ElementsAre(testing::HasSubstr("client.py must make one Client")));
}

TEST_F(CheckingAClientScript, ItsNamesAreHeldAgainstTheSceneAndTheState) {
  const SampleAge age = with_client(yard().thing("lever", {1, 0}), head + R"(@client.panel("levr")
@client.on_enter("cave")
@client.on_change("code")
@client.on_change("lit")
def f(view):
    view.play_sound('stock:bel')
    view.play_animation("dust")
    view.play_sound("take" + "1.ogg")
    return Panel("", Picture("plate.png"))
)");
  EXPECT_THAT(
      found(age),
      ElementsAre(StartsWith(R"(client.py:7: on_change("code"): players are sent no such)"),
                  StartsWith(R"(client.py:6: on_enter("cave"): the scene has no such)"),
                  R"(client.py:5: panel("levr"): the scene has no such thing. Did you mean "lever"?)"));
  EXPECT_THAT(found(age, "warnings"), ElementsAre(StartsWith("client.py:10: there is no sound"),
                                                  StartsWith("client.py:11: there is no animation"),
                                                  StartsWith("client.py:13: the package has no plate.png")));
}

TEST_F(CheckingAClientScript, ACosmeticValueIsOnlyForWhatIsDrawn) {
  Sketch scene = yard();
  scene.floor("bridge", {5, 0}, {7, 1}, R"({"floor": "ground", "when": "mist"})")
      .box("wall", {2, 0, 2}, {3, 1, 3}, R"({"blocks": true, "when": "lit and not mist"})")
      .thing("lever", {1, 0}, R"({"use": true, "when": "mist"})")
      .thing("sign", {0, 1}, R"({"use": true, "label": "Mist: {mist}"})")
      .floor("lift", {-5, 0}, {-7, 1}, R"({"floor": "ground", "animate": "mist"})")
      .slides(1, {{0, 0, 0}, {0, 2, 0}});
  const auto refusal = [](const std::string& node, const std::string& what) {
    return fmt::format(R"(node "{}": "mist" is a cosmetic value, which {} cannot depend on)", node, what);
  };
  EXPECT_THAT(found(with_client(scene, head)),
              ElementsAre(refusal("bridge", "the floor"), refusal("wall", "the floor"),
                          refusal("lever", "a usable thing"), refusal("sign", "a label or an about"),
                          refusal("lift", "the floor")));
  const std::string clash =
      "from sheaf.client import *\nclass L(Cosmetics):\n    lit: bool = True\nc = Client(L)\n";
  EXPECT_THAT(found(with_client(yard(), clash)),
              ElementsAre(StartsWith(R"(client.py: "lit" is a name in the age's state)")));
}

TEST_F(CheckingAClientScript, WhatACosmeticValueShowsIsNothingToTheShard) {
  Sketch scene = yard();
  scene.thing("lever", {0, -2}, R"({"toggle": "lit"})")
      .box("fog", {-1, 0, -3}, {1, 3, -1}, R"({"when": "not mist"})");
  open(with_client(scene, head));
  play("use lever\nexpect lit = true");
  EXPECT_TRUE(ask("look")["state"]["mist"].is_null());
}

TEST_F(CheckingAClientScript, TheManualsSoundsHaveNoFaults) {
  const Path folder = SampleAge{"lawn", yard()}.write(scratch.path());
  remove(folder / "package/scene.glb");
  write_file(folder / "package/scene.py", example_from("sound.md", "## Sounds in a scene", "python"));
  write_file(folder / "package/client.py", head);
  EXPECT_THAT(found_in(folder), IsEmpty());
  write_file(folder / "package/scene.py",
             read_file(folder / "package/scene.py") + "scene.node('x', sound='stock:fire', volume=0)\n");
  EXPECT_THAT(found_in(folder), ElementsAre(StartsWith("node \"x\": volume = 0")));
}

}  // namespace
}  // namespace sheaf
