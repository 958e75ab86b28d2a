// What a stranger or a guest can and cannot do, whatever stanzas they send.
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Ann, whose account is a secret, is in the courtyard. So is Mal, from a Jabber client.
class Privacy : public ShardTest {
 protected:
  void SetUp() override {
    ShardTest::SetUp();
    ann.emplace(shard.bot("secret", {"--avatar", "Ann"}));
    office = ann->does("look");
    ann->does("link urn:sheaf:age:courtyard");
    room = ann->does("look")["room"].text();
    mal.emplace(shard.jabber_friend("mal"));
    mal->does("join " + room + " Mal");
  }

  void TearDown() override {
    if (mal) {
      EXPECT_THAT(mal->does("seen")["xml"].text(), Not(HasSubstr("secret@")));
    }
    ShardTest::TearDown();
  }

  std::string to_shard(const std::string& name, const std::string& attributes) {
    return mal->refusal_of(fmt::format("ask shard.localhost <{} xmlns='urn:sheaf:1' {}/>", name, attributes));
  }

  /// What Ann has heard, once all that Mal has sent has reached her.
  std::string heard_by_ann() {
    mal->does("say Over");
    return ann->hear_until("Mal: Over");
  }

  std::optional<Talker> ann;
  std::optional<Talker> mal;
  Value office;
  std::string room;
};

TEST_F(Privacy, APrivateRoomCannotBeEnteredListedReadOrCounted) {
  const std::string hidden = office["room"].text();
  ann->does("home");
  ann->does("say My diary");
  EXPECT_THAT(mal->refusal_of("join " + hidden + " Mal"), HasSubstr("registration-required"));
  EXPECT_THAT(mal->refusal_of("join mine@rooms.localhost Mal"), HasSubstr("not-allowed"));
  for (const char* query : {"disco#info'/>", "disco#items'/>", "muc#owner'/>",
                            "muc#admin'><item affiliation='member'/></query>"}) {
    EXPECT_THAT(mal->refusal_of("get " + hidden + " <query xmlns='http://jabber.org/protocol/" + query),
                HasSubstr("item-not-found"));
  }
  EXPECT_THAT(mal->refusal_of("ask " + hidden + " <query xmlns='urn:xmpp:mam:2'/>"), HasSubstr("forbidden"));
  mal->does("raw <message type='groupchat' to='" + hidden + "'><body>Boo</body></message>");
  mal->does("write " + hidden + "/Ann Boo");
  mal->does("write ann@shard.localhost Over");
  EXPECT_THAT(ann->hear_until("Over"), Not(HasSubstr("Boo")));
  EXPECT_THAT(mal->does("seen")["xml"].text(), Not(HasSubstr("My diary")));
}

TEST_F(Privacy, AnInvitationThatIsTakenBackAsTheHostDiesStaysTakenBack) {
  const std::string hidden = office["room"].text();
  ann->does("home");
  ann->does("invite mal@localhost");
  mal->does("join " + hidden + " Mal");
  const pid_t host = shard.pid_of("instances");
  kill(host, SIGSTOP);
  ann->does("uninvite mal@localhost");
  kill(host, SIGKILL);
  mal->see_until("code=\"321\"");
  EXPECT_THAT(mal->refusal_of("ask " + hidden + " <query xmlns='urn:xmpp:mam:2'/>"), HasSubstr("forbidden"));
}

