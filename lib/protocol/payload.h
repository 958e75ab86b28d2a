// The one reader and one writer of every payload, which work from its list of fields (world/fields.h).
// A number, name or point is an attribute. A struct is a child element, and a list is several. A Dict is a
// child whose text is JSON. A string named `text` is the element's own text, where line breaks are safe. A
// field that is zero, false or empty is left out.
#pragma once

#include "protocol/stanza.h"
#include "world/fields.h"

namespace sheaf {

/// Its last part is the protocol's version.
inline constexpr std::string_view sheaf_xmlns = "urn:sheaf:1";

namespace payload {

inline constexpr std::string_view own_text = "text";

/// To a tenth of a millimetre.
std::string write_point(Vec3 point);
/// Each throws unless `text` is that, finite and of a sane size.
Vec3 read_point(std::string_view text);
double read_number(std::string_view text);
std::int64_t read_integer(std::string_view text);

template <class T>
concept Textual = std::is_same_v<T, std::string> || std::is_same_v<T, Jid> || is_a<T, Id>;
template <class T>
concept Scalar = Textual<T> || std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, Vec3>;

template <Scalar T>
std::string write_scalar(const T& item) {
  if constexpr (std::is_same_v<T, std::string>) {
    return item;
  } else if constexpr (Textual<T>) {
    return item.text;
  } else if constexpr (NamedEnum<T>) {
    return name_of(item);
  } else if constexpr (std::is_same_v<T, Vec3>) {
    return write_point(item);
  } else if constexpr (std::is_same_v<T, double>) {
    return fmt::to_string(item);
  } else {
    return std::to_string(static_cast<std::int64_t>(item));
  }
}

template <Scalar T>
void read_scalar(const std::string& text, T& item) {
  if constexpr (Textual<T>) {
    item = T{text};
  } else if constexpr (NamedEnum<T>) {
    item = from_value<T>(text);
  } else if constexpr (std::is_same_v<T, Vec3>) {
    item = read_point(text);
  } else if constexpr (std::is_same_v<T, double>) {
    item = read_number(text);
  } else if constexpr (std::is_same_v<T, bool>) {
    item = text == "1" || text == "true";
  } else {
    item = from_value<T>(read_integer(text));
  }
}

template <class T>
void write(Element& parent, const char* name, const T& item);

template <class T>
void write_content(Element& element, const T& item) {
  if constexpr (Scalar<T>) {
    element.text = write_scalar(item);
  } else if constexpr (std::is_same_v<T, Dict>) {
    element.text = to_json(item);
  } else {
    auto field = [&](const char* name, const auto& part) { write(element, name, part); };
    T::fields(item, field);
  }
}

template <class T>
void write(Element& parent, const char* name, const T& item) {
  if constexpr (std::is_same_v<T, std::string>) {
    if (name == own_text) return void(parent.text = item);
  }
  if constexpr (Scalar<T>) {
    if (item != T{}) parent.attributes.emplace_back(name, write_scalar(item));
  } else if constexpr (is_a<T, std::optional>) {
    if (item) write_content(parent.children.emplace_back(Element{name}), *item);
  } else if constexpr (is_a<T, std::vector>) {
    for (const auto& part : item) write_content(parent.children.emplace_back(Element{name}), part);
  } else {
    if constexpr (std::is_same_v<T, Dict>) {
      if (item.empty()) return;
    }
    write_content(parent.children.emplace_back(Element{name}), item);
  }
}

template <class T>
void read(const Element& parent, const char* name, T& item);

template <class T>
void read_content(const Element& element, T& item) {
  if constexpr (Scalar<T>) {
    read_scalar(element.text, item);
  } else if constexpr (std::is_same_v<T, Dict>) {
    item = parse_json(element.text).dict();
  } else {
    auto field = [&](const char* name, auto& part) { at_place(name, [&] { read(element, name, part); }); };
    T::fields(item, field);
  }
}

template <class T>
void read(const Element& parent, const char* name, T& item) {
  if constexpr (std::is_same_v<T, std::string>) {
    if (name == own_text) return void(item = parent.text);
  }
  if constexpr (Scalar<T>) {
    item = T{};
    if (const std::string* text = parent.find(name)) read_scalar(*text, item);
  } else if constexpr (is_a<T, std::vector>) {
    for (const Element& child : parent.children) {
      if (child.name == name) read_content(child, item.emplace_back());
    }
  } else if (const Element* child = parent.child(name)) {
    if constexpr (is_a<T, std::optional>) {
      read_content(*child, item.emplace());
    } else {
      read_content(*child, item);
    }
  }
}

}  // namespace payload

template <class T>
Element write_payload(const T& item) {
  Element element{T::tag, {{"xmlns", std::string(sheaf_xmlns)}}};
  payload::write_content(element, item);
  return element;
}

template <class T>
Result<T> read_payload(const Element& element) {
  return attempt([&] {
    T item{};
    at_place(T::tag, [&] { payload::read_content(element, item); });
    return item;
  });
}

/// The answer to a request that gives nothing back.
struct Ok {
  static constexpr auto tag = "ok";
  static void fields(auto& /*self*/, auto& /*field*/) {}
};

}  // namespace sheaf
