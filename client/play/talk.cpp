#include "client/play/talk.h"

#include "world/text.h"

namespace sheaf::client {
namespace {

using Voice = Chat::Line::Kind;

/// No bubble or emote lasts this long.
constexpr Seconds longest_utterance{60};

}  // namespace

void Talk::keep_time(Instant now) {
  now_ = now;
  for (auto* utterances : {&speeches_, &emotes_})
    std::erase_if(*utterances,
                  [now](const auto& each) { return now - each.second.time > longest_utterance; });
}

Chat::Line Talk::logged(const Line& line) const {
  const double time = std::clamp(line.time.time_since_epoch().count(), 0.0, latest_unix_time);
  Chat::Line logged{!line.from ? Voice::script : (line.guest ? Voice::guest : Voice::player),
                    line.from.value_or(""), line.text, now_,
                    time > 0 ? static_cast<std::time_t>(time) : std::time(nullptr)};
  if (line.channel == Line::Channel::room) return logged;
  const bool is_own = line.from == player_.avatar() && !line.guest;
  const bool names_reader = is_own || line.to.starts_with(group_mark);
  logged.manner = std::string(line.channel == Line::Channel::whisper ? "whispers" : "writes") +
                  (names_reader ? " to " + line.to : "");
  if (line.channel == Line::Channel::letter) logged.correspondent = names_reader ? line.to : logged.from;
  return logged;
}

void Talk::hear(const Line& line) {
  chat_.add(logged(line));
  if (!line.from || line.guest || line.channel != Line::Channel::room) return;
  if (!line.emote.empty()) {
    emotes_[*line.from] = {line.emote, now_};
  } else if (!line.text.starts_with("/me ")) {
    speeches_[*line.from] = {line.text, now_};
  }
}

void Talk::animate(Person& person) const {
  if (const auto said = speeches_.find(person.name); said != speeches_.end()) {
    person.speech = said->second.text;
    person.speech_age = now_ - said->second.time;
  }
  if (const auto acted = emotes_.find(person.name); acted != emotes_.end()) {
    person.emote = acted->second.text;
    person.emote_age = now_ - acted->second.time;
  }
}

void Talk::note(Voice kind, const std::string& text) {
  if (!text.empty()) chat_.add({kind, "", clean_text(text), now_, std::time(nullptr)});
}

Done Talk::noting_refusal() {
  return [this](const Result<void>& result) {
    if (!result) note(Voice::refusal, result.error());
  };
}

void Talk::send(const std::string& line) {
  if (line.starts_with('/') && !line.starts_with("/me ")) {
    return obey_(line.substr(1), [this](const Result<std::string>& answer) {
      answer ? note(Voice::answer, *answer) : note(Voice::refusal, answer.error());
    });
  }
  const std::string to = chat_.correspondent();
  to.empty() ? player_.say(line, noting_refusal()) : player_.circle().write(to, line, noting_refusal());
}

void Talk::show(Paper& paper) {
  if (const std::optional<std::string> line = chat_.show(paper, now_)) send(*line);
  const std::optional<std::string> wanted = chat_.take_wish_for_history();
  if (!wanted) return;
  player_.recall(*wanted, [this, name = *wanted](const Result<std::vector<Line>>& lines) {
    std::deque<Chat::Line> history;
    for (const Line& line : lines.value_or(std::vector<Line>())) history.push_back(logged(line));
    chat_.set_history(name, std::move(history));
  });
}

}  // namespace sheaf::client
