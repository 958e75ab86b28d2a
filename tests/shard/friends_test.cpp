#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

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

TEST_F(ShardTest, AFriendWhispersAndSeesEmotes) {
  Talker ann = shard.bot("ann");
  ann.does("link urn:sheaf:age:courtyard");
  const std::string room = ann.does("look")["room"].text();
  Talker fay = shard.jabber_friend("fay");
  fay.does("join " + room + " Fay");
  ann.look_until("Fay is a guest", [](const Value& seen) { return seen["guests"] == List{"Fay"}; });
  ann.does("emote wave");
  fay.await_line("ann: /me waves");
  ann.does("whisper fay Over here");
  fay.await_line(room + ": Over here");
  ann.heard();
  fay.does("write " + room + "/ann I see you");
  const Value line = ann.ask_until("heard", "I see you")["lines"].list().at(0);
  EXPECT_EQ(line["by"], "whisper");
  EXPECT_EQ(line["guest"], true);
}

TEST_F(ShardTest, AFriendWritesToAnAvatarBefriendsItAndSeesWhereItIs) {
  Talker fay = shard.jabber_friend("fay");
  shard.bot("secret-account", {"--avatar", "Ann Lee"});
  const std::string address = "ann_lee@shard.localhost";
  fay.does("raw <message type='chat' id='m1' to='" + address +
           "'><body>Tea? ☕ &lt;3</body><request xmlns='urn:xmpp:receipts'/></message>");
  fay.see_until("<received");
  fay.does("presence subscribe " + address);

  Talker ann = shard.bot("secret-account", {"--avatar", "Ann Lee"});
  EXPECT_THAT(ann.hear_until("befriend fay@localhost"), HasSubstr("fay@localhost: Tea? ☕ <3"));
  ann.does("tell fay@localhost \"Yes\" & cake");
  fay.await_line(address + ": \"Yes\" & cake");
  EXPECT_THAT(fay.does("seen")["xml"].text(), Not(HasSubstr("In an office"))) << "she has not agreed yet";

  ann.does("befriend fay@localhost");
  fay.see_until("type=\"subscribe\"");
  fay.does("presence subscribed " + address);
  fay.ask_until("roster", R"({"status":"In an office","subscription":"both"})");
  ann.ask_until("friends", "On Jabber");
  ann.does("link urn:sheaf:age:courtyard");
  fay.ask_until("roster", "In The Courtyard");
  ann.does("unfriend fay@localhost");
  fay.ask_until("roster", R"({"status":"","subscription":"none"})");
  EXPECT_THAT(fay.does("seen")["xml"].text(), Not(HasSubstr("secret-account")));

  fay.does("write nobody@shard.localhost Hello?");
  fay.see_until("nobody here has the address nobody@shard.localhost");
  ann.does("tell nobody@localhost Hello?");
  ann.await_line("Your message did not reach nobody@localhost.");
}

TEST_F(ShardTest, AFriendWhoKnowsTheAccountReachesThePlayerThere) {
  Talker fay = shard.jabber_friend("fay");
  shard.add_account("ann");
  fay.does("write ann@localhost Left for you");
  fay.does("presence subscribe ann@localhost");
  fay.does("roster");
  Talker ann = shard.bot("ann");
  EXPECT_THAT(ann.hear_until("Left for you"), HasSubstr("fay@localhost: Left for you"));
  ann.does("befriend fay@localhost");
  ann.does("link urn:sheaf:age:gatehouse");
  fay.ask_until("roster", R"("ann@localhost":{"status":"In The Gatehouse")");
}

TEST_F(ShardTest, AFriendIsInvitedIntoAPrivateRoomWhichStaysOpenUntilThatIsTakenBack) {
  Talker fay = shard.jabber_friend("fay");
  std::string room;
  {
    Talker ann = shard.bot("ann");
    room = ann.does("look")["room"].text();
    ann.does("invite fay@localhost");
    EXPECT_THAT(fay.see_until("jid=\"" + room), HasSubstr("jabber:x:conference"));
    fay.does("join " + room + " Fay");
    fay.does("say Nice walls");
    ann.await_line("Fay: Nice walls");
  }
  shard.stop();
  shard.start();
  Talker again = shard.jabber_friend("fay");
  wait_until("her bookmark works", [&] { return again.refusal_of("join " + room + " Fay").empty(); });
  shard.bot("ann").does("uninvite fay@localhost");
  again.see_until("code=\"321\"");
  EXPECT_THAT(again.refusal_of("join " + room + " Fay"), HasSubstr("registration-required"));
}