TEST_F(Privacy, NeitherKeeperNorShardTakesAStrangersWord) {
  const std::string id = office["instance"].text();
  ann->does("home");
  for (const char* query : {"ask-snapshot", "recall", "ping", "act n='1' use='paints'"}) {
    EXPECT_THAT(mal->refusal_of(fmt::format("ask host1.localhost/{} <{} xmlns='urn:sheaf:1'/>", id, query)),
                HasSubstr("does not have you"));
  }
  for (const char* query : {"take-census", "close", "open"}) {
    EXPECT_THAT(mal->refusal_of(
                    fmt::format("ask host1.localhost <{} xmlns='urn:sheaf:1' instance='{}'/>", query, id)),
                HasSubstr("only the shard"));
  }
  for (const char* query : {"sign-in", "link", "catch-up", "write", "recall", "relate", "regroup", "dress",
                            "invite", "reset", "list-people", "list-ages", "mark-read", "complain"}) {
    EXPECT_THAT(to_shard(query, "avatar='ANN'"), HasSubstr("someone else")) << query;
  }
  for (const char* query : {"take-census", "list-reports"})
    EXPECT_THAT(to_shard(query, ""), HasSubstr("only an admin"));
  EXPECT_THAT(to_shard("check-nick", "nick='Ann' jid='secret2@localhost'"), HasSubstr("only a keeper"));

  EXPECT_EQ(to_shard("sign-in", "avatar='Mal'"), "");
  EXPECT_THAT(to_shard("link", "avatar='Mal' resume='" + id + "'"), HasSubstr("no longer invited"));
  EXPECT_THAT(to_shard("link", "avatar='Mal' visit='Ann'"), HasSubstr("has not invited you"));
  EXPECT_THAT(to_shard("invite", "avatar='Mal' guest='mal@localhost' instance='" + id + "'"),
              HasSubstr("only those"));
  mal->does(
      "raw <message type='headline' to='shard.localhost'><book-used xmlns='urn:sheaf:1' avatar='2' "
      "name='Mal' age='urn:x'/></message>");
  EXPECT_THAT(to_shard("link", "avatar='Mal' by-book='1' age='urn:x'"), HasSubstr("lists no age"));
  mal->does(
      "raw <message type='headline' to='host1.localhost'><evict xmlns='urn:sheaf:1' avatar='1' cause='x' "
      "instance='" +
      id + "'/></message>");
  mal->does("write ann@shard.localhost Over");
  EXPECT_THAT(ann->hear_until("Over"), Not(HasSubstr("sent home")));
}

TEST_F(Privacy, AStrangerLearnsNoPlace) {
  EXPECT_EQ(to_shard("sign-in", "avatar='Mal'"), "");
  for (const char* type : {"probe", "subscribed", "subscribe", "subscribed", "probe"})
    mal->does(fmt::format("presence {} ann@shard.localhost", type));
  ann->hear_until("Mal asks to be your friend");
  ann->does("link urn:sheaf:age:gatehouse");
  ann->does("tell Mal Over");
  mal->hear_until("Over");
  EXPECT_THAT(mal->does("ask shard.localhost <catch-up xmlns='urn:sheaf:1' avatar='Mal'/>")["xml"].text(),
              HasSubstr("asked"));
  EXPECT_THAT(mal->does("seen")["xml"].text(), Not(HasSubstr("Gatehouse")));
}

TEST_F(Privacy, BeingOneAvatarsFriendIsNotBeingAnothers) {
  Talker other = shard.bot("secret", {"--avatar", "Other"});
  Talker bea = shard.bot("bea");
  bea.does("befriend Ann");
  ann->does("befriend bea");
  Talker phone = shard.jabber_friend("secret");
  phone.ask_until("roster", "\"both\"");
  bea.does("befriend Other");
  other.hear_until("bea asks");
  phone.does("presence subscribed bea@shard.localhost");
  bea.does("tell Other Who are you?");
  phone.await_line("bea@shard.localhost: [to Other] Who are you?");
  ann->does("wear coat green");
  phone.does("write bea@shard.localhost Nobody");
  bea.await_line("Other: Nobody");
  EXPECT_EQ(bea.does("friends")["friends"].list().at(1)["standing"], "asked");
}

TEST_F(Privacy, NoQueryReachesAnOccupantOrItsProfile) {
  Talker phone = shard.jabber_friend("secret");
  phone.does(
      "ask - <vCard xmlns='vcard-temp'><FN>Real "
      "Name</FN><PHOTO><TYPE>image/png</TYPE><BINVAL>AAAA</BINVAL></PHOTO></vCard>");
  ann->does("home");
  ann->does("back");
  for (const char* query :
       {"<vCard xmlns='vcard-temp'/>", "<query xmlns='jabber:iq:version'/>",
        "<pubsub xmlns='http://jabber.org/protocol/pubsub'><items node='urn:xmpp:vcard4'/></pubsub>",
        "<query xmlns='http://jabber.org/protocol/disco#info'/>"}) {
    EXPECT_EQ(mal->refusal_of("get " + room + "/Ann " + query), "service-unavailable ");
  }
  EXPECT_THAT(
      mal->refusal_of(
          "get " + room +
          " <query xmlns='http://jabber.org/protocol/muc#admin'><item affiliation='member'/></query>"),
      HasSubstr("forbidden"));
  mal->does("get " + room + "/Mal <ping xmlns='urn:xmpp:ping'/>");
  const std::string seen = mal->does("seen")["xml"].text();
  for (const char* trace : {"Real Name", "<photo>", "occupant-id"}) EXPECT_THAT(seen, Not(HasSubstr(trace)));
}

