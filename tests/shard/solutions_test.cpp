// Each shipped age's solution.walk, typed into Jabber clients.
#include <future>
#include <thread>

#include "folder/shard_folder.h"
#include "local/walkthrough.h"
#include "tests/support/shard_test.h"
#include "tests/support/shipped_ages.h"
#include "world/text.h"

namespace sheaf {
namespace {

bool has_words(std::string_view text, std::string_view words) {
  return text.find(words) != std::string_view::npos;
}

/// Someone who plays by chatting to the shard.
class Chatter {
 public:
  /// `prefix` sets apart those of one age, and is left out of what they read.
  Chatter(PrivateShard& shard, const std::string& prefix, const std::string& name)
      : client_(shard.jabber_friend(prefix + name)), prefix_(prefix) {
    client_.does("write shard.localhost hello");
    await("Your Office");
  }

  /// Gives all that comes until the line is done.
  std::string type(const std::string& line) {
    // Lines are taken in turn, so the answer to a word that means nothing marks the end.
    const std::string mark = fmt::format("mark{}x", ++marks_);
    const std::size_t before = read.size();
    client_.does(fmt::format("write shard.localhost {}\\n{}", line, mark));
    await(mark, Seconds(300));
    return read.substr(before);
  }

  void await(const std::string& words, Seconds patience = Seconds(60)) {
    const auto has_read = [&] {
      for (std::string line : client_.heard()) {
        for (std::size_t at = 0; (at = line.find(prefix_)) != std::string::npos;)
          line.erase(at, prefix_.size());
        read += line + '\n';
      }
      if (!has_words(read, words)) std::this_thread::sleep_for(movement_tick);
      return has_words(read, words);
    };
    if (!attempt([&] { wait_until(words, has_read, patience); }))
      fail("never read \"{}\", but only:\n{}", words, read);
  }

  std::string read;

 private:
  Talker client_;
  std::string prefix_;
  int marks_ = 0;
};

class Replay {
 public:
  /// It first plays the solution with no shard, to learn what each line should give.
  Replay(PrivateShard& shard, const ShippedAge& age) : shard_(shard), age_(age), prefix_(age.name + "-") {
    Walkthrough rehearsal(load_local_age(age.plugin, age.package), [](const std::string&) {});
    chatters_.try_emplace(first, shard, prefix_, first);
    for (const WalkStep& step :
         read_walk(read_file(age.folder / "tests/solution.walk"), age.name + "/solution.walk")) {
      if (step.kind == WalkStep::Kind::comment) continue;
      steps_.emplace_back(step, at_place(step.where, [&] { return or_fail(rehearsal.run(step.line)); }));
      const auto [word, rest] = split_word(step.line);
      if (word == "as") chatters_.try_emplace(rest, shard, prefix_, rest);
      const Declaration* value = rehearsal.shard().instance().rules().module.value(split_word(rest).first);
      if (word == "expect" && value != nullptr && value->keeping != Keeping::transient &&
          value->scope != Scope::shared)
        ending_ = step.where;
    }
    if (ending_.empty()) fail("{}: its solution expects no saved value, so it has no ending", age.name);
  }

  /// `way_in` is what the first player types to get there.
  void play(const std::string& way_in) {
    const std::string arrival = chatters_.at(first).type(way_in);
    if (!has_words(arrival, age_.manifest.name + "\n")) fail("{}: {}", way_in, arrival);
    for (const Value players = shard_.json({"admin", "players"}); const Value& player : players.list()) {
      if (player["avatar"] == prefix_ + first) instance_ = {player["instance"].text()};
    }
    for (const auto& each : steps_)
      at_place(each.first.where + ": " + each.first.line, [&] { take(each.first, each.second); });
  }

  std::string shelf() { return chatters_.at(first).type("ages"); }

 private:
  static inline const std::string first = "walker";

