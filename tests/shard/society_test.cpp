#include "folder/shard_folder.h"
#include "tests/support/shard_test.h"
#include "vault/database.h"

namespace sheaf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Society : public ShardTest {
 protected:
  static void meet(Talker& one) { one.does("link urn:sheaf:age:courtyard"); }
};

TEST_F(Society, TwoAvatarsOfOneAccountPlayAtOnceEachWithItsOwnLooks) {
  Talker first = shard.bot("ann", {"--avatar", "First"});
  Talker second = shard.bot("ann", {"--avatar", "Second"});
  meet(first);
  meet(second);
  first.does("walk 1 1");
  const Vec3 place = position_in(first.does("look"));
  first.does("wear Coat RED");
  second.does("wear coat green");
  EXPECT_LT(glm::distance(position_in(first.does("look")), place), 0.6);
  second.look_until("First is in red",
                    [](const Value& seen) { return seen["looks"]["First"]["coat"] == "red"; });
  first.look_until("Second is in green",
                   [](const Value& seen) { return seen["looks"]["Second"]["coat"] == "green"; });
  EXPECT_THAT(first.refusal_of("wear coat tartan"), HasSubstr("coat is one of: "));
  first.does("say One");
  EXPECT_TRUE(second.ask_until("heard", "One")["lines"].list().at(0)["guest"].is_null());
  EXPECT_EQ(first.does("avatars")["avatars"].list().size(), 2);

  second.does("avatar First");
  EXPECT_THAT(first.ask_until("look", "error")["error"].text(), HasSubstr("played from elsewhere"));
  EXPECT_THAT(to_json(second.does("wear")), HasSubstr(R"("part":"coat","worn":"red")"));
}

TEST_F(Society, NamesAndWordsInAnyScriptArriveAsTyped) {
  Talker ann = shard.bot("ann");
  meet(ann);
  Talker other = shard.bot("other");
  const std::string words = "<b>&amp; \"q\" 'q' \\ %s {} 👩‍🌾 שלום é 你好";
  for (const std::string name : {"山田 太郎", "🌾", "Zoë 👩‍🌾", "<i>O'Neil</i> & \"Co\"", "שרה 2",
                                 "سارة", "ߒߞߏ", "Ｗide", "50%~1"}) {
    SCOPED_TRACE(name);
    other.does("avatar " + name);
    meet(other);
    ann.look_until("it is there", [&](const Value& seen) {
      return seen["players"].truthy() && seen["players"].list()[0]["name"] == name;
    });
    ann.heard();
    other.does("say " + words);
    other.does("whisper ann " + words);
    other.does("tell ann " + words + "!");
    const std::string line = fmt::format("{}: {}", name, words);
    EXPECT_EQ(ann.hear_until("!"), fmt::format("{0}\n{0}\n{0}!\n", line));
    ann.does("whisper " + name + " One");
    ann.does("tell " + name + " Two");
    EXPECT_THAT(other.hear_until("ann: Two"), HasSubstr("ann: One"));
    const Value own = other.does("avatars")["avatars"].list().at(0);
    ann.does("tell " + own["address"].text() + " Three");
    other.await_line("ann: Three");
  }
}

TEST_F(Society, ANameThatLooksLikeAnothersIsRefused) {
  shard.bot("bill", {"--avatar", "Bill"});
  Talker mal = shard.bot("mal");
  for (const char* name : {"Вill", "BiII", "B i l l", "Bi\u200Dll", "ВILL", "Bi11"})
    EXPECT_NE(mal.refusal_of(fmt::format("avatar {}", name)), "") << name;
  EXPECT_THAT(mal.refusal_of("avatar Кeeper"), HasSubstr("reserved"));
  for (const char* name : {"bill@localhost", "#Bill", "Bill says: hi", "a\u202Eb", "\u2800"})
    EXPECT_THAT(mal.refusal_of(fmt::format("avatar {}", name)), HasSubstr("cannot be a name")) << name;
  mal.does("avatar Billy");
}

TEST_F(Society, ALetterWaitsUntilItHasBeenReadAndIsThenHistory) {
  shard.bot("bea");
  Talker ann = shard.bot("ann");
  for (int number = 1; number <= 3; ++number) ann.does(fmt::format("tell Bea Note {}", number));
  EXPECT_THAT(ann.refusal_of("tell Cal Hello"), HasSubstr("no avatar named \"Cal\""));
  EXPECT_THAT(ann.refusal_of("tell cal@elsewhere.example Hello"), HasSubstr("does not speak to other"));
  shard.stop();
  shard.start();
  shard.bot("bea");
  {
    Talker bea = shard.bot("bea");
    const List lines = bea.does("heard")["lines"].list();
    ASSERT_EQ(lines.size(), 3);
    EXPECT_EQ(lines[2]["text"], "Note 3");
    EXPECT_NEAR(lines[0]["time"].number(), std::time(nullptr), 600);
    bea.does("tell ann Got them");
  }
  Talker bea = shard.bot("bea");
  EXPECT_THAT(bea.heard(), IsEmpty());
  const List history = bea.does("history ANN")["lines"].list();
  ASSERT_EQ(history.size(), 4);
  EXPECT_EQ(history[0]["to"], "bea");
  EXPECT_EQ(history[3]["from"], "bea");
}