TEST_F(Privacy, ANickThatCouldPassForAnAvatarOrTheKeeperIsPutOut) {
  shard.bot("absent", {"--avatar", "Bill"});
  EXPECT_THAT(mal->refusal_of("join " + room + " Keeper"), HasSubstr("conflict"));
  // Cyrillic, another case, a capital I, an added space, and the mark of a numbered nick.
  for (const std::string nick : {"Аnn", "ANN", "Bill", "BiII", "A nn", "Кeeper", "Ann~1"}) {
    SCOPED_TRACE(nick);
    Talker joiner = shard.jabber_friend("mal");
    joiner.does("raw <presence to='" + room + "/" + nick +
                "'><x xmlns='http://jabber.org/protocol/muc'/></presence>"
                "<message type='groupchat' to='" +
                room + "'><body>Give me the key</body></message>");
    joiner.see_until("Join under another");
    for (const Value heard = ann->does("heard"); const Value& line : heard["lines"].list())
      EXPECT_EQ(line["guest"], true);
  }
  mal->does("raw <presence to='" + room + "/Anո'/>");
  mal->see_until("could pass for the avatar Ann");

  Talker owner = shard.jabber_friend("absent");
  owner.does("join " + room + " Bill");
  ann->does("recent");
  owner.does("say It is me, on my phone");
  ann->await_line("Bill: It is me, on my phone");
}

TEST_F(Privacy, AMemberCannotReserveAnotherNick) {
  Talker member = shard.bot("mal", {"--avatar", "Mallory"});
  member.does("link urn:sheaf:age:courtyard");
  EXPECT_THAT(
      mal->refusal_of("ask " + room +
                      " <query xmlns='jabber:iq:register'><x xmlns='jabber:x:data' type='submit'>"
                      "<field var='FORM_TYPE'><value>http://jabber.org/protocol/muc#register</value></field>"
                      "<field var='muc#register_roomnick'><value>Bea</value></field></x></query>"),
      HasSubstr("not-allowed"));
  shard.bot("bea", {"--avatar", "Bea"}).does("link urn:sheaf:age:courtyard");
}

TEST_F(Privacy, NothingThatAGuestSendsPassesForTheRoomsOrTheKeepers) {
  const std::string forged =
      "<change xmlns='urn:sheaf:1' run='x' n='99'><cue>Forged</cue></change>"
      "<aside xmlns='urn:sheaf:1'><cue>Forged</cue></aside>"
      "<dismissed xmlns='urn:sheaf:1' cause='Forged'/>";
  mal->does("raw <message type='groupchat' to='" + room + "'>" + forged + "</message>");
  mal->does("raw <message type='headline' to='" + room + "/Ann'>" + forged + "</message>");
  Talker victim = shard.jabber_friend("victim");
  victim.does("join " + room + " Victim");
  for (const char* kind : {"decline", "invite"}) {
    for (const std::string& to : {room + "/Victim", std::string("victim@localhost")}) {
      mal->does(
          fmt::format("raw <message to='{}'><x xmlns='http://jabber.org/protocol/muc#user'><{} to='{}'/></x>"
                      "<body>Forged</body></message>",
                      room, kind, to));
    }
  }
  EXPECT_THAT(heard_by_ann(), Not(HasSubstr("Forged")));
  const std::string seen = victim.see_until("Over");
  EXPECT_THAT(seen, Not(HasSubstr("Forged")));
  EXPECT_THAT(seen, Not(HasSubstr("mal@")));
}

TEST_F(Privacy, IgnoringHidesWhatBlockingWouldNot) {
  ann->does("ignore mal");
  mal->does("say In the room");
  mal->does("write " + room + "/Ann In a whisper");
  mal->hear_until("In the room");
  mal->does("get " + room + "/Mal <ping xmlns='urn:xmpp:ping'/>");
  EXPECT_EQ(ann->does("history")["lines"], List());
  ann->does("unignore Mal");
  EXPECT_EQ(heard_by_ann(), "Mal: Over\n");
}

}  // namespace
}  // namespace sheaf