  void take(const WalkStep& step, const Dict& rehearsed) {
    Chatter& chatter = chatters_.at(name_);
    const auto [word, rest] = split_word(step.line);
    if (word == "as") return become(rest);
    if (word == "at") return await_hour(rest);
    if (word == "heard") return chatter.read.clear();
    if (word == "expect" && rest.starts_with("heard ")) return chatter.await(split_word(rest).second);
    if (word == "expect") return step.where == ending_ ? await_saved(rest) : void();
    if (step.line.starts_with('!')) return void(chatter.type(step.line.substr(1)));

    const auto [item, receiver] = split_at(step.line, " to ");
    const std::string answer =
        chatter.type(word == "give" ? item + " to " + prefix_ + receiver.value_or("") : step.line);
    const std::map<std::string, std::string> signs{{"use", "You use "},    {"go", "You go to "},
                                                   {"jump", "You go to "}, {"lift", "You lift"},
                                                   {"give", "You hand"},   {"drop", "It goes back"}};
    std::string sign = signs.contains(word) && !rehearsed.contains("ages") ? signs.at(word) : "";
    if (word == "use" && has_words(answer, "You sit down")) return;
    // An `about` may tell of the hour, but a journal is always the same.
    if (rehearsed.contains("text") && word != "examine") sign = trimmed(entry(rehearsed, "text").text());
    if (!has_words(answer, sign) || has_words(answer, "too far off to make out"))
      fail("the answer was:\n{}", answer);
  }

  void become(const std::string& name) {
    name_ = name;
    if (!arrived_.insert(name).second) return;
    chatters_.at(first).type("invite " + prefix_ + name);
    const std::string arrival = chatters_.at(name).type("visit " + prefix_ + first);
    if (!has_words(arrival, "Also here")) fail("the answer was:\n{}", arrival);
  }

  void await_hour(const std::string& typed) const {
    const Calendar calendar{.day = age_.manifest.day};
    const double ahead = glm::mod(read_hour(typed) - calendar.hours(std::chrono::system_clock::now()), 24.0);
    // A moment more, for the keeper to have seen the hour in.
    std::this_thread::sleep_for(ahead * calendar.hour_length() + Seconds(0.5));
  }

  /// Prose does not show values, so the vault is asked.
  void await_saved(const std::string& claim) const {
    const std::string name = split_word(claim).first;
    Value wanted = parse_json(claim.substr(claim.find('=') + 1));
    if (wanted.get_if<std::string>() != nullptr && chatters_.contains(wanted.text()))
      wanted = prefix_ + wanted.text();
    Vault vault(ShardFolder(shard_.dir()).vault_address());
    wait_until("the vault has it", [&] {
      const Record saved = vault.load(instance_);
      return entry(saved.values, name) == wanted || std::ranges::any_of(saved.own, [&](const OwnState& own) {
               return entry(own.values, name) == wanted;
             });
    });
  }

  const PrivateShard& shard_;
  ShippedAge age_;
  std::string prefix_;
  std::vector<std::pair<WalkStep, Dict>> steps_;
  std::string ending_;  ///< Where the last saved value is expected.
  std::map<std::string, Chatter> chatters_;
  std::set<std::string> arrived_{first};
  std::string name_ = first;
  InstanceId instance_;
};

using Solutions = ShardTest;

TEST_F(Solutions, EachAgeIsFinishedFromJabberClients) {
  // An unlisted age is entered by a book of the test's, so that it need not wait for the age that gives its
  // page.
  SampleAge shortcut{"shortcut", yard()};
  std::vector<ShippedAge> ages = shipped_ages();
  std::erase_if(ages, [](const ShippedAge& age) { return !exists(age.folder / "tests/solution.walk"); });
  ASSERT_FALSE(ages.empty());
  std::list<Replay> replays;
  for (const ShippedAge& age : ages) {
    shortcut.scene.thing(age.name, {1, 0}, to_json(Dict{{"link", age.manifest.uri.text}}));
    replays.emplace_back(shard, age);
  }
  shard.install(shortcut);

  std::vector<std::future<std::string>> shelves;
  for (auto replay = replays.begin(); const ShippedAge& age : ages) {
    const std::string way_in =
        age.manifest.listed ? "link " + age.manifest.name : "link shortcut\\nuse " + age.name;
    shelves.push_back(
        std::async(std::launch::async, [&each = *replay++, way_in, listed = age.manifest.listed] {
          each.play(way_in);
          return listed ? each.shelf() : "";
        }));
  }
  std::string earned;
  for (std::future<std::string>& shelf : shelves) EXPECT_NO_THROW(earned += shelf.get());
  for (const ShippedAge& age : ages) {
    if (!age.manifest.listed) {
      EXPECT_THAT(earned, testing::HasSubstr(age.manifest.name)) << "No listed age's ending gives its page";
    }
  }
}

}  // namespace
}  // namespace sheaf
