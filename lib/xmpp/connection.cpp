#include "xmpp/connection.h"

#include <fcntl.h>
#include <gloox/client.h>
#include <gloox/component.h>
#include <gloox/connectionbase.h>
#include <gloox/connectionlistener.h>

#include <random>

#include "system/crypto.h"
#include "system/places.h"
#include "system/sockets.h"
#include "world/limits.h"
#include "xmpp/names.h"
#include "xmpp/tags.h"
#include "xmpp/tally.h"
#include "xmpp/tls.h"

namespace sheaf {
namespace {

constexpr Seconds login_patience{15};
/// Shorter, since a try that began while the network was down may never get through.
constexpr Seconds resuming_patience{5};
constexpr Seconds longest_pause{45};
/// In seconds with nothing from the server: when it is asked for a sign of life, and when it is given up.
constexpr int quiet_seconds = 3;
constexpr int silent_seconds = 8;
constexpr Seconds first_retry{0.05};
constexpr Seconds last_retry{2};
/// gloox would buffer a stanza without end. Jabber servers pass on none near this size.
constexpr std::size_t most_unparsed = limits::mib;

/// Lets gloox write to a Stream. Bytes that arrive are handed to gloox directly.
class Socket final : public gloox::ConnectionBase {
 public:
  explicit Socket(Stream& stream) : ConnectionBase(nullptr), stream_(stream) {}

  gloox::ConnectionError connect() override {
    m_state = gloox::StateConnected;
    return gloox::ConnNoError;
  }
  bool send(const std::string& data) override {
    stream_.send(data);
    return true;
  }
  void disconnect() override { m_state = gloox::StateDisconnected; }
  gloox::ConnectionError recv(int /*timeout*/) override { return gloox::ConnNoError; }
  gloox::ConnectionError receive() override { return gloox::ConnNoError; }
  void getStatistics(long& in, long& out) override { in = out = 0; }
  ConnectionBase* newInstance() const override { return nullptr; }

 private:
  Stream& stream_;
};

/// Lets gloox negotiate the stream, and then takes stanzas straight from its parser: its own dispatch is
/// ten times slower, and matches answers by id alone.
template <class Base>
class Tapped final : public Base {
 public:
  template <class... Args>
  explicit Tapped(std::function<bool(const gloox::Tag&)> take, const Args&... args)
      : Base(args...), take_(std::move(take)) {}

  void handleTag(gloox::Tag* tag) override {
    if (tag == nullptr || !take_(*tag)) Base::handleTag(tag);
  }

 private:
  std::function<bool(const gloox::Tag&)> take_;
};

}  // namespace

struct Connection::Parts : gloox::ConnectionListener {
  Parts(Loop& loop, Address address, Credentials credentials, Events events)
      : loop(loop),
        address(std::move(address)),
        credentials(std::move(credentials)),
        events(std::move(events)),
        alarm(loop),
        pulse(loop),
        assembly(this->address.domain) {}

  void connect() {
    xmpp.reset();
    const auto receive = [this](std::string_view bytes) {
      if (over) return;
      quiet_for = 0;
      unparsed += bytes.size();
      if (unparsed > most_unparsed) return close({"the server sent a stanza that is too large", true});
      xmpp->handleReceivedData(nullptr, std::string(bytes));
    };
    const auto broke = [this](const std::string& cause) {
      close({fmt::format("cannot reach {}:{}: {}", address.host, address.port, cause), true});
    };
    stream.emplace(loop, address.host, address.port, Stream::Events{[this] { negotiate(); }, receive, broke});
    over = false;
    unparsed = 0;
    alarm.after(tally ? resuming_patience : login_patience,
                [broke] { broke("it does not answer as a Jabber server"); });
    const auto made = attempt([this] { make_client(); });
    if (!made) alarm.after(Seconds(0), [this, cause = made.error()] { close({cause}); });
  }

  gloox::JID own_jid() const {
    if (credentials.kind == Credentials::Kind::stranger) return {address.domain};
    const std::string name = prepared_account(credentials.name);
    if (name.empty()) fail("\"{}\" cannot be an account's name", credentials.name);
    if (credentials.password.empty()) fail("the password is empty");
    return {fmt::format("{}@{}/{}", name, address.domain, resource)};
  }

