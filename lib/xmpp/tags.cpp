#include "xmpp/tags.h"

#include <gloox/base64.h>
#include <gloox/parser.h>

#include "protocol/payload.h"
#include "protocol/rooms.h"
#include "world/limits.h"

namespace sheaf {
namespace {

/// Before Base64, which leaves room for the envelope.
constexpr std::size_t part_bytes = 42 * limits::kib;
constexpr std::size_t most_begun_bytes = 32 * limits::mib;

struct Part {
  static constexpr auto tag = "part";
  std::int64_t index = 0;
  bool last = false;
  std::string data;

  static void fields(auto& self, auto& field) {
    field("index", self.index);
    field("last", self.last);
    field("data", self.data);
  }
};

bool copy_children(const gloox::Tag& tag, std::vector<Element>& children, int depth) {
  for (const gloox::Tag* child : tag.children()) {
    if (depth >= limits::stanza_depth) return false;
    Element& element = children.emplace_back(Element{.name = child->name(), .text = child->cdata()});
    for (const gloox::Tag::Attribute* attribute : child->attributes()) {
      element.attributes.emplace_back(attribute->name(), attribute->value());
    }
    if (!copy_children(*child, element.children, depth + 1)) return false;
  }
  return true;
}

std::vector<Element> parse_content(const std::string& xml) {
  struct Reader : gloox::TagHandler {
    void handleTag(gloox::Tag* tag) override {
      if (tag != nullptr && !copy_children(*tag, content, 1)) content.clear();
    }
    std::vector<Element> content;
  } reader;
  std::string whole = "<content>" + xml + "</content>";
  gloox::Parser(&reader).feed(whole);
  return std::move(reader.content);
}

}  // namespace

std::optional<Stanza> to_stanza(const gloox::Tag& tag) {
  using Kind = Stanza::Kind;
  const std::string& name = tag.name();
  if (name != "iq" && name != "message" && name != "presence") return std::nullopt;
  Stanza stanza{name == "iq" ? Kind::iq : (name == "message" ? Kind::message : Kind::presence),
                tag.findAttribute("type"),
                tag.findAttribute("id"),
                {tag.findAttribute("from")},
                {tag.findAttribute("to")}};
  if (!copy_children(tag, stanza.children, 1)) stanza.children.clear();
  return stanza;
}

std::vector<std::string> to_parts(const Stanza& stanza) {
  std::vector<std::string> parts{to_xml(stanza)};
  if (parts[0].size() <= limits::stanza_bytes) return parts;
  parts.clear();
  std::string content;
  for (const Element& child : stanza.children) content += to_xml(child);
  for (std::size_t sent = 0; sent < content.size(); sent += part_bytes) {
    const Part part{std::ssize(parts), sent + part_bytes >= content.size(),
                    gloox::Base64::encode64(content.substr(sent, part_bytes))};
    Stanza envelope{stanza.kind, stanza.type, stanza.id, stanza.from, stanza.to, {write_payload(part)}};
    if (!part.last && stanza.kind == Stanza::Kind::iq) {
      envelope.kind = Stanza::Kind::message;
      envelope.type = "headline";
    }
    parts.push_back(to_xml(envelope));
  }
  return parts;
}

bool Assembly::may_send(const Jid& from) const {
  if (from.local().empty()) return from.domain().ends_with("." + domain_);
  return from.domain() == "rooms." + domain_ && from.resource() == keeper_nick;
}

bool Assembly::complete(Stanza& stanza) {
  const Element* element = stanza.child(Part::tag, sheaf_xmlns);
  if (element == nullptr || !may_send(stanza.from) || stanza.type == "error") return true;
  const Part part = read_payload<Part>(*element).value_or(Part{});
  if (bytes_ > most_begun_bytes) {
    begun_.clear();
    bytes_ = 0;
  }
  std::string& content = begun_[stanza.from];
  bytes_ -= content.size();
  if (part.index == 0) content.clear();
  content += gloox::Base64::decode64(part.data);
  if (!part.last) {
    bytes_ += content.size();
    return false;
  }
  stanza.children = parse_content(content);
  begun_.erase(stanza.from);
  return true;
}

}  // namespace sheaf
