#include "world/condition.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <compare>
#include <vector>

#include "world/error.h"

namespace sheaf {

struct Condition::Term {
  enum class Kind { constant, name, negation, all, any, comparison };
  Kind kind = Kind::constant;
  Value constant;
  std::string word;  ///< The name, or the comparison's operator.
  std::vector<Term> parts;
};

namespace {

using Term = Condition::Term;
using Kind = Term::Kind;

constexpr int deepest = 64;
constexpr std::size_t longest = 8192;
constexpr std::array<std::string_view, 6> comparisons{"==", "!=", "<=", ">=", "<", ">"};

bool in_word(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '.' || c == '-' || byte >= 0x80;
}

class Parser {
 public:
  explicit Parser(std::string_view text) : rest_(text) {}

  Term whole() {
    Term term = series(Kind::any, 0);
    if (peek() == "=") fail("write == to compare");
    if (!peek().empty()) fail("unexpected \"{}\"", peek());
    return term;
  }

 private:
  std::string_view peek() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    if (rest_.empty()) return {};
    if (rest_[0] == '"' || rest_[0] == '\'') {
      const std::size_t end = rest_.find(rest_[0], 1);
      if (end == std::string_view::npos) fail("a quote is not closed");
      return rest_.substr(0, end + 1);
    }
    for (const std::string_view comparison : comparisons) {
      if (rest_.starts_with(comparison)) return comparison;
    }
    const auto length = std::ranges::find_if_not(rest_, in_word) - rest_.begin();
    return rest_.substr(0, std::max<std::size_t>(length, 1));
  }

  std::string_view next() {
    const std::string_view token = peek();
    rest_.remove_prefix(token.size());
    return token;
  }

  bool take(std::string_view token) { return peek() == token && !next().empty(); }

  Term series(Kind kind, int depth) {
    Term term{.kind = kind};
    do {
      term.parts.push_back(kind == Kind::any ? series(Kind::all, depth) : test(depth));
    } while (take(kind == Kind::any ? "or" : "and"));
    if (term.parts.size() == 1) return std::move(term.parts[0]);
    return term;
  }

  Term test(int depth) {
    if (depth > deepest) fail("it nests deeper than {}", deepest);
    if (take("not")) return {.kind = Kind::negation, .parts = {test(depth + 1)}};
    Term left = operand(depth);
    if (std::ranges::find(comparisons, peek()) == comparisons.end()) return left;
    const std::string comparison(next());
    return {.kind = Kind::comparison, .word = comparison, .parts = {std::move(left), operand(depth)}};
  }

  Term operand(int depth) {
    const std::string_view token = next();
    if (token.empty()) fail("it ends where a name or a value should be");
    if (token == "(") {
      Term inner = series(Kind::any, depth + 1);
      if (!take(")")) fail("a bracket is not closed");
      return inner;
    }
    if (token[0] == '"' || token[0] == '\'') return {.constant = std::string(token, 1, token.size() - 2)};
    if (token == "true" || token == "True") return {.constant = true};
    if (token == "false" || token == "False") return {.constant = false};
    if (std::isdigit(static_cast<unsigned char>(token[0])) != 0 || token[0] == '-') {
      const auto number = attempt([&] { return parse_json(token); });
      if (!number) fail("\"{}\" is not a number", token);
      return {.constant = *number};
    }
    if (!in_word(token[0]) || token == "and" || token == "or") fail("unexpected \"{}\"", token);
    return {.kind = Kind::name, .word = std::string(token)};
  }

  std::string_view rest_;
};

std::partial_ordering order(const Value& a, const Value& b) {
  const auto countable = [](const Value& value) { return value.get_if<bool>() || value.is_number(); };
  const auto count = [](const Value& value) -> long double {
    if (const auto* whole = value.get_if<std::int64_t>()) return static_cast<long double>(*whole);
    return value.is_number() ? value.number() : static_cast<double>(value.boolean());
  };
  if (countable(a) && countable(b)) return count(a) <=> count(b);
  if (a.get_if<std::string>() && b.get_if<std::string>()) return a.text() <=> b.text();
  return !a.is_null() && a == b ? std::partial_ordering::equivalent : std::partial_ordering::unordered;
}

Value evaluate(const Term& term, const Dict& state) {
  const auto holds = [&](const Term& part) { return evaluate(part, state).truthy(); };
  switch (term.kind) {
    case Kind::constant:
      return term.constant;
    case Kind::name:
      return entry(state, term.word);
    case Kind::negation:
      return !holds(term.parts[0]);
    case Kind::all:
      return std::ranges::all_of(term.parts, holds);
    case Kind::any:
      return std::ranges::any_of(term.parts, holds);
    case Kind::comparison:
      break;
  }
  const auto ordering = order(evaluate(term.parts[0], state), evaluate(term.parts[1], state));
  if (term.word == "!=") return !std::is_eq(ordering);
  return (term.word.ends_with('=') && std::is_eq(ordering)) ||
         (term.word[0] == '<' && std::is_lt(ordering)) || (term.word[0] == '>' && std::is_gt(ordering));
}

void collect_names(const Term& term, std::set<std::string>& names) {
  if (term.kind == Kind::name) names.insert(term.word);
  for (const Term& part : term.parts) collect_names(part, names);
}

}  // namespace

Condition Condition::parse(std::string_view text) {
  if (text.size() > longest) fail("a condition is longer than {} characters", longest);
  Condition condition;
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return condition;
  condition.text_ = text;
  condition.root_ = at_place(fmt::format("the condition \"{}\"", text),
                             [&] { return std::make_shared<const Term>(Parser(text).whole()); });
  return condition;
}

bool Condition::holds(const Dict& state) const {
  return !root_ || evaluate(*root_, state).truthy();
}

std::set<std::string> Condition::names() const {
  std::set<std::string> names;
  if (root_) collect_names(*root_, names);
  return names;
}

Condition Condition::operator&&(const Condition& other) const {
  if (always() || *this == other) return other;
  if (other.always()) return *this;
  const auto bracketed = [](const Condition& part) {
    return part.root_->kind == Kind::any ? fmt::format("({})", part.text_) : part.text_;
  };
  return parse(fmt::format("{} and {}", bracketed(*this), bracketed(other)));
}

Condition Condition::operator!() const {
  return parse(fmt::format("not ({})", text_));
}

}  // namespace sheaf