  void make_client() {
    const auto tap = [this](const gloox::Tag& tag) { return take(tag); };
    tls = nullptr;
    if (credentials.kind == Credentials::Kind::component) {
      xmpp = std::make_unique<Tapped<gloox::Component>>(tap, gloox::XMLNS_COMPONENT_ACCEPT, address.host,
                                                        credentials.name, credentials.password);
    } else {
      auto client = std::make_unique<Tapped<gloox::Client>>(tap, own_jid(), credentials.password);
      client->disableRoster();
      client->presence().setPresence(gloox::Presence::Unavailable);
      client->setTls(gloox::TLSRequired);
      // Without the first, gloox claims channel binding, and Prosody takes that for a downgrade attack.
      client->setSASLMechanisms(gloox::SaslMechScramSha1Plus | gloox::SaslMechScramSha1 |
                                gloox::SaslMechPlain);
      client->setEncryptionImpl(tls = new Tls(client.get(), address));
      xmpp = std::move(client);
    }
    xmpp->setCompression(false);
    xmpp->registerConnectionListener(this);
    xmpp->setConnectionImpl(new Socket(*stream));
  }

  void negotiate() {
    if (!xmpp || over) return;
    peer = stream->peer();
    // gloox takes its SCRAM nonce from rand().
    std::srand(std::random_device()());
    xmpp->connect(false);
    xmpp->handleConnect(nullptr);
  }

  bool take(const gloox::Tag& tag) {
    unparsed = 0;
    if (over) return true;
    if (credentials.kind == Credentials::Kind::stranger && tag.name() == "features" && tls->isSecure()) {
      if (!open) onConnect();
      return true;
    }
    std::optional<Stanza> stanza = open ? to_stanza(tag) : std::nullopt;
    if (!stanza) return events.paused && manage_stream(tag);
    if (tally && tally->is_enabled) ++tally->received;
    if (assembly.complete(*stanza)) events.received(*stanza);
    return true;
  }

  /// True if the tag is dealt with.
  bool manage_stream(const gloox::Tag& tag) {
    if (tag.name() == "features" && tag.hasChild("bind")) {
      offers_resuming = tag.hasChild("sm", "xmlns", tally_xmlns);
      if (!tally) return false;
      features.reset(tag.clone());
      write_tally("resume", {{"previd", tally->id}, {"h", std::to_string(tally->received)}});
      return true;
    }
    if (!tally || tag.xmlns() != tally_xmlns) return false;
    if (tag.hasAttribute("h")) tally->acknowledge(std::strtoul(tag.findAttribute("h").c_str(), nullptr, 10));
    if (tag.name() == "r") {
      tally->owes_answer = true;
    } else if (tag.name() == "enabled") {
      tally->is_enabled = true;
      tally->id = tag.findAttribute("id");
    } else if (tag.name() == "resumed") {
      become_open();
      for (const std::string& xml : tally->unacknowledged) write(xml);
      events.paused(false);
    } else if (tag.name() == "failed") {
      tally.reset();
      if (open) return true;
      events.closed({"the Jabber server has ended the session", true});
      xmpp->handleTag(features.get());
    }
    return true;
  }

  void write_tally(const char* name, decltype(Element::attributes) attributes = {}) {
    attributes.emplace_back("xmlns", tally_xmlns);
    write(to_xml(Element{name, std::move(attributes)}));
  }

  void acknowledge() {
    tally->owes_answer = false;
    write_tally("a", {{"h", std::to_string(tally->received)}});
  }

  /// Once a second. Answering no sooner keeps the server from asking after every stanza.
  void keep_tally() {
    if (!open || !tally) return;
    if (++quiet_for >= silent_seconds) return close({"the Jabber server has gone silent", true});
    if (tally->owes_answer) acknowledge();
    if (quiet_for == quiet_seconds || tally->unacknowledged.size() > 20) write_tally("r");
  }

  void become_open() {
    open = true;
    retry = first_retry;
    alarm.cancel();
  }

  void write(const std::string& xml) {
    if (tls != nullptr) {
      tls->encrypt(xml);
    } else {
      stream->send(xml);
    }
  }

