#pragma once

#include "folder/shard_folder.h"

namespace sheaf {

/// The shard as a contact in a Jabber client. What people write to it goes to the text process, and back.
class FrontDesk {
 public:
  FrontDesk(Exchange& exchange, const ShardFolder& folder);

  /// A message or presence that has no payload of Sheaf's.
  void receive(const Stanza& stanza);

  /// The account of this shard's that a JID plays for, directly or through the text process. Empty for none.
  Jid account_of(const Jid& jid) const;
  /// Where the text process plays for an account.
  Jid in_words(const Jid& account) const { return {account.local() + "@" + text_.text}; }

 private:
  void answer_presence(const Stanza& stanza);
  void write(const Jid& to, const std::string& text);

  Exchange& exchange_;
  std::string domain_;
  Jid shard_;
  Jid text_;
};

}  // namespace sheaf
