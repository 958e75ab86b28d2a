#include "system/toml_table.h"

#include <algorithm>

#include <toml++/toml.h>

#include "world/faults.h"
#include "world/text.h"

namespace sheaf {

struct TomlTable::Parts {
  std::shared_ptr<const toml::table> root;
  const toml::table* table = nullptr;
  std::string file;
  std::string prefix;

  template <class T>
  std::optional<T> get(const TomlTable& owner, std::string_view key, std::string_view wanted) const {
    const toml::node* node = table->get(key);
    if (node == nullptr) return std::nullopt;
    if (!node->is<T>()) fail("{}: expected {}", owner.place(key), wanted);
    return node->value<T>();
  }
};

TomlTable::TomlTable(std::string_view text, const std::string& file) {
  try {
    const auto root = std::make_shared<const toml::table>(toml::parse(text));
    parts_ = std::make_shared<const Parts>(Parts{root, root.get(), file});
  } catch (const toml::parse_error& error) {
    fail("{}:{}: {}", file, error.source().begin.line, error.description());
  }
}

void TomlTable::allow_only(const std::vector<std::string>& allowed) const {
  Faults faults;
  for (const std::string& key : keys()) {
    if (std::ranges::find(allowed, key) != allowed.end()) continue;
    faults.add("{}: there is no such setting.{}", place(key), suggestion(key, allowed));
  }
  faults.raise();
}

std::vector<std::string> TomlTable::keys() const {
  std::vector<std::string> keys;
  for (const auto& [key, value] : *parts_->table) keys.emplace_back(key.str());
  std::ranges::sort(keys, std::less(),
                    [&](const std::string& key) { return parts_->table->get(key)->source().begin; });
  return keys;
}

bool TomlTable::has(std::string_view key) const {
  return parts_->table->contains(key);
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
  const auto text = parts_->get<std::string>(*this, key, "text in quotes");
  return text ? std::optional<std::string>(trimmed(*text)) : std::nullopt;
}

std::string TomlTable::required_text(std::string_view key) const {
  std::string found = text(key).value_or("");
  if (found.empty()) fail("{} is missing", place(key));
  return found;
}

std::optional<bool> TomlTable::flag(std::string_view key) const {
  return parts_->get<bool>(*this, key, "true or false, without quotes");
}

std::optional<std::int64_t> TomlTable::integer(std::string_view key, std::int64_t least,
                                               std::int64_t most) const {
  const std::string wanted = fmt::format("a whole number from {} to {}", least, most);
  const auto number = parts_->get<std::int64_t>(*this, key, wanted);
  if (number && (*number < least || *number > most)) fail("{}: expected {}", place(key), wanted);
  return number;
}

std::optional<double> TomlTable::number(std::string_view key, double least, double most) const {
  if (!has(key)) return std::nullopt;
  const auto number = parts_->table->get(key)->value<double>();
  if (!(number >= least && number <= most))
    fail("{}: expected a number from {} to {}", place(key), least, most);
  return number;
}

std::vector<std::array<int, 2>> TomlTable::pairs(std::string_view key, int least, int most) const {
  const auto read = [&](const toml::node& node) {
    const auto is_fit = [&](const toml::node& item) {
      const auto number = item.value_exact<std::int64_t>();
      return number >= least && number <= most;
    };
    const toml::array* pair = node.as_array();
    if (pair == nullptr || pair->size() != 2 || !std::all_of(pair->begin(), pair->end(), is_fit)) {
      fail("{}:{}: {}{}: expected [X, Y], two whole numbers from {} to {}", parts_->file,
           node.source().begin.line, parts_->prefix, key, least, most);
    }
    return std::array{(*pair)[0].value_or(0), (*pair)[1].value_or(0)};
  };
  const toml::node* node = parts_->table->get(key);
  if (node == nullptr) return {};
  const toml::array* list = node->as_array();
  if (list == nullptr || list->empty() || !list->front().is_array()) return {read(*node)};
  std::vector<std::array<int, 2>> pairs;
  for (const toml::node& item : *list) pairs.push_back(read(item));
  return pairs;
}

TomlTable TomlTable::table(std::string_view key) const {
  const toml::table* inner = parts_->table->get_as<toml::table>(key);
  if (inner == nullptr && has(key))
    fail("{}: expected a table, headed [{}{}]", place(key), parts_->prefix, key);
  if (inner == nullptr) fail("{}: the table [{}{}] is missing", parts_->file, parts_->prefix, key);
  return TomlTable(std::make_shared<const Parts>(
      Parts{parts_->root, inner, parts_->file, fmt::format("{}{}.", parts_->prefix, key)}));
}

std::string TomlTable::place(std::string_view key) const {
  const toml::node* node = parts_->table->get(key);
  const std::string line = node != nullptr ? fmt::format(":{}", node->source().begin.line) : "";
  return fmt::format("{}{}: {}{}", parts_->file, line, parts_->prefix, key);
}

}  // namespace sheaf