TEST_F(Society, ALetterGoesToTheOneWhoIsMeant) {
  Talker ann = shard.bot("ann", {"--avatar", "Ann"});
  Talker lee = shard.bot("lee", {"--avatar", "Ann Lee"});
  Talker bea = shard.bot("bea");
  bea.does("tell \"Ann Lee\" One");
  bea.does("tell Ann Two");
  EXPECT_THAT(bea.refusal_of("tell Ann Lee is late"), HasSubstr("put a colon"));
  bea.does("tell Ann: Lee is late");
  bea.does("tell ann lee: Three");
  EXPECT_EQ(ann.hear_until("late"), "bea: Two\nbea: Lee is late\n");
  EXPECT_EQ(lee.hear_until("Three"), "bea: One\nbea: Three\n");
}

TEST_F(Society, ALatecomerRecallsTheRoomAndWhoWasMet) {
  Talker ann = shard.bot("ann");
  Talker bea = shard.bot("bea");
  meet(ann);
  ann.does("say Anyone?");
  ann.does("emote shrug");
  EXPECT_EQ(ann.does("heard")["lines"].list().at(1)["emote"], "shrug");
  EXPECT_EQ(ann.does("recent")["people"], List());
  meet(bea);
  const List lines = bea.does("history")["lines"].list();
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0]["from"], "ann");
  EXPECT_EQ(lines[1]["text"], "/me shrugs");
  ann.ask_until("recent", "bea");
  ann.does("home");
  bea.ask_until("recent", "ann");
  bea.does("home");
  Talker cal = shard.bot("cal");
  meet(cal);
  EXPECT_EQ(cal.does("recent")["people"], List());
}

TEST_F(Society, FriendsAreOnEachOthersRostersAndKnowWhereTheOtherIs) {
  Talker ann = shard.bot("ann");
  {
    Talker bea = shard.bot("bea");
    EXPECT_EQ(ann.does("befriend Bea")["standing"], "asked");
    EXPECT_EQ(ann.does("friends")["friends"].list().at(0)["place"], "");
    bea.hear_until("ann asks to be your friend");
    EXPECT_EQ(bea.does("befriend ann")["standing"], "friend");
    ann.await_line("bea is now your friend.");
    meet(bea);
    ann.ask_until("friends", "In The Courtyard");
    shard.jabber_friend("ann").ask_until(
        "roster", R"("bea@shard.localhost":{"status":"In The Courtyard","subscription":"both"})");
    shard.jabber_friend("bea").ask_until(
        "roster", R"("ann@shard.localhost":{"status":"In an office","subscription":"both"})");
    kill(shard.pid_of("shard"), SIGKILL);
    shard.await_health();
    ann.ask_until("friends", "In The Courtyard");
  }
  ann.ask_until("friends", R"("place":"")");
  ann.does("unfriend bea");
  EXPECT_EQ(shard.bot("bea").does("friends")["friends"], List());
}

TEST_F(Society, AGroupTalksAndPassesToItsLongestMember) {
  Talker ann = shard.bot("ann");
  Talker bea = shard.bot("bea");
  Talker cal = shard.bot("cal");
  ann.does("group make Night Walkers");
  EXPECT_THAT(bea.refusal_of("group make night walkers"), HasSubstr("is taken"));
  EXPECT_THAT(bea.refusal_of("group join Night Walkers"), HasSubstr("not been invited"));
  ann.does("group invite bea to Night Walkers");
  bea.hear_until("To agree: group join #Night Walkers");
  EXPECT_THAT(bea.refusal_of("tell #Night Walkers Early"), HasSubstr("not in"));
  bea.does("group join #Night Walkers");
  bea.does("group invite cal to #Night Walkers");
  cal.does("group join night walkers");
  Talker phone = shard.jabber_friend("cal");
  ann.does("tell #Night Walkers At dusk");
  bea.await_line("ann: At dusk");
  phone.await_line("#night_walkers@shard.localhost: ann: At dusk");
  phone.does("write #night_walkers@shard.localhost On my way");
  EXPECT_EQ(ann.ask_until("heard", "On my way")["lines"].list().back()["to"], "#Night Walkers");

  EXPECT_THAT(bea.refusal_of("group remove cal from Night Walkers"), HasSubstr("only ann"));
  ann.does("group leave Night Walkers");
  bea.does("group remove cal from Night Walkers");
  EXPECT_EQ(bea.does("groups")["groups"].list().at(0)["members"], List{"bea"});
  bea.does("group leave Night Walkers");
  cal.does("group make Night Walkers");
  EXPECT_EQ(cal.does("history #Night Walkers")["lines"], List());
}

