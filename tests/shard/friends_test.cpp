#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

TEST_F(ShardTest, AFriendInAJabberClientChatsWithPlayersInAPublicInstance) {
  Talker ann = shard.bot("ann");
  Talker bea = shard.bot("bea");
  ann.does("link urn:sheaf:age:courtyard");
  bea.does("link urn:sheaf:age:courtyard");
  Talker fay = shard.jabber_friend("fay");
  fay.does("join " + ann.does("look")["room"].text() + " Fay");

  fay.does("say Hello <both> & 你好 🌾");
  ann.await_line("Fay: Hello <both> & 你好 🌾");
  bea.await_line("Fay: Hello <both> & 你好 🌾");
  ann.does("say It's \"Fay\"!");
  fay.await_line("ann: It's \"Fay\"!");
  bea.does("say Welcome");
  fay.await_line("bea: Welcome");
  EXPECT_EQ(ann.does("look")["players"].list().size(), 1) << "a guest is not an avatar";
}

TEST_F(ShardTest, AStrangerCanNeitherEnterNorActInAPersonalInstance) {
  Talker ann = shard.bot("ann");
  const Value office = ann.does("look");
  Talker fay = shard.jabber_friend("fay");
  EXPECT_THAT(fay.refusal_of("join " + office["room"].text() + " Fay"), HasSubstr("registration-required"));
  EXPECT_THAT(fay.refusal_of("join mine@rooms.localhost Fay"), HasSubstr("not-allowed"));
  const std::string keeper = "host1.localhost/" + office["instance"].text();
  EXPECT_THAT(fay.refusal_of("ask " + keeper + " <ask-snapshot xmlns='urn:sheaf:1'/>"),
              HasSubstr("does not have you"));
  EXPECT_THAT(fay.refusal_of("ask shard.localhost <sign-in xmlns='urn:sheaf:1' avatar='ANN'/>"),
              HasSubstr("someone else"));
  EXPECT_THAT(fay.refusal_of("ask shard.localhost <take-census xmlns='urn:sheaf:1'/>"),
              HasSubstr("only an admin"));
  EXPECT_THAT(fay.refusal_of("ask host1.localhost <take-census xmlns='urn:sheaf:1'/>"),
              HasSubstr("only the shard"));
}

TEST_F(ShardTest, AStanzaOfGreatDepthHarmsNobody) {
  Talker ann = shard.bot("ann");
  ann.does("link urn:sheaf:age:courtyard");
  Talker fay = shard.jabber_friend("fay");
  const std::string room = ann.does("look")["room"].text();
  fay.does("join " + room + " Fay");
  const Value processes = shard.status()["processes"];
  std::string deep;
  for (const char* tag : {"<a>", "</a>"}) {
    for (int level = 0; level < 20'000; ++level) deep += tag;
  }
  fay.does("raw <message to='shard.localhost'>" + deep + "</message>");
  fay.does("raw <message type='groupchat' to='" + room + "'>" + deep + "</message>");
  fay.does("say Still here?");
  ann.await_line("Fay: Still here?");
  EXPECT_EQ(shard.status()["processes"], processes);
}

}  // namespace
}  // namespace sheaf
