#include "local/reading_room.h"

#include "local/walkthrough.h"
#include "words/describing.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr Seconds reading_time{2};

}  // namespace

ReadingRoom::ReadingRoom(const LocalAge& age, std::function<void(const std::string&)> write)
    : write_(std::move(write)), shard_(loop_, age, Instant(), [](const std::string& /*for_the_writer*/) {}) {
  type("as walker");
}

void ReadingRoom::become(const std::string& name) {
  if (name.empty()) fail("write: as NAME");
  const std::string known = match_name(name, shard_.player_names());
  Player& player = shard_.player(known.empty() ? name : known);
  Reader& reader = readers_[name_ = player.avatar()];
  write_("You are " + name_ + ".");
  if (reader.game) return;
  reader.game.emplace(
      player,
      [this, &reader](Seconds time, std::function<void()> then) {
        reader.waiting.emplace(shard_.now() + time, std::move(then));
      },
      [&reader](const std::string& text) { reader.unread.push_back(text); });
}

void ReadingRoom::tick() {
  shard_.advance(shard_.now() + movement_tick);
  for (auto& [name, reader] : readers_) {
    if (reader.waiting && reader.waiting->first <= shard_.now())
      std::exchange(reader.waiting, std::nullopt)->second();
    reader.game->advance();
  }
  for (const std::string& text : std::exchange(readers_.at(name_).unread, {})) write_(text);
}

void ReadingRoom::type(std::string_view line) {
  if (Vocabulary::is_empty(line)) return;
  const Result<void> done = attempt([&] {
    const auto [word, rest] = split_word(trimmed(without_bom(line)));
    if (folded(word) == "as") return become(rest);
    if (folded(word) != "at") return readers_.at(name_).game->type(line);
    skip_to(shard_, rest);
    write_("Time passes.");
  });
  if (!done && readers_.empty()) fail("{}", done.error());
  if (!done) return write_(as_sentence(one_line(done.error())));

  Reader& reader = readers_.at(name_);
  while (reader.game->is_busy()) tick();
  for (const Instant end = shard_.now() + reading_time; shard_.now() < end;) tick();
  const Release& age = shard_.instance().release();
  const Stay* stay = shard_.player(name_).stay();
  const bool is_elsewhere = stay != nullptr && stay->ticket().age != age.uri;
  if (!std::exchange(reader.is_elsewhere, is_elsewhere) && is_elsewhere)
    write_(one_line(fmt::format("(Other ages are bare here. To return, type: link {})", age.name)));
}

}  // namespace sheaf
