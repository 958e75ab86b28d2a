#include "words/matching.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "words/noticing.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t most_offered = 5;

/// One letter wrong or two swapped, or twice that in a long word. Any more, and it may be another word.
bool is_slip(const std::string& typed, const std::string& meant) {
  const std::size_t distance = edit_distance(typed, meant);
  return typed.size() > 3 && typed[0] == meant[0] &&
         (distance == 1 ||
          (distance == 2 && (typed.size() > 7 || std::ranges::is_permutation(typed, meant))));
}

}  // namespace

TypedWords words_of(std::string_view text) {
  std::istringstream stream(folded(spoken(std::string(text))));
  TypedWords words;
  for (std::string word; stream >> word;) {
    word.erase(word.find_last_not_of(".,!?") + 1);
    if (!word.empty()) words.push_back(word);
  }
  if (words.size() > 1 && std::set<std::string>{"the", "a", "an", "my"}.contains(words[0]))
    words.erase(words.begin());
  return words;
}

std::string meant_by(std::string_view typed, const std::vector<Meant>& all, const std::string& none) {
  const TypedWords wanted = words_of(typed);
  const auto has_all = [&](const Meant& each, bool forgives) {
    const TypedWords has =
        words_of(words_of(each.name) == words_of(each.label) ? each.name : each.name + " " + each.label);
    return std::ranges::all_of(wanted, [&](const std::string& word) {
      return std::ranges::any_of(has, [&](const std::string& its) {
        return its == word || (forgives && each.remoteness <= in_view &&
                               (is_slip(word, its) || (word.size() > 3 && its.starts_with(word))));
      });
    });
  };
  const std::array<std::function<bool(const Meant&)>, 5> tests{
      [&](const Meant& each) { return each.name == typed; },
      [&](const Meant& each) { return words_of(each.name) == wanted; },
      [&](const Meant& each) { return words_of(each.label) == wanted; },
      [&](const Meant& each) { return has_all(each, false); },
      [&](const Meant& each) { return has_all(each, true); }};
  for (const auto& fits : tests) {
    std::vector<Meant> found;
    std::ranges::copy_if(all, std::back_inserter(found), fits);
    if (found.size() > 1 && &fits == &tests.back()) {
      // "levr" is nearer to "lever" than to "inner lever".
      const auto is_longer = [&](const Meant& each) { return words_of(each.name).size() != wanted.size(); };
      if (!std::ranges::all_of(found, is_longer)) std::erase_if(found, is_longer);
    }
    if (wanted.empty() || found.empty()) continue;
    const int least = std::ranges::min(found, {}, &Meant::remoteness).remoteness;
    std::erase_if(found, [&](const Meant& each) { return each.remoteness > least; });
    const double nearest = std::ranges::min(found, {}, &Meant::metres).metres;
    std::erase_if(found, [&](const Meant& each) { return each.metres > 2 * nearest + 3; });
    const auto is_like_first = [&](const Meant& each) {
      return each.any_will_do && each.label == found[0].label;
    };
    if (found.size() == 1 || std::ranges::all_of(found, is_like_first)) return found[0].name;
    TypedWords labels;
    for (const Meant& each : found) {
      const bool is_namesake = !each.any_will_do && std::ranges::count(found, each.label, &Meant::label) > 1;
      const std::string label = spoken(is_namesake ? each.name : each.label);
      if (std::ranges::count(labels, label) == 0) labels.push_back(label);
    }
    if (labels.size() > most_offered) {
      labels.resize(most_offered);
      labels.emplace_back("another");
    }
    fail("which do you mean: {}?", fmt::join(labels, ", or "));
  }
  fail("{}", none);
}

}  // namespace sheaf
