#include <fcntl.h>

#include "system/places.h"
#include "system/sockets.h"
#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A shard on near.example, and a plain Prosody on far.example. Each verifies the other's certificate.
class Federating : public ShardTest {
 protected:
  void SetUp() override {}
  void TearDown() override {
    if (far_server_) far_server_->stop(Seconds(10));
    if (HasFailure()) fmt::print("{}", read_file(far_ / "log"));
    ShardTest::TearDown();
  }

  /// Gives a friend on the far server.
  Talker start(const std::string& federation) {
    const int far_port = far_ports_.base();
    names_.emplace(shard.script("name_server.py", {fmt::format("near.example:{}", shard.port() + 5),
                                                   fmt::format("far.example:{}", far_port + 1)}));
    const auto trusting = [dns = names_->does("port")["port"].integer()](const Path& authority) {
      return fmt::format(
          "unbound = {{ resolvconf = false, hoststxt = false, trustfile = '/dev/null', forward = "
          "'127.0.0.1@{}' "
          "}}\n"
          "s2s_ssl = {{ cafile = '{}' }}\n",
          dns, authority.string());
    };
    create_directories(far_);
    write_file(far_ / "log", "");
    run({find_program("openssl", "openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
         "ec_paramgen_curve:P-256", "-noenc", "-subj", "/CN=far", "-addext", "subjectAltName=DNS:far.example",
         "-keyout", far_ / "key", "-out", far_ / "crt"});
    shard.write_settings(fmt::format("domain = 'near.example'\nfederation = '{}'", federation));
    create_directories(shard.dir() / "jabber");
    write_file(shard.dir() / "jabber/test.own.lua", trusting(far_ / "crt"));
    shard.start();

    write_file(far_ / "prosody.cfg.lua", trusting(shard.status()["ca_file"].text()) +
                                             fmt::format(R"(
run_as_root = true
data_path = "{0}"
certificates = "{0}"
log = {{ info = "{0}/log" }}
interfaces = {{ "127.0.0.1" }}
c2s_ports = {{ {1} }}
s2s_ports = {{ {2} }}
s2s_secure_auth = true
modules_enabled = {{ "disco", "roster", "saslauth", "tls" }}
ssl = {{ certificate = "{0}/crt", key = "{0}/key" }}
VirtualHost "far.example"
)",
                                                         far_.string(), far_port, far_port + 1));
    run({find_program("prosodyctl", "prosody"), "--config", far_ / "prosody.cfg.lua", "register", "fay",
         "far.example", PrivateShard::password});
    far_server_.emplace(
        Launch{{find_program("prosody", "prosody"), "--config", far_ / "prosody.cfg.lua", "-F"}, far_});
    wait_until("it listens",
               [&] { return read_file(far_ / "log").find("Activated service 'c2s'") != std::string::npos; });
    return shard.script("jabber_friend.py", {"fay@far.example", std::to_string(far_port), far_ / "crt"});
  }

 private:
  static void run(std::vector<std::string> command) {
    const Finished finished = run_to_end({std::move(command)});
    if (finished.status != 0) fail("{}", finished.output);
  }

  Path far_ = shard.scratch() / "far";
  PortBlock far_ports_;
  std::optional<Talker> names_;
  std::optional<Process> far_server_;
};

TEST_F(Federating, AFriendOnAnotherServerFindsWritesBefriendsAndVisits) {
  Talker fay = start("chat");
  Talker ann = shard.bot("secret", {"--avatar", "Ann"});
  const std::string items = " <query xmlns='http://jabber.org/protocol/disco#items'/>";
  EXPECT_THAT(fay.does("get near.example" + items)["xml"].text(), HasSubstr("rooms.near.example"));
  EXPECT_THAT(fay.does("get rooms.near.example" + items)["xml"].text(), HasSubstr("The Courtyard"));

  fay.does("write ann@shard.near.example Привет 🌾");
  ann.await_line("fay@far.example: Привет 🌾");
  ann.does("tell Fay@Far.Example Hello");
  fay.await_line("ann@shard.near.example: Hello");
  ann.does("befriend fay@far.example");
  fay.see_until("type=\"subscribe\"");
  fay.does("presence subscribed ann@shard.near.example");
  fay.does("presence subscribe ann@shard.near.example");
  fay.ask_until("roster", R"({"status":"In an office","subscription":"both"})");

  const std::string office = ann.does("look")["room"].text();
  EXPECT_THAT(fay.refusal_of("join " + office + " Fay"), HasSubstr("registration-required"));
  ann.does("invite fay@far.example");
  fay.see_until("jid=\"" + office);
  fay.does("join " + office + " Fay");
  fay.does("say From afar");
  ann.await_line("Fay: From afar");
  ann.does("link urn:sheaf:age:courtyard");
  fay.ask_until("roster", "In The Courtyard");
  fay.does("join " + ann.does("look")["room"].text() + " Fay");
  ann.does("say Here too");
  fay.await_line("Ann: Here too");

  fay.does("write shard.near.example look");
  fay.hear_until("Only accounts of near.example can play here");
  EXPECT_THAT(fay.refusal_of("ask shard.near.example <sign-in xmlns='urn:sheaf:1' avatar='Fay'/>"),
              HasSubstr("only accounts"));
  EXPECT_THAT(fay.does("seen")["xml"].text(), Not(HasSubstr("secret@")));
}

TEST_F(Federating, AFriendOnAnotherServerPlaysWhereTheAdminAllowsIt) {
  Talker fay = start("Play");
  Talker ann = shard.bot("ann");
  ann.does("link urn:sheaf:age:courtyard");
  fay.does("write shard.near.example link courtyard");
  fay.hear_until("Also here: ann");
  ann.look_until("fay is there", [](const Value& seen) { return seen["players"].truthy(); });
  EXPECT_THAT(to_json(shard.json({"admin", "players"})), HasSubstr("fay@far.example"));
}

}  // namespace
}  // namespace sheaf
