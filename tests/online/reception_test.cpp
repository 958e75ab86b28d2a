#include "online/reception.h"

#include "folder/shard_folder.h"
#include "online/address_book.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Joining : public ShardTest {
 protected:
  using Outcome = tl::expected<std::vector<std::string>, Reception::Rebuff>;

  void SetUp() override {}

  Reception::Reply noting() {
    outcome.reset();
    return [this](Outcome given) { outcome = std::move(given); };
  }

  Outcome await() {
    if (!loop.run_until([&] { return outcome.has_value(); }, Seconds(120))) fail("{}", reception.trouble());
    return *outcome;
  }

  Address home() const { return ShardFolder(shard.dir()).address(); }

  /// The way to the shard for someone who does not come from 127.0.0.1.
  Address from_elsewhere() {
    cable.emplace(shard.script("cable.py", {std::to_string(shard.port()), "127.0.0.2"}));
    Address address = home();
    address.port = cable->does("mend")["port"].integer();
    return address;
  }

  /// Why it was refused, or nothing.
  std::string sign_up(const Address& address, const std::string& name) {
    reception.sign_up({address, name, PrivateShard::password}, noting());
    return await() ? "" : outcome->error().cause;
  }

  Outcome avatars_of(const std::string& name) {
    reception.list_avatars({home(), name, PrivateShard::password}, noting());
    return await();
  }

  /// As another Jabber client would send it, with no check of its own.
  Answer<const Stanza*> ask(const Connection::Credentials& credentials, const Jid& to, const Element& query) {
    std::optional<Answer<const Stanza*>> answer;
    std::optional<Connection> connection;
    Exchange exchange([&](const Stanza& stanza) { connection->send(stanza); });
    connection.emplace(
        loop, home(), credentials,
        Connection::Events{[&] { exchange.ask_with({}, to, query, [&](auto given) { answer = given; }); },
                           [&](const Stanza& stanza) { exchange.receive(stanza); }, [](const Refusal&) {}});
    loop.run_until([&] { return answer.has_value(); }, Seconds(60));
    return answer.value();
  }

  Loop loop;
  Reception reception{loop};
  std::optional<Outcome> outcome;
  std::optional<Talker> cable;
};

TEST_F(Joining, ANewcomerOnTheShardsMachineSignsUpAndHasNoAvatarYet) {
  shard.start();
  EXPECT_EQ(sign_up(home(), " Zoë "), "");
  EXPECT_THAT(avatars_of("zoë").value(), ElementsAre());
  Launch bot = shard.command({"bot", "zoë", "--avatar", "Zed", "--dir", shard.dir()});
  EXPECT_EQ(run_to_end(bot).status, 0);
  EXPECT_THAT(avatars_of("zoë").value(), ElementsAre("Zed"));

  EXPECT_THAT(sign_up(home(), "ZOË"), HasSubstr("there is an account named \"zoë\" already"));
  EXPECT_THAT(sign_up(home(), "Sheaf-Admin"), HasSubstr("reserved"));
  EXPECT_THAT(sign_up(home(), "a/b"), HasSubstr("cannot be an account's name"));
  EXPECT_THAT(sign_up(from_elsewhere(), "far"), HasSubstr("no sign-ups from your machine"));
  EXPECT_THAT(avatars_of("far").error().cause, HasSubstr("wrong password"));

  for (const char* unfit : {"-rf", "a%b", "...", "abcdefghijklmnopqrstuvwxyzabcdefg"}) {
    const Element query{"query",
                        {{"xmlns", "jabber:iq:register"}},
                        {{.name = "username", .text = unfit}, {.name = "password", .text = "x"}}};
    EXPECT_THAT(ask({Connection::Credentials::Kind::stranger}, {}, query).error().cause,
                HasSubstr("cannot be an account's name"));
  }
}

