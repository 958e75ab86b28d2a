#include "system/places.h"
#include "tests/shard/ui_address.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

TEST(Protocol, RealTrafficFitsTheSchemaAndUsesAllOfIt) {
  PrivateShard shard;
  const Path log = shard.scratch() / "stanzas.xml";
  shard.environment.push_back("SHEAF_STANZA_LOG=" + log.string());
  shard.start();
  SampleAge age = gatehouse();
  age.settings = "[calendar]\nhour = 9";
  age.script = R"(from sheaf import *
class S(State):
    door_open: bool = False
    scroll: str = ""
    mine: PerPlayer[int] = per_player(0)
    key: Item = item("key")
age = Age(S)
@age.on_use("lever")
def everything(world, player):
    world.state.door_open = True
    world.state.scroll = "long " * 20000
    world.state.key.give(player)
    world.play_sound("a.ogg", at="bell", caption="Clang")
    for each in world.players:
        each.show("<a>\n&", title="T", picture="p.png")
        each.add_status("warm")
    player.give_page("urn:far")
    player.ask("Well?", ["Yes"], leave)
@age.answer
def leave(world, player):
    player.link("urn:sheaf:age:courtyard#start")
@age.on_say
def listen(world): pass
)";
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  Talker bea = shard.guest_of(ann, "ann", "bea", {"--no-udp"});
  for (const char* line : {"ages", "use lever", "say hello", "give key to bea", "go bridge"}) ann.does(line);
  EXPECT_EQ(bea.state("scroll").text().size(), 100'000);
  for (const char* line :
       {"emote bow", "history", "tell bea hi", "befriend bea", "group make Two", "group invite bea to Two",
        "groups", "recent", "wear coat red", "report bea too kind", "ignore cal"}) {
    ann.does(line);
  }
  bea.hear_until("group join");
  bea.does("ages");
  ann.does("uninvite bea");
  bea.does("reset " + age.uri());
  bea.does("link " + age.uri());
  shard.json({"admin", "reports"});
  ann.does("choose 1");
  shard.json({"admin", "players"});
  age.version = "1.1";
  shard.install(age);
  wait_until("bea has pinged", [&] { return read_file(log).find("<pong") != std::string::npos; });
  Talker fay = shard.jabber_friend("fay");
  fay.does("join " + ann.does("look")["room"].text() + " Guest");
  fay.does("write shard.localhost hello");
  fay.await_line("shard.localhost: You are fay. To learn how to play, type: help");
  shard.run({"admin", "remove", age.uri()});
  shard.json({"admin", "install", share_folder() / "ui/tidewater.plugin.zip"});
  setenv("SHEAF_STANZA_LOG", log.c_str(), 1);
  ui_address_of(shard, "ann");
  unsetenv("SHEAF_STANZA_LOG");
  shard.stop();

  const Path source = SHEAF_SOURCE;
  const Finished checked = run_to_end(
      {{"/usr/bin/python3", source / "tests/shard/check_stanzas.py", source / "schema/stanzas.xsd", log}});
  EXPECT_EQ(checked.status, 0) << checked.output;
}

}  // namespace
}  // namespace sheaf
