#include <algorithm>
#include <atomic>
#include <random>
#include <thread>

#include "folder/shard_folder.h"
#include "system/places.h"
#include "tests/support/shard_test.h"
#include "vault/database.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

/// One handler changes a value of every kind, so that a torn or doubled change shows.
SampleAge counting_house(const std::string& instancing = "public") {
  return {"counting", yard().thing("tally", {1, 0}).thing("hourglass", {0, 1}), R"(from sheaf import *
class S(State):
    count: int = 0
    twice: int = 0
    by: dict[str, int] = {}
    mine: PerPlayer[int] = per_player(0)
    total: Shared[int] = shared(0)
    run_out: bool = False
age = Age(S)
@age.on_use("tally")
def tally(world, player):
    state = world.state
    state.count += 1
    state.twice += 2
    state.by[player.name] = state.by.get(player.name, 0) + 1
    state.mine[player] += 1
    state.total.add(1)
    player.tell(state.mine[player])
@age.on_use("hourglass")
def turn(world, player):
    world.after(4, run_out)
    player.give_page("https://example.org/ages/hidden")
@age.timer
def run_out(world):
    world.state.run_out = True
)",
          "instancing = \"" + instancing + '"'};
}

class Saving : public ShardTest {
 protected:
  /// How hard a test tries. CI runs the short version.
  static int effort(const char* variable, int usual) {
    const std::string set = environment(variable);
    return set.empty() ? usual : std::stoi(set);
  }

  std::vector<List> query(const std::string& sql) const {
    return Database(ShardFolder(shard.dir()).vault_address()).query(sql);
  }

  /// A process of that role, if one is running just now.
  std::optional<Process> victim(const std::string& role) const {
    const std::map<std::string, std::string> programs{{"jabber", "prosody"},
                                                      {"vault", "mariadbd"},
                                                      {"shard", "sheaf-shard"},
                                                      {"instances", "sheaf-instances"},
                                                      {"worker", "sheaf-worker"}};
    std::vector<pid_t> all = descendants_of(*Lock::holder(ShardPaths{shard.dir()}.lock("up")));
    // A worker comes after the nursery that it was forked from.
    std::ranges::reverse(all);
    for (const pid_t pid : all) {
      const auto words = attempt([&] { return read_file(fmt::format("/proc/{}/cmdline", pid)); });
      if (words.value_or("").find("/" + programs.at(role) + '\0') != std::string::npos)
        return Process::find(pid);
    }
    return std::nullopt;
  }
};

TEST_F(Saving, KillsAtRandomLoseNothingDoubleNothingAndTearNothing) {
  const SampleAge age = counting_house();
  shard.install(age);
  const std::vector<std::string> names{"ann", "bea", "cat"};
  std::vector<Talker> bots;
  bots.reserve(names.size());
  for (const std::string& name : names) bots.push_back(shard.bot_in(age, name));

  std::array<std::atomic<int>, 3> acknowledged{};
  std::atomic<int> refused = 0;
  std::vector<std::jthread> players;
  players.reserve(bots.size());
  for (std::size_t i = 0; i < bots.size(); ++i) {
    players.emplace_back([&, i](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        const Result<Value> answer = attempt([&] { return bots[i]("use tally"); });
        ASSERT_TRUE(answer) << answer.error();
        (*answer)["ok"] == true ? ++acknowledged[i] : ++refused;
      }
    });
  }
  std::mt19937 random(effort("SHEAF_KILL_SEED", 1));
  const int kills = effort("SHEAF_KILLS", 15);
  for (int kill = 0; kill < kills; ++kill) {
    const char* role = std::array{"instances", "jabber", "worker", "vault", "shard"}[kill % 5];
    // Mostly while they act, and now and then while the last is still being mended.
    if (const int before = acknowledged[0]; random() % 4 != 0)
      wait_until("play goes on", [&] { return acknowledged[0] > before; });
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 700'000));
    std::optional<Process> process;
    wait_until(role, [&] { return (process = victim(role)).has_value(); });
    process->signal(SIGKILL);
  }
  players.clear();

  Dict by;
  int sum = 0;
  for (std::size_t i = 0; i < bots.size(); ++i) {
    bots[i].does("use tally");
    const int count = ++acknowledged[i];
    by.emplace(names[i], count);
    sum += count;
    EXPECT_EQ(bots[i].does("look")["mine"]["mine"], count);
    std::vector<std::string> told;
    for (int number = 1; number <= count; ++number) told.push_back(std::to_string(number));
    EXPECT_EQ(bots[i].heard(), told);
  }
  const Value expected =
      Dict{{"count", sum}, {"twice", 2 * sum}, {"by", by}, {"total", sum}, {"run_out", false}};
  EXPECT_EQ(bots.back().does("look")["state"], expected);
  fmt::print("{} kills, {} actions acknowledged, {} refused\n", kills, sum, refused.load());
  bots.clear();
  shard.await_health();
  shard.stop();
  shard.start();
  EXPECT_EQ(shard.bot_in(age, "ann").does("look")["state"], expected);
}

