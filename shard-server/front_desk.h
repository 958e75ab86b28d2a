#pragma once

#include "shard-server/desk.h"

namespace sheaf {

/// The shard as a contact in a Jabber client. What people write to it goes to the text process, and back.
class FrontDesk {
 public:
  explicit FrontDesk(Desk& desk);

  /// A message or presence to the shard's own JID, with no payload of Sheaf's.
  void receive(const Stanza& stanza);

 private:
  void answer_presence(const Stanza& stanza);
  void write(const Jid& to, const std::string& text);

  Desk& desk_;
  Jid text_;
};

}  // namespace sheaf
