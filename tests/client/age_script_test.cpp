#include "client/scripting/age_script.h"

#include "tests/support/matchers.h"
#include "tests/support/recordings.h"
#include "tests/support/sample_ages.h"
#include "world/fields.h"

namespace sheaf::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

/// A client script in the real sandbox, with a simulated clock and no screen.
class ClientScripting : public testing::Test {
 protected:
  static inline const std::string head =
      "from sheaf.client import *\nclass Looks(Cosmetics):\n    log: str = ''\nclient = Client(Looks)\n";

  void start(const std::string& source) {
    stops.clear();
    played.clear();
    script.start(std::make_shared<Files>(
        Files{{"client.py", source},
              {"plate.png", encode_png(speckles(8, 1))},
              {"wide.png", encode_png({{3000, 1}, std::vector<glm::u8vec4>(3000)})}}));
    settle();
  }

  /// Until it has answered all that there is.
  void settle(double seconds_later = 0) {
    now += Seconds(seconds_later);
    for (frame(); script.is_behind(); frame()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

  void frame() { script.advance({state, {.day = 12}, region, is_waiting}, now); }

  /// Why a script is stopped that runs `body` when the player enters the cave, at its line 7.
  std::string cause_for(const std::string& body) {
    region = "cave";
    start(head + "@client.on_enter('cave')\ndef enter(view):\n    " + body);
    for (int count = 0; count < 100 && stops.empty(); ++count) settle(0.05);
    return stops.size() == 1 ? stops[0].first : "it was not stopped once";
  }

  std::string cause_for_panel(const std::string& panel) {
    start(head + "@client.panel('safe')\ndef safe(view):\n    return " + panel);
    script.open_panel("safe");
    settle();
    return stops.size() == 1 && stops[0].second == "safe" ? stops[0].first : "it was not stopped once";
  }

  Dict state{{"door_open", false}, {"safe_open", false}, {"hour", 17}, {"night", false}};
  std::string region;
  bool is_waiting = false;
  Instant now;
  std::vector<std::string> played;
  std::vector<std::pair<std::string, std::string>> uses;
  std::vector<std::pair<std::string, std::string>> stops;
  AgeScript script{
      {[this](const Cue& cue) { played.push_back(cue.name); },
       [this](const std::string& thing, auto input) { uses.emplace_back(thing, input.value_or("")); },
       [this](const std::string& cause, const std::string& panel) { stops.emplace_back(cause, panel); }}};
};

TEST_F(ClientScripting, TheManualsGrottoFollowsRegionsTimersStateAndTheCalendar) {
  start(example_from("client-scripts.md", "# ", "python"));
  EXPECT_EQ(to_json(script.cosmetics()), R"({"bats_out":false,"glow_worms":false})");
  region = "cave";
  settle();
  settle(1.9);
  EXPECT_EQ(script.cosmetics().at("glow_worms"), false);
  settle(0.2);
  EXPECT_EQ(script.cosmetics().at("glow_worms"), true);
  for (const char* next : {"", "cave", ""}) {
    region = next;
    settle();
  }
  state = {{"door_open", true}, {"hour", 18}, {"night", true}};
  settle(10);
  EXPECT_EQ(to_json(script.cosmetics()), R"({"bats_out":true,"glow_worms":false})");
  EXPECT_THAT(played, ElementsAre("stock:chime", "falling_dust"));
  EXPECT_THAT(stops, IsEmpty());
}

TEST_F(ClientScripting, ItHearsOfArrivalHoursAndUseAndStartsAfreshEachTime) {
  const std::string source = head + R"(
def note(view, text): view.cosmetics.log += f"{text} "
client.on_arrive(lambda view: (note(view, f"day-{view.date.day}"), view.every(1, note, "tick")))
client.on_hour(18)(lambda view: note(view, "six"))
client.on_hour(3)(lambda view: note(view, "three"))
client.on_change("hour")(lambda view, value, old: note(view, f"{old}>{value}"))
client.on_use("lever")(lambda view: (note(view, f"lever-at-{view.time}"), view.cancel("note")))
)";
  start(source);
  settle(1);
  settle(5.5);
  state["hour"] = 18;
  script.hear_of_use("bell");
  script.hear_of_use("lever");
  settle();
  settle(5);
  EXPECT_EQ(script.cosmetics().at("log"), "day-12 tick tick 17>18 six lever-at-6.5 ");
  start(source);
  EXPECT_EQ(script.cosmetics().at("log"), "day-12 ");
  script.start(std::make_shared<Files>());
  EXPECT_THAT(script.cosmetics(), IsEmpty());
}

TEST_F(ClientScripting, APanelUsesOnlyItsOwnThingAndOnlyWhileItIsOpen) {
  start(example_from("client-scripts.md", "## Panels", "python"));
  EXPECT_FALSE(script.open_panel("lever"));
  ASSERT_TRUE(script.open_panel("safe"));
  settle();
  for (const Gesture& gesture : {Gesture{1, 0, 4}, {2, 1}, {3, -1}, {3, -2}, {5}, {0}, {99}, {5, 1}})
    script.work(gesture);
  settle();
  EXPECT_THAT(uses, ElementsAre(Pair("safe", "417")));
  state["safe_open"] = true;
  settle();
  EXPECT_TRUE(script.panel()->rows.at(2).at(0).lit);

  is_waiting = true;
  script.work({5});
  frame();
  script.close_panel();
  is_waiting = false;
  script.open_panel("safe");
  settle();
  script.work({5});
  frame();
  script.close_panel();
  settle();
  EXPECT_EQ(uses.size(), 1);
  EXPECT_EQ(script.panel(), nullptr);
  EXPECT_THAT(stops, IsEmpty());
}

TEST_F(ClientScripting, AScriptThatNeverEndsIsStoppedWhileFramesGoOn) {
  // On a busy machine a script may get too little CPU to spend its budget in time.
  const auto or_late = [](const char* cause) {
    return testing::AnyOf(HasSubstr(cause), HasSubstr("more than 5 s"));
  };
  EXPECT_THAT(cause_for("while True: pass"), or_late("client.py:7: OutOfTime"));
  start("while True: pass");
  EXPECT_THAT(stops, ElementsAre(Pair(or_late("client.py:1: OutOfTime"), "")));

  EXPECT_THAT(cause_for("sum(range(10**14))"), or_late("ran far past its budget"));

  // This one stops the worker's own clock, so frames have to go on for seconds without an answer.
  start(head +
        "import random\nclock = random._os.sys.modules['signal']\n"
        "client.on_use('lever')(lambda: (clock.setitimer(clock.ITIMER_VIRTUAL, 0), sum(range(10**14))))");
  script.hear_of_use("lever");
  int frames = 0;
  for (; stops.empty(); ++frames, frame()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  EXPECT_THAT(stops[0].first, HasSubstr("more than 5 s"));
  EXPECT_GT(frames, 20);
}

TEST_F(ClientScripting, AFloodIsStoppedAndCosmeticValuesGoBackToTheirFirst) {
  EXPECT_THAT(cause_for("while True: view.play_sound('stock:click')"), HasSubstr("at most 32 sounds"));
  EXPECT_THAT(played, IsEmpty());
  EXPECT_THAT(cause_for("view.cosmetics.log = 'x'\n    view.every(0, lambda: [view.play_animation('a') for _ "
                        "in range(30)])"),
              HasSubstr("client.py:8: a script may play at most 30"));
  EXPECT_LE(played.size(), 70);
  EXPECT_EQ(script.cosmetics().at("log"), "");
  EXPECT_THAT(cause_for("while True: view.after(1, print)"), HasSubstr("at most 256 timers"));
  EXPECT_THAT(cause_for("view.cosmetics.log = 'x' * 10**6"), HasSubstr("gave back more than"));
  EXPECT_THAT(cause_for("bytes(10**9)"), HasSubstr("MemoryError"));
}

TEST_F(ClientScripting, ItCannotActOrSpeakForThePlayer) {
  EXPECT_THAT(cause_for("view.use('1')"), HasSubstr("client.py:7: RuntimeError: view.use is only for"));
  EXPECT_THAT(cause_for("view._reply['uses'] = True"), HasSubstr("only when the player works"));
  EXPECT_THAT(cause_for("view._cue('line', text='hello')"), HasSubstr("only sounds and animations"));
  EXPECT_THAT(cause_for("type(view.cosmetics)._types['door_open'] = 'bool'; view.cosmetics.door_open = True"),
              HasSubstr("not one of its cosmetic values"));
  EXPECT_THAT(cause_for("open('client.py')"), HasSubstr("PermissionError"));
  EXPECT_THAT(cause_for("view.play_sound('plate.png')"), HasSubstr("client.py:7: plate.png is not an Ogg"));
  EXPECT_THAT(cause_for("view.cosmetics.lgo = ''"), HasSubstr("Did you mean \"log\"?"));
  EXPECT_THAT(uses, IsEmpty());
}

TEST_F(ClientScripting, APanelPastALimitIsRefused) {
  EXPECT_THAT(cause_for_panel("Panel('', *[Text('x')] * 65)"),
              HasSubstr("client.py:5: a panel may have at most 64 parts"));
  EXPECT_THAT(cause_for_panel("Panel('', Row(*[Text('x')] * 9))"), HasSubstr("from 1 to 8 parts"));
  EXPECT_THAT(cause_for_panel("Panel('', Text('x' * 9000))"), HasSubstr("at most 8000 characters"));
  EXPECT_THAT(cause_for_panel("Panel('', Dial('x' * 61))"), HasSubstr("at most 60 faces"));
  EXPECT_THAT(cause_for_panel("Panel('', Picture('wide.png'))"), HasSubstr("at most 2048 by 2048"));
  EXPECT_THAT(cause_for_panel("Panel('', Picture('client.py'))"), HasSubstr("PNG"));
  EXPECT_THAT(cause_for_panel("None"), HasSubstr("must return a Panel"));
  const Value off_its_faces = parse_json(R"({"rows": [[{"kind": "dial", "faces": ["a"], "index": 1}]]})");
  EXPECT_THAT([&] { PanelReader(nullptr).read(off_its_faces); }, FailsWith("a face that it lacks"));
}

}  // namespace
}  // namespace sheaf::client
