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
#include "xmpp/tags.h"
#include "xmpp/tls.h"

namespace sheaf {
namespace {

constexpr Seconds login_patience{15};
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
        alarm(loop) {}

  void connect() {
    xmpp.reset();
    const auto receive = [this](std::string_view bytes) {
      if (over) return;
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
    alarm.after(login_patience, [broke] { broke("it does not answer as a Jabber server"); });
    const auto made = attempt([this] { make_client(); });
    if (!made) alarm.after(Seconds(0), [this, cause = made.error()] { close({cause}); });
  }

  void make_client() {
    const auto tap = [this](const gloox::Tag& tag) { return take(tag); };
    tls = nullptr;
    if (credentials.kind == Credentials::Kind::component) {
      xmpp = std::make_unique<Tapped<gloox::Component>>(tap, gloox::XMLNS_COMPONENT_ACCEPT, address.host,
                                                        credentials.name, credentials.password);
    } else {
      const std::string name = prepared_account(credentials.name);
      if (name.empty()) fail("\"{}\" cannot be an account's name", credentials.name);
      if (credentials.password.empty()) fail("the password is empty");
      const gloox::JID jid(fmt::format("{}@{}/{}", name, address.domain, resource));
      auto client = std::make_unique<Tapped<gloox::Client>>(tap, jid, credentials.password);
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
    std::optional<Stanza> stanza = open ? to_stanza(tag) : std::nullopt;
    if (stanza && assembly.complete(*stanza)) events.received(*stanza);
    return stanza.has_value();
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
    open = false;
    // This may be running inside gloox, so the old connection is destroyed later.
    alarm.after(why.passing ? retry : Seconds(0),
                [this, again = why.passing] { again ? connect() : stream.reset(); });
    retry = std::min(retry * 1.5, last_retry);
    events.closed(why);
  }

  void onConnect() override {
    open = true;
    retry = first_retry;
    alarm.cancel();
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
  std::optional<Stream> stream;
  std::unique_ptr<gloox::ClientBase> xmpp;
  Tls* tls = nullptr;  ///< Owned by `xmpp`.
  Assembly assembly;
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
  if (parts_->open) parts_->write("</stream:stream>");
}

void Connection::send(const Stanza& stanza) {
  if (!parts_->open) return;
  for (const std::string& xml : to_parts(stanza)) {
    if (parts_->sent_log) write_all(parts_->sent_log, xml + '\n');
    parts_->write(xml);
  }
}

const std::string& Connection::peer() const {
  return parts_->peer;
}

}  // namespace sheaf
