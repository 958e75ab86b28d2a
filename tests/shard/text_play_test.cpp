#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class TextPlay : public ShardTest {
 protected:
  /// Writes to the shard, and gives all that it writes back up to `until`.
  static std::string chat(Talker& person, const std::string& line, const std::string& until) {
    if (!line.empty()) person.does("write shard.localhost " + line);
    return person.hear_until(until);
  }
};

TEST_F(TextPlay, SomeoneChattingAndAPlayerGetThroughTheGatehouseTogether) {
  Talker fay = shard.jabber_friend("fay");
  EXPECT_THAT(chat(fay, "Hello?", "You can use"), HasSubstr("A quiet room"));
  Talker ann = shard.bot("ann");
  ann.does("link urn:sheaf:age:gatehouse");
  ann.does("invite fay");
  chat(fay, "", "ann invites you to The Gatehouse");
  EXPECT_THAT(chat(fay, "visit Ann", "Also here: ann"), HasSubstr("An iron-bound door"));

  EXPECT_THAT(chat(fay, "pull the lever\\nsay Après vous <3", "fay says"), HasSubstr("The door is raised"));
  ann.await_line("fay: Après vous <3");
  ann.look_until("fay is at the lever", [](const Value& seen) {
    return seen["state"]["door_open"] == true && position_in(seen["players"].list().at(0)).z < 11;
  });
  ann("jump bridge");
  ann.does("use prop");
  chat(fay, "", "The bridge rests level");
  chat(fay, "jump to lookout", "You go to the lookout");
  chat(fay, "quit", "You close the book");
  ann.look_until("fay has gone", [](const Value& seen) { return seen["players"].list().empty(); });
}

TEST_F(TextPlay, SomeoneChattingHasFriendsGroupsAndAShelf) {
  Talker ann = shard.bot("ann", {"--avatar", "Ann Lee"});
  Talker fay = shard.jabber_friend("fay");
  chat(fay, "help friends", "befriend NAME");
  chat(fay, "Befriend ann lee", "You have asked Ann Lee.");
  ann.does("befriend fay");
  chat(fay, "friends", "Ann Lee: In an office");
  chat(fay, "tell Ann Lee are you there?", "fay writes to Ann Lee: are you there?");
  ann.await_line("fay: are you there?");
  ann.does("tell fay Yes");
  chat(fay, "", "ann_lee@shard.localhost: Yes");
  chat(fay, "history Ann Lee", "(just now) Ann Lee says: Yes");

  ann.does("share urn:sheaf:age:gatehouse with fay");
  chat(fay, "browse the bookshelf", "You can visit: Ann Lee in The Gatehouse.");
  chat(fay, "visit Ann Lee in gatehouse", "An iron-bound door");
  ann.does("link urn:sheaf:age:gatehouse");
  ann.does("wear coat red");
  chat(fay, "look at ann", "coat red");
  chat(fay, "wave", "* fay waves");
  chat(fay, "reset the gatehouse", "If you mean it, type: reset the gatehouse for good");
  chat(fay, "reset the gatehouse for good", "It is as it was at the start.");
  chat(fay, "avatar Fée 🌾", "You are Fée 🌾");
  chat(fay, "quit", "You close the book");
  chat(fay, "hello", "You are Fée 🌾");
}

TEST_F(TextPlay, ItAsksBeforeTakingOverAnAvatarAndGivesItBack) {
  Talker bot = shard.bot("fay");
  bot.does("link urn:sheaf:age:courtyard");
  Talker fay = shard.jabber_friend("fay");
  chat(fay, "look", "Take over from here?");
  chat(fay, "no", "plays on elsewhere");
  bot.does("say Still me");
  chat(fay, "look", "Take over from here?");
  chat(fay, "Yes", "Your Office");
  EXPECT_THAT(bot.refusal_of("look"), HasSubstr("played from elsewhere"));
  chat(fay, "link courtyard", "A cloister");

  shard.bot("fay").does("link urn:sheaf:age:courtyard");
  chat(fay, "", "played from elsewhere");
}

TEST_F(TextPlay, ItGoesOnAfterItsProcessDiesAndSaysWhatItCannotRead) {
  Talker fay = shard.jabber_friend("fay");
  chat(fay, "link courtyard", "A cloister");
  const pid_t before = shard.pid_of("text");
  kill(before, SIGKILL);
  shard.bot("ann").does("link urn:sheaf:age:courtyard");
  wait_until("it is replaced", [&] { return shard.pid_of("text") != before; });
  wait_until("it answers", [&] { return chat(fay, "look", ".").find("paused") == std::string::npos; });
  chat(fay, "back", "A cloister");

  fay.does("raw <message to='shard.localhost' type='chat'><encrypted xmlns='urn:xmpp:omemo:2'/></message>");
  chat(fay, "", "turn off end-to-end encryption");
  EXPECT_THAT(
      fay.refusal_of("ask text.localhost <typed xmlns='urn:sheaf:1' from='ann@localhost'>home</typed>"),
      HasSubstr("only the shard"));
}

TEST_F(TextPlay, ATerminalHasTheSameGame) {
  const Finished played = run_to_end(shard.command({"play", "--text", "--dir", shard.dir()}),
                                     "read the note\r\nlink to the courtyard\nlight lantern\n");
  EXPECT_EQ(played.status, 0);
  for (const char* words :
       {"You are explorer", "This office is yours", "A cloister", "The lanterns are lit."}) {
    EXPECT_THAT(played.output, HasSubstr(words));
  }
}

}  // namespace
}  // namespace sheaf
