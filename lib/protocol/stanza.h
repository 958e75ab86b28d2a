#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sheaf {

struct Jid {
  std::string text;

  bool empty() const { return text.empty(); }
  Jid bare() const { return {text.substr(0, text.find('/'))}; }
  std::string local() const;
  std::string domain() const;
  std::string resource() const;
  Jid with_resource(std::string_view resource) const;
  auto operator<=>(const Jid&) const = default;
};

struct Element {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;  ///< With `xmlns` where it changes.
  std::vector<Element> children;
  std::string text;

  /// Null if there is none.
  const std::string* find(std::string_view attribute) const;
  const Element* child(std::string_view child_name, std::string_view xmlns = {}) const;
  /// Empty if there is none.
  std::string_view operator[](std::string_view attribute) const;
};

struct Stanza {
  enum class Kind { iq, message, presence };

  Kind kind = Kind::message;
  std::string type;
  std::string id;
  Jid from;  ///< Empty in what a client sends.
  Jid to;
  std::vector<Element> children;

  const Element* child(std::string_view name, std::string_view xmlns = {}) const;
};

/// Well-formed XML whatever the strings hold, since all text is cleaned and escaped.
std::string to_xml(const Element& element);
std::string to_xml(const Stanza& stanza);

}  // namespace sheaf
