#include <thread>

#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

/// Ann's XMPP goes through a cable that can be cut. Bea's does not.
class Resuming : public ShardTest {
 protected:
  void SetUp() override {
    ShardTest::SetUp();
    cable.emplace(shard.script("cable.py", {std::to_string(shard.port())}));
    shard.add_account("ann");
    ann.emplace(
        shard.command({"bot", "ann", fmt::format("localhost:{}", cable->does("mend")["port"].integer()),
                       "--ca-file", shard.status()["ca_file"].text(), "--no-udp"}));
    bea.emplace(shard.bot("bea"));
    for (Talker* each : {&*ann, &*bea}) each->does("link urn:sheaf:age:courtyard");
    bea->look_until("ann is there", [](const Value& seen) { return seen["players"].truthy(); });
  }

  /// Both talk all through a break of that length.
  void talk_through(const std::string& break_, int seconds) {
    cable->does(break_);
    std::string expected;
    ann->send("say Into the " + break_);
    for (int second = 0; second < seconds; ++second) {
      bea->does(fmt::format("say Line {}", second));
      expected += fmt::format("bea: Line {}\n", second);
      std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    bea->does("tell ann Letter");
    cable->does("mend");
    EXPECT_EQ(ann->answer()["ok"], true);
    ann->does("tell bea Back");
    EXPECT_EQ(bea->hear_until("Back"), expected + "bea: Letter\nann: Into the " + break_ + "\nann: Back\n");
    bea->does("say End");
    bea->heard();
    std::string heard = ann->hear_until("End");
    for (const std::string& line :
         {"ann: Into the " + break_, std::string("bea: Letter"), std::string("ann: Back")})
      heard.erase(heard.find(line), line.size() + 1);
    EXPECT_EQ(heard, expected + "bea: End\n");
    EXPECT_EQ(bea->does("look")["players"].list().size(), 1);
  }

  std::optional<Talker> cable;
  std::optional<Talker> ann;
  std::optional<Talker> bea;
};

TEST_F(Resuming, AConnectionCutForTwentySecondsLosesAndDoublesNothing) {
  talk_through("cut", 20);
  for (int again = 0; again < 3; ++again) talk_through("snap", 1);
}

TEST_F(Resuming, APlayerWhoIsInterruptedLeavesAtOnce) {
  Talker fay = shard.jabber_friend("fay");
  fay.does("join " + bea->does("look")["room"].text() + " Fay");
  ann->process().signal(SIGINT);
  EXPECT_THAT(fay.see_until("unavailable"), testing::Not(testing::HasSubstr("The connection was lost")));
}

TEST_F(Resuming, APlayerWhoIsGoneVanishesAndCanComeBack) {
  Talker fay = shard.jabber_friend("fay");
  fay.does("join " + bea->does("look")["room"].text() + " Fay");
  cable->does("cut");
  const auto cut_at = std::chrono::steady_clock::now();
  bea->look_until("ann has gone", [](const Value& seen) { return !seen["players"].truthy(); });
  const Seconds taken = std::chrono::steady_clock::now() - cut_at;
  fmt::print("She vanished after {:.1f} s.\n", taken.count());
  EXPECT_LT(taken, Seconds(40));
  fay.see_until("The connection was lost");

  bea->does("tell ann Where did you go?");
  cable->does("mend");
  bea->look_until("ann is back", [](const Value& seen) { return seen["players"].truthy(); });
  EXPECT_EQ(ann->hear_until("go?"), "bea: Where did you go?\n");
}

}  // namespace
}  // namespace sheaf