TEST_F(Joining, TheAdminOpensAndClosesSignUp) {
  shard.write_settings("sign_up = \"open\"\n");
  shard.start();
  const Address far = from_elsewhere();
  for (int number = 0; number < 10; ++number) EXPECT_EQ(sign_up(far, fmt::format("far{}", number)), "");
  EXPECT_THAT(sign_up(far, "more"), HasSubstr("too many"));
  shard.stop();
  shard.write_settings("sign_up = \"closed\"\n");
  shard.start();
  EXPECT_THAT(sign_up(home(), "near"), HasSubstr("closed to sign-up"));
  EXPECT_TRUE(avatars_of("far0"));
  shard.stop();
  shard.write_settings("\nsign_up = \"maybe\"\n");
  EXPECT_THAT(shard.run({"up"}), IsRefusedWith("shard.toml:2"));
}

TEST_F(Joining, ASelfSignedShardIsTrustedByItsFingerprintUntilThatChanges) {
  shard.start();
  shard.add_account("ann");
  const std::string fingerprint = shard.status()["fingerprint"].text();
  EXPECT_THAT(
      run_to_end({{"/usr/bin/openssl", "x509", "-noout", "-fingerprint", "-sha256", "-in", home().ca_file}})
          .output,
      HasSubstr("=" + fingerprint + "\n"));
  Address address = parse_address(fmt::format("localhost:{}", shard.port()));
  reception.knock(address, noting());
  EXPECT_EQ(await().error().fingerprint, fingerprint);
  EXPECT_THAT(sign_up(address, "bea"), HasSubstr("not trusted"));
  address.fingerprint = fingerprint;
  reception.knock(address, noting());
  EXPECT_TRUE(await());

  const Launch bot = shard.command({"bot", "ann", address.text()});
  const Launch prose = shard.command({"play", "--text", "--account", "ann", address.text()});
  EXPECT_THAT(run_to_end(bot), IsRefusedWith("not trusted"));
  change_address_book([&](AddressBook& book) { book.about(address).fingerprint = fingerprint; },
                      shard.scratch() / "data/sheaf/shards.json");
  EXPECT_THAT(run_to_end(bot, "look\n").output, HasSubstr("urn:sheaf:age:office"));
  EXPECT_THAT(run_to_end(prose).output, HasSubstr("You are ann"));

  shard.stop();
  remove(home().ca_file);
  shard.start();
  reception.knock(address, noting());
  EXPECT_EQ(await().error().fingerprint, shard.status()["fingerprint"].text());
  EXPECT_THAT(run_to_end(bot), IsRefusedWith("has changed since you trusted it"));
}

TEST_F(Joining, ALoginWaitsForAShardThatIsDownAndSaysSo) {
  shard.start();
  shard.bot("ann");
  shard.stop();
  reception.list_avatars({home(), "ann", PrivateShard::password}, noting());
  loop.run_until([&] { return !reception.trouble().empty(); }, Seconds(60));
  EXPECT_THAT(reception.trouble(), HasSubstr("cannot reach"));
  shard.start();
  EXPECT_THAT(await().value(), ElementsAre("ann"));
}

TEST_F(Joining, AClientOfAnotherReleaseIsToldWhichToUpgrade) {
  shard.start();
  shard.add_account("ann");
  const auto refusal_of = [&](const char* xmlns) {
    const Connection::Credentials ann{.name = "ann", .password = PrivateShard::password};
    return ask(ann, shard_jid("localhost"), {"list-people", {{"xmlns", xmlns}}}).error().cause;
  };
  EXPECT_THAT(refusal_of("urn:sheaf:0"), HasSubstr("upgrade your client"));
  EXPECT_THAT(refusal_of("urn:sheaf:10"), HasSubstr("ask the shard's admin to upgrade"));
}

TEST(Releases, APackageOrLayoutOfAnotherFormatSaysWhoIsToUpgrade) {
  const TemporaryFolder folder;
  for (const auto& [number, advice] : {std::pair(0, "the shard"), std::pair(12, "on this machine")}) {
    const std::string layout = fmt::format("sheaf layout {}\n", number);
    EXPECT_THAT([&] { read_layout(layout); }, FailsWith(advice));
    const Path package = folder / fmt::format("{}.zip", number);
    write_archive(package, {{".sheaf/package.json", to_json(Dict{{"format", number}})}});
    EXPECT_THAT([&] { read_facts(package); }, FailsWith(advice));
  }
}

}  // namespace
}  // namespace sheaf
