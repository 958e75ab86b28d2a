// Stanzas, from the bytes of the stream to the struct of each payload.
#include <gloox/parser.h>

#include "every_payload.h"
#include "fuzz/entry.h"
#include "xmpp/tags.h"

namespace sheaf::fuzz {
namespace {

/// Gives every field a value, so that the writer leaves none out.
template <class T>
void fill(T& item) {
  auto field = [](const char* /*name*/, auto& part) { fill(part); };
  if constexpr (payload::Scalar<T>) {
    std::ignore = attempt([&] { payload::read_scalar(std::is_same_v<T, Vec3> ? "1 2.5 -3" : "1", item); });
  } else if constexpr (std::is_same_v<T, Dict>) {
    item = {{"open", true}, {"dials", List{1, 2.5, "é"}}};
  } else if constexpr (is_a<T, std::optional>) {
    fill(item.emplace());
  } else if constexpr (is_a<T, std::vector>) {
    fill(item.emplace_back());
  } else if constexpr (requires { T::fields(item, field); }) {
    T::fields(item, field);
  }
}

template <class T>
std::string sample_of() {
  T item{};
  fill(item);
  return to_xml(
      Stanza{Stanza::Kind::iq, "set", "7", {"shard.example"}, {"a@example/b"}, {write_payload(item)}});
}

template <class T>
void read_as(const Element& element) {
  if (element.name != T::tag) return;
  if (const Result<T> item = read_payload<T>(element)) to_xml(write_payload(*item));
}

template <class... Payloads>
struct Each {
  static std::vector<std::string> samples() { return {sample_of<Payloads>()...}; }
  static void read(const Element& element) { (read_as<Payloads>(element), ...); }
};

using Payloads = Each<SHEAF_EVERY_PAYLOAD>;

struct Reader : gloox::TagHandler {
  void handleTag(gloox::Tag* tag) override {
    std::optional<Stanza> stanza = tag != nullptr ? to_stanza(*tag) : std::nullopt;
    if (stanza && assembly.complete(*stanza)) stanzas.push_back(std::move(*stanza));
  }

  Assembly assembly{"localhost"};
  std::vector<Stanza> stanzas;
};

std::vector<Stanza> parse(std::string xml) {
  Reader reader;
  gloox::Parser(&reader).feed(xml);
  return std::move(reader.stanzas);
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> seeds = Payloads::samples();
  const Jid room{"hall@rooms.example"};
  seeds.push_back(to_xml(join_room({"a@example"}, room, "Ann")) + to_xml(say_in_room(room, "Hello & <bye>")));
  seeds.emplace_back(
      "<presence from='hall@rooms.example/Ann'><x xmlns='http://jabber.org/protocol/muc#user'>"
      "<item jid='a@example/b' role='participant'/><status code='110'/></x></presence>"
      "<iq type='error' id='1'><error type='wait'><service-unavailable/><text>Busy</text></error></iq>");
  seeds.push_back(
      fmt::format("<message from='shard.example'><part xmlns='{0}' data='PG9r'/></message>"
                  "<iq from='shard.example'><part xmlns='{0}' index='1' last='1' data='Lz4='/></iq>",
                  sheaf_xmlns));
  return seeds;
}

void read(std::string_view bytes) {
  Exchange exchange([](const Stanza& answer) {
    require(parse(to_xml(answer)).size() == 1, "an answer is well-formed, whatever was asked");
  });
  for (const Stanza& stanza : parse(std::string(bytes))) {
    exchange.receive(stanza);
    read_occupant(stanza);
    if (stanza.type == "error") read_error(stanza);
    std::ranges::for_each(stanza.children, Payloads::read);
  }
}

}  // namespace sheaf::fuzz