  void close(const Refusal& why) {
    if (std::exchange(over, true)) return;
    const bool was_open = std::exchange(open, false);
    if (was_open) paused_at = Loop::now();
    // This may be running inside gloox, so the old connection is destroyed later.
    alarm.after(why.passing ? retry : Seconds(0),
                [this, again = why.passing] { again ? connect() : stream.reset(); });
    retry = std::min(retry * 1.5, last_retry);
    if (why.passing && tally && !tally->id.empty() && Loop::now() - paused_at < longest_pause) {
      if (was_open) events.paused(true);
      return;
    }
    tally.reset();
    events.closed(why);
  }

  void onConnect() override {
    // gloox would believe a server that said before TLS that all was settled.
    if (tls != nullptr && !tls->isSecure()) return close({address.domain + " does not offer TLS"});
    become_open();
    if (offers_resuming) {
      tally.emplace();
      write_tally("enable", {{"resume", "true"}});
      pulse.every(Seconds(1), [this] { keep_tally(); });
    }
    events.opened();
  }

  void onDisconnect(gloox::ConnectionError error) override {
    if (error == gloox::ConnAuthenticationFailed && xmpp->authError() != gloox::SaslTemporaryAuthFailure) {
      return close({fmt::format("wrong password, or no account named \"{}\"", credentials.name)});
    }
    if (tls != nullptr && !tls->fault().empty()) return close({tls->fault()});
    if (error == gloox::ConnTlsNotAvailable) return close({address.domain + " does not offer TLS"});
    if (error == gloox::ConnStreamError && xmpp->streamError() == gloox::StreamErrorHostUnknown) {
      return close({fmt::format("{}:{} does not serve {}", address.host, address.port, address.domain)});
    }
    const std::string& text = xmpp->streamErrorText();
    close({"the Jabber server closed the connection" + (text.empty() ? "" : ": " + text), true});
  }

  bool onTLSConnect(const gloox::CertInfo& /*unused*/) override { return tls != nullptr && tls->isSecure(); }

  Loop& loop;
  Address address;
  Credentials credentials;
  Events events;
  Alarm alarm;
  Alarm pulse;
  std::optional<Stream> stream;
  std::unique_ptr<gloox::ClientBase> xmpp;
  Tls* tls = nullptr;  ///< Owned by `xmpp`.
  Assembly assembly;
  std::optional<Tally> tally;
  std::unique_ptr<gloox::Tag> features;  ///< For gloox to go on from, if the stream cannot be resumed.
  Instant paused_at;
  int quiet_for = 0;
  bool offers_resuming = false;
  Descriptor sent_log;
  std::string peer;
  /// The same on each reconnection, so that it replaces what is left of the last.
  std::string resource = "sheaf-" + random_name(8);
  Seconds retry = first_retry;
  std::size_t unparsed = 0;
  bool open = false;
  bool over = false;
};

Connection::Connection(Loop& loop, Address address, Credentials credentials, Events events)
    : parts_(std::make_unique<Parts>(loop, std::move(address), std::move(credentials), std::move(events))) {
  if (const Path log = environment("SHEAF_STANZA_LOG"); !log.empty()) {
    parts_->sent_log = open_file(log, O_WRONLY | O_CREAT | O_APPEND);
  }
  parts_->connect();
}

Connection::~Connection() {
  if (!parts_->open) return;
  // Or the server would deliver the last messages again.
  if (parts_->tally) parts_->acknowledge();
  parts_->write("</stream:stream>");
}

void Connection::send(const Stanza& stanza) {
  if (!parts_->open && !parts_->tally) return;
  for (const std::string& xml : to_parts(stanza)) {
    if (parts_->sent_log) write_all(parts_->sent_log, xml + '\n');
    if (parts_->tally) parts_->tally->unacknowledged.push_back(xml);
    if (parts_->open) parts_->write(xml);
  }
}

const std::string& Connection::peer() const {
  return parts_->peer;
}

std::string Connection::distrusted() const {
  return parts_->tls != nullptr && !parts_->tls->fault().empty() ? parts_->tls->fingerprint() : "";
}

}  // namespace sheaf
