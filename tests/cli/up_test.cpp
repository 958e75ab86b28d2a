#include "system/sockets.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using Up = ShardTest;

TEST_F(Up, StatusSaysWhereTheShardIs) {
  const Value status = shard.status();
  EXPECT_EQ(status["shard"], "shard.localhost");
  EXPECT_EQ(status["xmpp_port"], shard.port());
  std::vector<std::string> roles;
  for (const Value& process : status["processes"].list()) roles.push_back(process["role"].text());
  EXPECT_THAT(roles, testing::IsSupersetOf({"jabber", "vault", "shard", "instances", "text"}));
  EXPECT_THAT(to_json(shard.json({"admin", "ages"})), HasSubstr("urn:sheaf:age:office"));

  EXPECT_EQ(shard.stop(SIGINT), 0);
  EXPECT_THAT(processes_in(shard.dir()), IsEmpty());
  EXPECT_THAT(shard.run({"status"}), IsRefusedWith("is not running"));
}

TEST_F(Up, ASecondOneOnTheSameFolderIsRefused) {
  const std::vector<pid_t> before = processes_in(shard.dir());
  EXPECT_THAT(shard.run({"up"}), IsRefusedWith("running already"));
  EXPECT_EQ(processes_in(shard.dir()), before);
}

TEST_F(Up, EachPartIsStartedAgainAndAPlayerCarriesOn) {
  Talker ann = shard.bot("ann");
  ann.does("link urn:sheaf:age:courtyard");
  bool lit = false;
  for (const char* role : {"jabber", "vault", "shard", "instances"}) {
    const pid_t before = shard.pid_of(role);
    kill(before, SIGKILL);
    wait_until("it is replaced",
               [&] { return attempt([&] { return shard.pid_of(role); }).value_or(before) != before; });
    ann.does("use lantern");
    lit = !lit;
    EXPECT_EQ(ann.state("lanterns_lit"), lit) << role;
  }
}

TEST_F(Up, KillingItLeavesNothingBehindAndItStartsAgain) {
  shard.stop(SIGKILL);
  wait_until("its parts have ended", [&] { return processes_in(shard.dir()).empty(); });
  shard.start();
  shard.stop(SIGKILL);
  shard.start();
  EXPECT_EQ(shard.bot("ann").does("look")["age"], "urn:sheaf:age:office");
}

TEST_F(Up, LoginsAreChecked) {
  shard.add_account("ann");
  Launch bot = shard.command({"bot", "ann", "--dir", shard.dir()});
  bot.environment[0] = "SHEAF_PASSWORD=not it";
  EXPECT_THAT(run_to_end(bot), IsRefusedWith("wrong password"));
  EXPECT_THAT(shard.run({"account", "add", " ANN "}), IsRefusedWith("already"));
  EXPECT_THAT(shard.run({"account", "add", "a/b"}), IsRefusedWith("cannot be an account's name"));

  const std::string address = fmt::format("localhost:{}", shard.port());
  EXPECT_THAT(run_to_end(shard.command({"bot", "ann", address})), IsRefusedWith("certificate"));
  const Finished trusting = run_to_end(
      shard.command({"bot", "Ann", address, "--ca-file", shard.status()["ca_file"].text()}), "look\n");
  EXPECT_THAT(trusting.output, HasSubstr("urn:sheaf:age:office"));
}

TEST_F(Up, ItsSecretsAreItsOwnersAlone) {
  using std::filesystem::perms;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shard.dir())) {
    if (entry.path().parent_path() != shard.dir()) continue;
    EXPECT_EQ(entry.status().permissions() & (perms::group_all | perms::others_all), perms::none) << entry;
  }
}

TEST(FirstUp, AnyFolderAndDomainWillDo) {
  PrivateShard shard("Zoë's \"best\" $shard\\" + std::string(120, 'x'));
  shard.start({"--domain", "Sheaf.Test"});
  EXPECT_THAT(shard.bot("zoë").does("look")["room"].text(), testing::EndsWith("@rooms.sheaf.test"));
  shard.stop();
  EXPECT_THAT(shard.run({"up", "--domain", "other.test"}), IsRefusedWith("cannot move"));
}

TEST(FirstUp, APortInUseIsNamed) {
  const PrivateShard shard;
  Loop loop;
  const UdpSocket taken(loop, endpoint_of("127.0.0.1", shard.port() + 4), {});
  EXPECT_THAT(shard.run({"up", "--base-port", std::to_string(shard.port())}),
              IsRefusedWith(fmt::format("port {} is in use", shard.port() + 4)));
  EXPECT_THAT(processes_in(shard.dir()), IsEmpty());
}

TEST(FirstUp, AMissingPackageIsNamed) {
  const PrivateShard shard;
  Launch up = shard.command({"up", "--dir", shard.dir()});
  up.environment.push_back("PATH=" + shard.scratch().path().string());
  EXPECT_THAT(run_to_end(up), IsRefusedWith("install the Debian package prosody"));
  EXPECT_FALSE(exists(shard.dir()));
}

TEST(FirstUp, AFaultInShardTomlNamesItsLine) {
  const PrivateShard shard;
  shard.scratch().write("shard/shard.toml", "\xEF\xBB\xBF# Mine\r\nbase_prot = 1\r\n");
  EXPECT_THAT(shard.run({"up"}),
              IsRefusedWith("shard.toml:2: base_prot: there is no such setting. Did you mean"));
}

}  // namespace
}  // namespace sheaf
