#include "protocol/exchange.h"

#include "world/text.h"

namespace sheaf {
namespace {

const std::string errors_xmlns = "urn:ietf:params:xml:ns:xmpp-stanzas";
constexpr std::string_view protocol_prefix = "urn:sheaf:";

long protocol_number(std::string_view xmlns) {
  return std::strtol(std::string(xmlns.substr(protocol_prefix.size())).c_str(), nullptr, 10);
}

Element error_element(const char* type, const char* condition, const std::string& cause) {
  return {"error",
          {{"type", type}},
          {{condition, {{"xmlns", errors_xmlns}}},
           {"text", {{"xmlns", errors_xmlns}}, {}, cause.substr(0, 4000)}}};
}

}  // namespace

Refusal read_error(const Stanza& stanza) {
  const Element* error = stanza.child("error");
  if (error == nullptr || error->children.empty()) return {"the request was refused", true};
  const Element* text = error->child("text");
  return {one_line(text != nullptr ? text->text : error->children[0].name),
          error->child("not-allowed") == nullptr};
}

Element error_for(const Refusal& why) {
  return why.passing ? error_element("wait", "resource-constraint", why.cause)
                     : error_element("cancel", "not-allowed", why.cause);
}

bool Exchange::receive(const Stanza& stanza) {
  if (stanza.kind != Stanza::Kind::iq) {
    if (stanza.kind == Stanza::Kind::presence || stanza.type == "error") return false;
    for (const Element& child : stanza.children) {
      const auto handler = notices_.find(child.name);
      if (handler == notices_.end() || child["xmlns"] != sheaf_xmlns) continue;
      handler->second(stanza, child);
      return true;
    }
    return false;
  }
  if (stanza.type == "get" || stanza.type == "set") {
    receive_request(stanza);
    return true;
  }
  const auto found = pending_.find(stanza.id);
  if (found == pending_.end() || found->second.asked != stanza.from) return true;
  const auto done = std::move(pending_.extract(found).mapped().done);
  done(stanza.type == "result" ? Answer<const Stanza*>(&stanza) : tl::unexpected(read_error(stanza)));
  return true;
}

void Exchange::receive_request(const Stanza& stanza) {
  Stanza envelope{Stanza::Kind::iq, "error", stanza.id, answerer(stanza), stanza.from};
  const std::string_view xmlns = stanza.children.empty() ? std::string_view() : stanza.children[0]["xmlns"];
  if (xmlns == sheaf_xmlns) {
    const auto handler = requests_.find(stanza.children[0].name);
    if (handler != requests_.end()) return handler->second(stanza, stanza.children[0]);
  } else if (xmlns.starts_with(protocol_prefix)) {
    return refuse(envelope, {fmt::format("the shard speaks {}, and your client {}: {}", sheaf_xmlns, xmlns,
                                         protocol_number(xmlns) > protocol_number(sheaf_xmlns)
                                             ? "ask the shard's admin to upgrade Sheaf"
                                             : "upgrade your client")});
  }
  envelope.children = {error_element("cancel", "service-unavailable", "no such service here")};
  send_(envelope);
}

void Exchange::accept(Stanza envelope, Element answer) {
  envelope.children.push_back(std::move(answer));
  send_(envelope);
}

void Exchange::refuse(Stanza envelope, const Refusal& why) {
  envelope.type = "error";
  envelope.children = {error_for(why)};
  send_(envelope);
}

void Exchange::ask_with(const Jid& from, const Jid& to, Element query,
                        std::function<void(Answer<const Stanza*>)> done, Seconds patience, const char* type) {
  Stanza stanza{Stanza::Kind::iq, type, std::to_string(++last_id_), from, to};
  stanza.children.push_back(std::move(query));
  pending_.emplace(stanza.id, Pending{to, std::move(done), patience});
  send_(stanza);
}

void Exchange::expire(Instant now) {
  std::vector<Pending> late;
  for (auto each = pending_.begin(); each != pending_.end();) {
    Pending& pending = each->second;
    pending.deadline = std::min(pending.deadline, now + pending.patience);
    if (pending.deadline <= now) {
      late.push_back(std::move(pending));
      each = pending_.erase(each);
    } else {
      ++each;
    }
  }
  for (const Pending& pending : late) pending.done(not_now(pending.asked.domain() + " does not answer"));
}

void Exchange::abandon(const std::string& cause) {
  for (const auto& [id, pending] : std::exchange(pending_, {})) pending.done(not_now(cause));
}

}  // namespace sheaf