TEST_F(Saving, PlayGoesOnWhileTheVaultIsFrozen) {
  const SampleAge age = counting_house();
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  int count = 0;
  const auto act_for = [&](Seconds time) {
    std::vector<Seconds> waits;
    for (const Instant end = Loop::now() + time; Loop::now() < end; ++count) {
      std::this_thread::sleep_for(std::chrono::milliseconds(60));
      const Instant start = Loop::now();
      ann.does("use tally");
      waits.push_back(Loop::now() - start);
    }
    std::ranges::sort(waits);
    return fmt::format("{} actions, median {:.2f} ms, longest {:.2f} ms", waits.size(),
                       waits[waits.size() / 2].count() * 1e3, waits.back().count() * 1e3);
  };
  const std::string before = act_for(Seconds(2));
  const Process vault = *Process::find(shard.pid_of("vault"));
  vault.signal(SIGSTOP);
  const auto frozen = attempt([&] { return act_for(Seconds(effort("SHEAF_FREEZE", 7))); });
  vault.signal(SIGCONT);
  fmt::print("before: {}\nfrozen: {}\n", before, or_fail(frozen));

  wait_until("the journal has drained", [&] { return is_empty(shard.dir() / "journal/host1"); });
  EXPECT_EQ(query("SELECT json FROM instance_values WHERE name = 'count'")[0][0], std::to_string(count));
  EXPECT_EQ(query("SELECT json FROM shared_values")[0][0], std::to_string(count));
}

TEST_F(Saving, ATimerResumesWithWhatItHadLeftAtAPlayTimeOfTenYears) {
  const SampleAge age = counting_house("personal");
  shard.install(age);
  shard.bot_in(age, "ann");
  shard.stop();
  shard.start();
  query("UPDATE instances SET play_time = 315569252.16");
  Talker ann = shard.bot_in(age, "ann");
  ann.does("use hourglass");
  ann.does("wait 1");
  shard.stop();
  ann.process().signal(SIGKILL);
  shard.start();

  const List saved = query("SELECT play_time, timers FROM instances WHERE timers IS NOT NULL")[0];
  const double left = parse_json(saved[1].text()).list()[0]["due"].number() - saved[0].number();
  EXPECT_GT(saved[0].number(), 315569253);
  EXPECT_THAT(left, testing::AllOf(testing::Gt(1), testing::Le(3)));
  Talker again = shard.bot("ann");
  const Instant resumed = Loop::now();
  again.does("link " + age.uri());
  again.await_state("run_out", true);
  EXPECT_GE((Loop::now() - resumed).count(), left);
  fmt::print("{:.3f} s left, fired after {:.3f} s\n", left, (Loop::now() - resumed).count());
}