TEST_F(Society, TheIgnoredAreNotHeardAndAreNotTold) {
  Talker ann = shard.bot("ann");
  Talker mal = shard.bot("mal");
  meet(ann);
  meet(mal);
  Talker phone = shard.jabber_friend("ann");
  ann.does("ignore MAL");
  mal.does("group make Pests");
  for (const char* line :
       {"say Hey", "emote wave", "whisper ann Hey", "tell ann Hey", "befriend ann", "invite ann",
        "share urn:sheaf:age:gatehouse with ann", "group invite ann to Pests"}) {
    mal.does(line);
  }
  EXPECT_EQ(ann.does("friends")["friends"], List());
  EXPECT_EQ(ann.does("groups")["groups"], List());
  EXPECT_EQ(ann.does("ages")["shared"], List());
  ann.does("unignore mal");
  mal.does("tell ann Sorry");
  EXPECT_EQ(ann.hear_until("Sorry"), "mal: Sorry\n");
  EXPECT_THAT(phone.see_until("Sorry"), Not(HasSubstr("Hey")));
}

TEST_F(Society, AReportBringsTheAdminWhatTheServersHeard) {
  Talker ann = shard.bot("ann");
  Talker mal = shard.bot("mal", {"--avatar", "Rogue"});
  meet(ann);
  meet(mal);
  ann.ask_until("recent", "Rogue");
  mal.does("say Rude \x1b[2J");
  mal.does("tell ann Ruder");
  ann.does("report rogue Keeps at it");
  const Value report = shard.json({"admin", "reports"}).list().at(0);
  EXPECT_EQ(report["account"], "mal@localhost");
  EXPECT_EQ(report["text"], "Keeps at it");
  EXPECT_EQ(report["said"].list().size(), 2);
  EXPECT_THAT(shard.run({"admin", "reports"}).output,
              testing::AllOf(HasSubstr("Ruder"), Not(HasSubstr("\x1b"))));

  std::string refusal;
  for (int count = 0; count < 1000 && refusal.empty(); ++count) refusal = mal.refusal_of("tell ann Again");
  EXPECT_THAT(refusal, HasSubstr("too fast"));
}

TEST_F(Society, AFollowerKeepsUpUntilToldOtherwise) {
  const SampleAge age = gatehouse();
  shard.install(age);
  Talker ann = shard.bot_in(age, "ann");
  Talker bea = shard.guest_of(ann, "ann", "bea");
  bea.does("follow Ann");
  for (const char* line : {"use prop", "use lever", "go far_lever"}) ann.does(line);
  bea.look_until("she has come too", [](const Value& seen) { return position_in(seen).z < -14; });
  ann.does("home");
  bea.await_line("You stop following ann, who has gone.");
  EXPECT_THAT(bea.refusal_of("follow ann"), HasSubstr("is not here"));
}

TEST_F(Society, AVaultOfTheFirstVersionIsBroughtUpWhole) {
  {
    Talker ann = shard.bot("ann", {"--avatar", "Ann Lee"});
    shard.bot("bea");
    ann.does("link urn:sheaf:age:gatehouse");
    ann.does("use lever");
    ann.does("invite bea");
  }
  // The last step is left done, as by a crash just before the version was written.
  Database vault(ShardFolder(shard.dir()).vault_address());
  for (const char* undoing : {"DROP TABLE wishes, ignored, members, letters, visits, reports",
                              "ALTER TABLE avatars DROP KEY account, DROP address, DROP likeness, DROP "
                              "looks, DROP played, DROP seconds_played",
                              "ALTER TABLE invitations DROP by_book, DROP KEY instance",
                              "DELETE FROM migrations WHERE version > 1"}) {
    vault.query(undoing);
  }
  shard.stop();
  shard.start();
  Talker bea = shard.bot("bea");
  bea.does("visit Ann Lee");
  EXPECT_EQ(bea.state("door_open"), true);
  bea.does("tell ann_lee@shard.localhost Still here");
  EXPECT_THAT(shard.bot("ann", {"--avatar", "Ann Lee"}).heard(), ElementsAre("bea: Still here"));
}

}  // namespace
}  // namespace sheaf