TEST_F(ShardTest, ServiceDiscoveryLeadsToThePublicRoomsAndNoOthers) {
  Talker ann = shard.bot("ann");
  const std::string office = ann.does("look")["room"].text();
  Talker fay = shard.jabber_friend("fay");
  const auto discover = [&](const std::string& jid, const std::string& what) {
    return fay.does("get " + jid + " <query xmlns='http://jabber.org/protocol/disco#" + what + "'/>")["xml"]
        .text();
  };
  EXPECT_THAT(discover("localhost", "items"),
              AllOf(HasSubstr("shard.localhost"), HasSubstr("rooms.localhost"), Not(HasSubstr("host1"))));
  EXPECT_THAT(discover("shard.localhost", "info"), HasSubstr("type=\"bot\""));
  EXPECT_THAT(discover("rooms.localhost", "items"),
              AllOf(HasSubstr("The Courtyard"), Not(HasSubstr(office))));
  EXPECT_THAT(discover("ann@shard.localhost", "info"), HasSubstr("name=\"ann\""));
  EXPECT_THAT(fay.does("get ann@shard.localhost <vCard xmlns='vcard-temp'/>")["xml"].text(),
              HasSubstr("<FN>ann</FN>"));
}

TEST_F(ShardTest, APhoneHasArchivesCarbonsBookmarksAndPush) {
  Talker ann = shard.bot("ann");
  ann.does("link urn:sheaf:age:courtyard");
  const std::string room = ann.does("look")["room"].text();
  ann.does("say Said before you came");
  Talker pusher = shard.jabber_friend("pusher");
  const std::string bound = pusher.see_until("pusher@localhost/");
  const std::size_t start = bound.find("pusher@localhost/");
  {
    Talker phone = shard.jabber_friend("fay");
    Talker laptop = shard.jabber_friend("fay");
    EXPECT_THAT(phone.does("seen")["xml"].text(),
                AllOf(HasSubstr("urn:xmpp:sm:3"), HasSubstr("urn:xmpp:csi:0")));
    phone.does("ask - <enable xmlns='urn:xmpp:carbons:2'/>");
    laptop.does("write ann@shard.localhost From the laptop");
    EXPECT_THAT(phone.see_until("From the laptop"), HasSubstr("<sent"));
    phone.does(
        "ask - <pubsub xmlns='http://jabber.org/protocol/pubsub'><publish node='urn:xmpp:bookmarks:1'><item "
        "id='" +
        room + "'><conference xmlns='urn:xmpp:bookmarks:1' autojoin='true'/></item></publish></pubsub>");
    phone.does("ask - <enable xmlns='urn:xmpp:push:0' node='n' jid='" +
               bound.substr(start, bound.find_first_of("<\"", start) - start) + "'/>");
  }
  ann.does("tell fay@localhost While you slept");
  EXPECT_THAT(pusher.see_until("urn:xmpp:push:summary"),
              AllOf(Not(HasSubstr("slept")), Not(HasSubstr("ann@"))));

  Talker phone = shard.jabber_friend("fay");
  phone.await_line("ann@shard.localhost: While you slept");
  phone.does("ask - <query xmlns='urn:xmpp:mam:2'/>");
  phone.does("ask " + room + " <query xmlns='urn:xmpp:mam:2'/>");
  phone.does(
      "get - <pubsub xmlns='http://jabber.org/protocol/pubsub'><items "
      "node='urn:xmpp:bookmarks:1'/></pubsub>");
  EXPECT_THAT(phone.does("seen")["xml"].text(),
              AllOf(HasSubstr("From the laptop"), HasSubstr("Said before you came"), HasSubstr("autojoin"),
                    Not(HasSubstr("ann@localhost"))));
}

TEST_F(ShardTest, BothSidesAreToldOfAnEncryptedMessage) {
  Talker ann = shard.bot("ann");
  ann.does("link urn:sheaf:age:courtyard");
  const std::string room = ann.does("look")["room"].text();
  Talker fay = shard.jabber_friend("fay");
  fay.does("join " + room + " Fay");
  for (const std::string& to : {"'ann@shard.localhost' type='chat'"s, "'ann@localhost' type='chat'"s,
                                "'" + room + "/ann' type='chat'", "'" + room + "' type='groupchat'"}) {
    SCOPED_TRACE(to);
    fay.does("raw <message to=" + to +
             "><encrypted xmlns='urn:xmpp:omemo:2'><payload>AA</payload></encrypted></message>");
    ann.hear_until("an end-to-end encrypted message, which Sheaf cannot read");
    fay.hear_until("turn off end-to-end encryption");
  }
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
