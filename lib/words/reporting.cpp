#include "words/reporting.h"

#include "words/describing.h"
#include "words/vocabulary.h"
#include "world/text.h"

namespace sheaf {
namespace {

using Sentences = std::vector<std::string>;

constexpr auto general_help = R"(look: describes where you are
examine THING: looks at it closely
use THING: goes to it and uses it. A book takes you to its age
use THING with WORDS: for a dial or a keypad
read THING: reads it
go PLACE, go north: runs to a place or a thing; to the next place that way
sit: takes the nearest free seat
say WORDS: speaks to everyone here
who: lists who is here
inventory, give ITEM to NAME, drop ITEM: for what you carry
ages, link AGE: lists the ages; goes to one
home, back: goes to your office; returns to where you were
invite NAME, visit NAME: asks someone in; takes up their offer
wait SECONDS: lets time pass
For more, type: help talk, help friends, help books or help avatars)";

const std::map<std::string, const char*> topics{
    {"talk", R"(say WORDS: speaks to everyone here
whisper NAME WORDS: speaks to one person here
tell NAME WORDS: writes to someone or to a #group anywhere. It waits for those who are away
wave, bow, cheer, clap, laugh, nod, shrug, point, think, dance, /me WORDS: acts
history, history NAME: gives what was last said here, or with someone
ignore NAME, unignore NAME: stops what they say from reaching you; lets it again
report NAME WORDS: tells the admins what is wrong)"},
    {"friends", R"(friends: lists them, and where they are
befriend NAME, unfriend NAME: asks or agrees; declines or ends it
recent: lists those whom you have met
follow NAME, unfollow: keeps up with someone; stops
groups, group make NAME, group join GROUP, group leave GROUP
group invite NAME to GROUP, group remove NAME from GROUP)"},
    {"books", R"(ages: lists your shelf
lift BOOK: takes a page from a linking book to your shelf
link AGE, link AGE with GROUP: goes to an age; to that group's instance of it
share AGE with NAME: gives someone a page to your own instance
visit NAME, visit NAME in AGE: goes to where they asked you
uninvite NAME: takes back all that you have shared with them
reset AGE: puts your own instance back to its start)"},
    {"avatars", R"(avatars: lists yours, with the addresses at which Jabber friends reach them
avatar NAME: plays as another of them, or a new one
wear, wear PART CHOICE: lists your looks; changes one)"}};

Sentences texts_of(const Value& list, const std::function<std::string(const Value&)>& say) {
  Sentences all;
  for (const Value& item : list.list()) all.push_back(say(item));
  std::erase(all, "");
  return all;
}

Sentences texts_of(const Value& list, const char* key = nullptr) {
  return texts_of(list,
                  [key](const Value& item) { return one_line((key != nullptr ? item[key] : item).text()); });
}

std::string labelled(const char* label, const Sentences& parts) {
  return parts.empty() ? "" : fmt::format("{}: {}.", label, listed(parts));
}

std::string paragraph(Sentences lines, const char* if_none) {
  std::erase(lines, "");
  return lines.empty() ? if_none : fmt::to_string(fmt::join(lines, "\n"));
}

std::string shelf_in(const Dict& answer) {
  const auto shared = [](const Value& page) {
    return one_line(page["by"].text() + " in " + page["name"].text());
  };
  return paragraph({labelled("You can link to", texts_of(entry(answer, "ages"), "name")),
                    labelled("You can visit", texts_of(entry(answer, "shared"), shared))},
                   "Your shelf is empty.");
}

std::string friends_in(const Dict& answer) {
  const auto standing = [&](const char* wanted) {
    return texts_of(entry(answer, "friends"), [&](const Value& contact) -> std::string {
      if (contact["standing"] != wanted) return "";
      const std::string place = contact["place"].truthy() ? contact["place"].text() : "Away";
      return one_line(contact["name"].text() + (contact["standing"] == "friend" ? ": " + place : ""));
    });
  };
  Sentences lines = standing("friend");
  lines.insert(lines.end(), {labelled("Asking to be your friend", standing("asks")),
                             labelled("You have asked", standing("asked")),
                             labelled("You are ignoring", texts_of(entry(answer, "ignored")))});
  return paragraph(lines, "You have no friends here yet. To ask someone, type: befriend NAME");
}

std::string group_in(const Value& group) {
  const std::string name = one_line(group["name"].text());
  if (!group["members"].truthy()) return fmt::format("{0}: you are invited. To agree: group join {0}", name);
  return std::string(trimmed(fmt::format("{}: {}. {}", name, listed(texts_of(group["members"])),
                                         labelled("Invited", texts_of(group["invited"])))));
}

std::string ago(const Value& time, UnixTime now) {
  return time_ago(now - UnixTime(Seconds(time.number())));
}

std::string history_in(const Value& lines, UnixTime now) {
  const auto say = [&](const Value& said) {
    Line line{{.text = said["text"].text()}, said["from"].text(), said["guest"].truthy()};
    return fmt::format("({}) {}", ago(said["time"], now), describe_line(line, "", now));
  };
  return paragraph(texts_of(lines, say), "Nothing has been said.");
}

std::optional<std::string> list_in(const Dict& answer, UnixTime now) {
  const auto each = [&](const char* key, const std::function<std::string(const Value&)>& say,
                        const char* if_none) {
    return paragraph(texts_of(entry(answer, key), say), if_none);
  };
  if (answer.contains("ages")) return shelf_in(answer);
  if (answer.contains("friends")) return friends_in(answer);
  if (answer.contains("lines")) return history_in(entry(answer, "lines"), now);
  if (answer.contains("groups"))
    return each("groups", group_in, "You are in no group. To start one: group make NAME");
  if (answer.contains("items"))
    return paragraph({labelled("You are carrying", texts_of(entry(answer, "items"), "label"))},
                     "You are carrying nothing.");
  if (answer.contains("people")) {
    return each(
        "people",
        [&](const Value& met) { return one_line(met["name"].text()) + ", " + ago(met["met"], now); },
        "You have met nobody of late.");
  }
  if (answer.contains("avatars")) {
    return each(
        "avatars",
        [](const Value& own) { return one_line(own["name"].text() + ", at " + own["address"].text()); }, "");
  }
  if (!answer.contains("wardrobe")) return std::nullopt;
  return each(
      "wardrobe",
      [](const Value& part) {
        return one_line(fmt::format("{}: {} (of {})", part["part"].text(), part["worn"].text(),
                                    fmt::join(texts_of(part["choices"]), ", ")));
      },
      "");
}

}  // namespace

std::string help_on(const std::string& topic) {
  const auto found = topics.find(folded(topic));
  return found != topics.end() ? found->second : general_help;
}

std::string prose_for(const Intent& intent, const std::string& label, const Dict& answer, UnixTime now) {
  // Each `{}` is the one that the command named.
  static const std::map<std::string, std::string_view> outcomes{
      {"use", "You use {}."},
      {"go", "You go to {}."},
      {"jump", "You go to {}."},
      {"lift", "You lift a page from {}. It is on your shelf."},
      {"invite", "{} may now visit you here."},
      {"share", "The page is on their shelf."},
      {"uninvite", "{} may no longer visit you."},
      {"reset", "It is as it was at the start."},
      {"give", "You hand it over."},
      {"drop", "It goes back to its place."},
      {"wait", "You have waited {} s."},
      {"walk", "You walk on."},
      {"follow", "You follow {}."},
      {"unfollow", "You go your own way."},
      {"befriend", "You have asked {}."},
      {"unfriend", "{} is not your friend now."},
      {"ignore", "You are ignoring {}."},
      {"unignore", "You will hear {} again."},
      {"report", "The admins have your report."},
      {"group", "That is done. To see your groups, type: groups"},
      {"avatar", "You are {}."}};
  if (answer.contains("text")) return std::string(trimmed(entry(answer, "text").text()));
  if (intent.verb == "wear" && !intent.object.empty()) return "You change.";
  if (const auto list = list_in(answer, now)) return *list;
  const std::string name = answer.contains("name") ? one_line(entry(answer, "name").text()) : label;
  if (entry(answer, "standing") == "friend") return name + " is your friend.";
  const auto found = outcomes.find(intent.verb);
  return found != outcomes.end() ? fmt::format(fmt::runtime(found->second), name) : "";
}

}  // namespace sheaf
