#pragma once

#include <set>

#include "player/line.h"
#include "protocol/exchange.h"
#include "protocol/shard_messages.h"

namespace sheaf {

/// Called once, with what a command gave or why it did not work.
template <class T>
using Got = std::function<void(Result<T>)>;

/// An avatar's dealings with people wherever they are: its friends, groups and letters.
class Circle {
 public:
  Circle(Exchange& exchange, Jid shard, std::function<void(Line)> hear);
  Circle(const Circle&) = delete;
  Circle& operator=(const Circle&) = delete;
  ~Circle() = default;

  /// As the shard last told it, without the letters.
  const News& news() const { return news_; }
  bool ignores(const std::string& name) const;
  /// Friends, groups and their members, and those with whom letters have passed.
  std::vector<std::string> known_names() const;

  /// Asks the shard anything, as the avatar.
  template <class Request>
  void ask(Request request, Got<typename Request::Answer> done) {
    request.avatar = avatar_;
    exchange_.ask({}, shard_, request, [done = std::move(done)](Answer<typename Request::Answer> answer) {
      answer ? done(std::move(*answer)) : done(failure(answer.error().cause));
    });
  }
  /// These three are done once `news` has what they changed.
  void catch_up(Got<void> done);
  void relate(Relate::How how, const std::string& name, Got<Contact> done);
  void regroup(const Regroup& request, Got<void> done);
  void write(const std::string& to, const std::string& text, Got<void> done);

  // The rest is for Player.
  /// For a player whose own Jabber client gets the letters.
  void leave_letters() { takes_letters_ = false; }
  void begin(const Welcome& welcome);
  void reconnected();
  /// Tells the account's own Jabber contacts where the avatar is.
  void show_place(const Ticket& ticket);
  /// A message or presence that is from no room of the player's.
  void receive(const Stanza& stanza);
  void mark_read(std::int64_t letter);

 private:
  void take(News news);
  void take_nudge();
  void take_request(const Jid& from);
  void accept(const Jid& contact);

  Exchange& exchange_;
  Jid shard_;
  std::function<void(Line)> hear_;
  bool takes_letters_ = true;
  std::string avatar_;
  News news_;
  std::int64_t last_letter_ = 0;
  int nudges_ = 0;  ///< Since the news was last asked for, with the one that asked.
  std::set<std::string> correspondents_;
  std::set<Jid> asking_;  ///< For a place on the account's roster.
  std::set<Jid> warned_;  ///< Of encryption.
  std::string status_;
};

}  // namespace sheaf