TEST_F(Saving, OwnAndSharedValuesAndPagesReachOtherInstances) {
  const SampleAge age = counting_house("personal");
  const SampleAge hidden{"hidden", yard(), "", "listed = false"};
  shard.install(age);
  shard.install(hidden);
  Talker ann = shard.bot_in(age, "ann");
  Talker bea = shard.bot_in(age, "bea");
  bea.does("use tally");
  ann.await_state("total", 1);
  EXPECT_EQ(ann.state("count"), 0);
  ann.does("invite bea");
  bea.does("visit ann");
  EXPECT_EQ(bea.does("use tally")["ok"], true);
  EXPECT_EQ(bea.does("look")["mine"]["mine"], 2);

  bea.does("use hourglass");
  bea.does("link " + hidden.uri());
  EXPECT_THAT(ann.refusal_of("link " + hidden.uri()), HasSubstr("lists no age"));
  EXPECT_THAT(to_json(bea.does("ages")), HasSubstr(hidden.uri()));
}

TEST_F(Saving, AnEmptyInstanceIsUnloadedAndComesBackWhole) {
  shard.stop();
  write_file(shard.dir() / "shard.toml", "unload_after = 1\ncalendar_speed = 7304.8438\n");
  shard.start();
  SampleAge age = counting_house("personal");
  age.script += "@age.on_dawn\ndef dawn(world):\n    world.state.twice += 100\n";
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  ann.does("use tally");
  ann.look_until("a day has dawned",
                 [](const Value& seen) { return seen["state"]["twice"].integer() > 100; });
  ann.does("home");
  wait_until("it is unloaded", [&] {
    return to_json(shard.json({"admin", "instances"})).find(age.uri()) == std::string::npos;
  });
  ann.does("link " + age.uri());
  EXPECT_EQ(ann.state("count"), 1);
}

TEST_F(Saving, RecordsOfALeaseThatHasMovedAreSetAside) {
  const SampleAge age = counting_house("personal");
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  ann.does("use tally");
  wait_until("it is saved", [&] { return !query("SELECT json FROM shared_values").empty(); });
  query("UPDATE instances SET epoch = epoch + 1");
  ann.does("use tally");
  ann.await_state("count", 1);
  EXPECT_THAT(read_file(shard.dir() / "journal/host1/set-aside.jsonl"), HasSubstr(R"("count":2)"));
  ann.does("use tally");
  EXPECT_EQ(ann.does("look")["mine"]["mine"], 2);
  EXPECT_EQ(ann.state("total"), 2);
}

TEST_F(Saving, AHungScriptHoldsUpNoOtherAge) {
  const SampleAge sound = counting_house();
  const SampleAge hung{
      "hung", yard().thing("tar", {1, 0}),
      "from sheaf import *\nage = Age()\n@age.on_use('tar')\ndef stick(world): sum(range(10**14))"};
  shard.install(sound);
  shard.install(hung);
  Talker ann = shard.bot_in(sound, "ann");
  Talker bea = shard.bot_in(hung, "bea");
  ann.does("use tally");
  bea.send("use tar");
  ann.does("use tally");
  EXPECT_THAT(shard.log("shard"), testing::Not(HasSubstr("more than 1 s"))) << "ann did not wait for it";
  EXPECT_EQ(bea.answer()["ok"], false);
  EXPECT_THAT(shard.log("shard"), HasSubstr("server.py:3 failed: the script ran for more than 1 s"));
}

TEST_F(Saving, AChangedTypeNeedsAnUpgradeHandler) {
  SampleAge age{"a", yard(), "from sheaf import *\nclass S(State):\n  dial: int = 0\nage = Age(S)\n"};
  shard.install(age);
  age.script.replace(age.script.find("int = 0"), 7, "str = ''");
  EXPECT_THAT(shard.run({"admin", "install", shard.pack(age)}), IsRefusedWith("dial is saved as int"));
}

}  // namespace
}  // namespace sheaf
