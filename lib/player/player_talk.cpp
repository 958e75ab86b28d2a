// What a player hears and says in a room.
#include <algorithm>

#include "player/player.h"
#include "protocol/jabber.h"
#include "world/emotes.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t most_unread_lines = 10'000;
constexpr Seconds echo_patience{10};

}  // namespace

void Player::hear(Line line) {
  line.text = clean_text(line.text);
  line.title = one_line(line.title);
  if (line.time == UnixTime() && stay() != nullptr) line.time = stay_->time();
  lines_.push_back(std::move(line));
  if (lines_.size() > most_unread_lines) lines_.pop_front();
}

std::vector<Line> Player::take_lines() {
  std::vector<Line> lines(std::make_move_iterator(lines_.begin()), std::make_move_iterator(lines_.end()));
  lines_.clear();
  // A letter that was never shown waits for the next login.
  std::int64_t last = 0;
  for (const Line& line : lines) last = std::max(last, line.letter);
  if (last != 0) circle_.mark_read(last);
  return lines;
}

void Player::receive_from_room(const Stanza& stanza) {
  const std::string nick = stanza.from.resource();
  const bool refused = stanza.type == "error";
  if (stanza.kind == Stanza::Kind::presence) {
    if (refused) stay_->lose("the room refused you: " + read_error(stanza).cause);
    if (const auto occupant = read_occupant(stanza)) stay_->company().see(*occupant);
    const bool gone = stanza.type == "unavailable" && (nick == stay_->nick() || nick == keeper_nick);
    if (gone && stay_->phase() == Stay::Phase::present) stay_->lose("the age's room has closed");
    return;
  }
  if (!refused && !nick.empty() && nick != keeper_nick) hear_from_room(stanza);
  if (nick != stay_->nick() && !refused) return;
  if (auto saying = sayings_.extract(stanza.id)) {
    saying.mapped().done(refused ? Result<void>(failure(read_error(stanza).cause)) : Result<void>());
  }
}

void Player::hear_from_room(const Stanza& message) {
  const std::string nick = message.from.resource();
  const std::string* avatar = nick == stay_->nick() ? &avatar_ : stay_->company().avatar_called(nick);
  Line line{{.text = body_of(message)}, avatar != nullptr ? *avatar : one_line(nick), avatar == nullptr};
  if (line.text.empty() || circle_.ignores(*line.from)) return;
  line.time = held_since(message).value_or(UnixTime());
  if (message.type != "groupchat") {
    line.channel = Line::Channel::whisper;
    line.to = avatar_;
    if (is_encrypted(message))
      exchange_.send(whisper_in_room({}, stay_->ticket().room, nick, cannot_decrypt));
  } else if (const Element* gesture = message.child(Gesture::tag, sheaf_xmlns)) {
    if (std::ranges::count(emotes, (*gesture)["name"], &Emote::name) > 0) line.emote = (*gesture)["name"];
  }
  hear(std::move(line));
}

void Player::check_can_say(const std::string& text) const {
  if (here().phase() != Stay::Phase::present) fail("{}", trouble());
  if (trimmed(text).empty()) fail("say what?");
  if (count_characters(text) > limits::line_characters)
    fail("a line may have at most {} characters", limits::line_characters);
}

void Player::speak(Stanza message, Done done) {
  message.id = fmt::format("say{}", ++last_saying_);
  sayings_.emplace(message.id, Saying{std::move(done), patient_time() + echo_patience});
  exchange_.send(message);
}

void Player::give_up_on_sayings() {
  const auto late = std::ranges::find_if(
      sayings_, [this](const auto& each) { return each.second.give_up < patient_time(); });
  if (late != sayings_.end()) sayings_.extract(late).mapped().done(failure("the room did not pass that on"));
}

void Player::say(const std::string& text, Done done) {
  if (const auto can = attempt([&] { check_can_say(text); }); !can) return done(can);
  speak(say_in_room(stay_->ticket().room, text),
        [this, text, done = std::move(done), instance = stay_->ticket().instance](Result<void> said) {
          if (!said || stay_->ticket().instance != instance || !stay_->script_listens())
            return done(std::move(said));
          stay_->speak_to_script(text, done);
        });
}

void Player::emote(const std::string& name, Done done) {
  const auto* const emote = std::ranges::find(emotes, folded(name), &Emote::name);
  if (emote == emotes.end()) {
    std::vector<std::string_view> names(emotes.size());
    std::ranges::transform(emotes, names.begin(), &Emote::name);
    return done(failure(fmt::format("an emote is one of: {}", fmt::join(names, ", "))));
  }
  if (const auto can = attempt([&] { check_can_say(name); }); !can) return done(can);
  Stanza message = say_in_room(stay_->ticket().room, fmt::format("/me {}", emote->words));
  message.children.push_back(write_payload(Gesture{std::string(emote->name)}));
  speak(std::move(message), std::move(done));
}

void Player::whisper(const std::string& name, const std::string& text, Done done) {
  const Result<std::string> nick = attempt([&] {
    check_can_say(text);
    return stay_->company().nick_of(name);
  });
  if (!nick) return done(failure(std::string(trimmed(nick.error()))));
  const std::string* avatar = stay_->company().avatar_called(*nick);
  const Line line{
      {.text = text}, avatar_, false, Line::Channel::whisper, avatar != nullptr ? *avatar : one_line(*nick)};
  speak(whisper_in_room({}, stay_->ticket().room, *nick, text),
        [this, line, done = std::move(done)](Result<void> sent) {
          if (sent) hear(line);
          done(std::move(sent));
        });
  // A whisper has no echo, but the room's refusal of it would come before this answer.
  exchange_.ask({}, stay_->ticket().keeper, Ping{},
                [this, id = fmt::format("say{}", last_saying_)](const auto& pong) {
                  if (pong && sayings_.contains(id)) sayings_.extract(id).mapped().done({});
                });
}

void Player::recall(const std::string& with, Got<std::vector<Line>> done) {
  const Got<Transcript> read = [this, done = std::move(done)](const Result<Transcript>& transcript) {
    if (!transcript) return done(failure(transcript.error()));
    std::vector<Line> lines;
    for (const Said& said : transcript->lines) {
      if (!said.to.empty() || !circle_.ignores(said.from)) lines.push_back(to_line(said));
    }
    done(std::move(lines));
  };
  if (!with.empty()) return circle_.ask(Recall{.with = with}, read);
  if (const auto can = attempt([this] { here(); }); !can) return read(failure(can.error()));
  exchange_.ask({}, stay_->ticket().keeper, Recall{}, [read](Answer<Transcript> answer) {
    answer ? read(std::move(*answer)) : read(failure(answer.error().cause));
  });
}

}  // namespace sheaf
