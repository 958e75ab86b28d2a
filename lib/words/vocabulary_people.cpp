// The words for talking, for friends and groups, and for one's own avatars.
#include <algorithm>

#include "words/vocabulary.h"
#include "world/text.h"

namespace sheaf {
namespace {

/// Answers with the one field that `make` gives.
template <class T>
Got<T> giving(const Vocabulary::Answered& answered, const char* key, std::function<Value(const T&)> make) {
  return [=](const Result<T>& given) {
    given ? answered(Dict{{key, make(*given)}}) : answered(failure(given.error()));
  };
}

/// What follows the words of `name` at the start of `text`, if it starts with them.
std::optional<std::string> after_name(std::string name, std::string text) {
  while (!name.empty()) {
    std::string word;
    std::string typed;
    std::tie(word, name) = split_word(name);
    std::tie(typed, text) = split_word(text);
    if (name.empty() && typed.ends_with(':')) typed.pop_back();
    if (folded(typed) != folded(word)) return std::nullopt;
  }
  return text;
}

Value line_as_value(const Line& line, bool with_time) {
  Dict fields{{"from", to_value(line.from)}, {"text", line.text}};
  if (with_time && line.time != UnixTime())
    fields.emplace("time", static_cast<std::int64_t>(line.time.time_since_epoch().count()));
  if (line.kind != Cue::Kind::line) fields.emplace(name_of(line.kind), line.name);
  if (!line.title.empty()) fields.emplace("title", line.title);
  if (line.guest) fields.emplace("guest", true);
  if (!line.emote.empty()) fields.emplace("emote", line.emote);
  if (line.channel != Line::Channel::room) fields.merge(Dict{{"by", name_of(line.channel)}, {"to", line.to}});
  return fields;
}

}  // namespace

std::pair<std::string, std::string> Vocabulary::split_name(const std::string& text) const {
  std::vector<std::string> names = player_.circle().known_names();
  if (const Stay* here = player_.stay()) {
    std::ranges::copy(here->company().guests(), std::back_inserter(names));
    for (const auto& [slot, other] : here->others()) names.push_back(other.name());
  }
  std::map<std::string, std::pair<std::string, std::string>> readings;
  for (const std::string& name : names) {
    if (const auto rest = after_name(name, text); rest && !rest->empty())
      readings[folded(name)] = {name, *rest};
  }
  const std::size_t quote = text.find("\" ", 1);
  if (readings.empty() && text.starts_with('"') && quote != std::string::npos)
    return {text.substr(1, quote - 1), std::string(trimmed(text.substr(quote + 1)))};
  if (readings.size() > 1) {
    // Only the one that is meant is followed by the colon.
    std::erase_if(readings, [&](const auto& each) {
      return !trimmed(text.substr(0, text.size() - each.second.second.size())).ends_with(':');
    });
    if (readings.size() != 1) fail("that could be for more than one person: put a colon after the name");
  }
  if (!readings.empty()) return readings.begin()->second;
  auto [name, rest] = split_word(text);
  if (rest.empty()) fail("write the name, and then the words");
  if (name.ends_with(':')) name.pop_back();
  return {name, rest};
}

void Vocabulary::say(const std::string& rest, const Answered& answered) {
  player_.say(rest, plain(answered));
}

void Vocabulary::emote(const std::string& rest, const Answered& answered) {
  player_.emote(rest, plain(answered));
}

void Vocabulary::whisper(const std::string& rest, const Answered& answered) {
  const auto [name, text] = split_name(rest);
  player_.whisper(name, text, plain(answered));
}

void Vocabulary::tell(const std::string& rest, const Answered& answered) {
  const auto [name, text] = split_name(rest);
  player_.circle().write(name, text, plain(answered));
}

void Vocabulary::heard(const std::string& /*rest*/, const Answered& answered) {
  List lines;
  for (const Line& line : player_.take_lines())
    lines.push_back(line_as_value(line, line.channel == Line::Channel::letter));
  answered(Dict{{"lines", std::move(lines)}});
}

void Vocabulary::history(const std::string& rest, const Answered& answered) {
  player_.recall(rest, giving<std::vector<Line>>(answered, "lines", [](const std::vector<Line>& lines) {
                   List all(lines.size());
                   std::ranges::transform(lines, all.begin(),
                                          [](const Line& line) { return line_as_value(line, true); });
                   return all;
                 }));
}

void Vocabulary::friends(const std::string& /*rest*/, const Answered& answered) {
  player_.circle().catch_up([this, answered](const Result<void>& caught) {
    const News& news = player_.circle().news();
    if (!caught) return answered(failure(caught.error()));
    answered(Dict{{"friends", to_value(news.contacts)}, {"ignored", to_value(news.ignored)}});
  });
}

void Vocabulary::relate(Relate::How how, const std::string& name, const Answered& answered) {
  player_.circle().relate(how, name, [answered](const Result<Contact>& contact) {
    if (!contact) return answered(failure(contact.error()));
    answered(Dict{{"name", contact->name}, {"standing", to_value(contact->standing)}});
  });
}

void Vocabulary::list_people(bool own, const char* key, const Answered& answered) {
  player_.circle().ask(ListPeople{.own = own}, giving<PeopleList>(answered, key, [](const PeopleList& list) {
                         return to_value(list.people);
                       }));
}

void Vocabulary::report(const std::string& rest, const Answered& answered) {
  const auto [name, text] = split_name(rest);
  player_.circle().ask(Complain{.about = name, .text = text}, plain(answered));
}

void Vocabulary::groups(const std::string& /*rest*/, const Answered& answered) {
  player_.circle().catch_up([this, answered](const Result<void>& caught) {
    if (!caught) return answered(failure(caught.error()));
    List all;
    for (const Group& group : player_.circle().news().groups) {
      all.emplace_back(Dict{
          {"name", group.name}, {"members", to_value(group.members)}, {"invited", to_value(group.invited)}});
    }
    answered(Dict{{"groups", std::move(all)}});
  });
}

void Vocabulary::group(const std::string& rest, const Answered& answered) {
  const auto [word, subject] = split_word(rest);
  const auto how = attempt([typed = word] { return from_value<Regroup::How>(folded(typed)); });
  const char* joint = how == Regroup::How::invite ? " to " : " from ";
  const bool names_another = how == Regroup::How::invite || how == Regroup::How::remove;
  // A name may have the joining word in it, so the group's mark is looked for first.
  Halves halves = split_at(subject, std::string(joint) + group_mark);
  if (!halves.second) halves = split_at(subject, joint);
  if (!how || subject.empty() || (names_another && !halves.second))
    fail(
        "write: group make NAME, group join GROUP, group leave GROUP, group invite NAME to GROUP, or group "
        "remove NAME from GROUP");
  player_.circle().regroup(names_another
                               ? Regroup{.how = *how, .group = *halves.second, .other = halves.first}
                               : Regroup{.how = *how, .group = subject},
                           plain(answered));
}

void Vocabulary::avatar(const std::string& rest, const Answered& answered) {
  player_.sign_in(rest, plain(answered));
}

void Vocabulary::wear(const std::string& rest, const Answered& answered) {
  const auto [part, choice] = split_word(rest);
  player_.dress(part.empty() ? Dict() : Dict{{part, choice}},
                giving<Wardrobe>(answered, "wardrobe", [](const Wardrobe& wardrobe) {
                  List parts;
                  for (const Wardrobe::Part& each : wardrobe.parts) {
                    parts.emplace_back(
                        Dict{{"part", each.name}, {"worn", each.worn}, {"choices", to_value(each.choices)}});
                  }
                  return parts;
                }));
}

}  // namespace sheaf
