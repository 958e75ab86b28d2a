#include "protocol/stanza.h"

#include <algorithm>
#include <array>

#include "world/text.h"

namespace sheaf {
namespace {

const Element* find_child(const std::vector<Element>& children, std::string_view name,
                          std::string_view xmlns) {
  const auto found = std::ranges::find_if(children, [&](const Element& each) {
    return each.name == name && (xmlns.empty() || each["xmlns"] == xmlns);
  });
  return found != children.end() ? &*found : nullptr;
}

void append_text(std::string& xml, std::string_view text, bool in_attribute) {
  for (const char c : clean_text(text)) {
    if (c == '<' || c == '>') {
      xml += c == '<' ? "&lt;" : "&gt;";
    } else if (c == '&') {
      xml += "&amp;";
    } else if (c == '\'' && in_attribute) {
      xml += "&apos;";
    } else {
      xml += c;
    }
  }
}

void append_attribute(std::string& xml, std::string_view name, std::string_view value) {
  xml.append(" ").append(name).append("='");
  append_text(xml, value, true);
  xml += '\'';
}

void append_element(std::string& xml, const Element& element);

void append_content(std::string& xml, std::string_view name, const std::vector<Element>& children,
                    std::string_view text) {
  if (children.empty() && text.empty()) {
    xml += "/>";
    return;
  }
  xml += '>';
  append_text(xml, text, false);
  for (const Element& child : children) append_element(xml, child);
  xml.append("</").append(name).append(">");
}

void append_element(std::string& xml, const Element& element) {
  xml.append("<").append(element.name);
  for (const auto& [name, value] : element.attributes) append_attribute(xml, name, value);
  append_content(xml, element.name, element.children, element.text);
}

}  // namespace

std::string Jid::local() const {
  const std::size_t at = bare().text.find('@');
  return at == std::string::npos ? std::string() : text.substr(0, at);
}

std::string Jid::domain() const {
  const auto end = std::ranges::find(text, '/');
  const auto at = std::find(text.begin(), end, '@');
  return {at != end ? at + 1 : text.begin(), end};
}

std::string Jid::resource() const {
  const std::size_t slash = text.find('/');
  return slash == std::string::npos ? std::string() : text.substr(slash + 1);
}

Jid Jid::with_resource(std::string_view resource) const {
  return {bare().text.append("/").append(resource)};
}

const std::string* Element::find(std::string_view attribute) const {
  const auto found = std::ranges::find(attributes, attribute, &std::pair<std::string, std::string>::first);
  return found != attributes.end() ? &found->second : nullptr;
}

const Element* Element::child(std::string_view child_name, std::string_view xmlns) const {
  return find_child(children, child_name, xmlns);
}

std::string_view Element::operator[](std::string_view attribute) const {
  const std::string* value = find(attribute);
  return value != nullptr ? std::string_view(*value) : std::string_view();
}

const Element* Stanza::child(std::string_view name, std::string_view xmlns) const {
  return find_child(children, name, xmlns);
}

std::string to_xml(const Element& element) {
  std::string xml;
  append_element(xml, element);
  return xml;
}

std::string to_xml(const Stanza& stanza) {
  constexpr std::array<std::string_view, 3> names{"iq", "message", "presence"};
  const std::string_view name = names[static_cast<std::size_t>(stanza.kind)];
  std::string xml = std::string("<").append(name);
  if (!stanza.type.empty()) append_attribute(xml, "type", stanza.type);
  if (!stanza.id.empty()) append_attribute(xml, "id", stanza.id);
  if (!stanza.from.empty()) append_attribute(xml, "from", stanza.from.text);
  if (!stanza.to.empty()) append_attribute(xml, "to", stanza.to.text);
  append_content(xml, name, stanza.children, {});
  return xml;
}

}  // namespace sheaf
