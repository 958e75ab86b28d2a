#pragma once

#include <map>
#include <optional>
#include <vector>

#include "protocol/stanza.h"

namespace gloox {
class Tag;
}

namespace sheaf {

/// Nothing if the tag is not a stanza. One that nests too deep comes without its content.
std::optional<Stanza> to_stanza(const gloox::Tag& tag);

/// The XML of a stanza. If it is too large, its content goes ahead of it in messages.
std::vector<std::string> to_parts(const Stanza& stanza);

/// Puts stanzas that came in parts together again.
class Assembly {
 public:
  /// Only the shard of that domain can make it hold parts.
  explicit Assembly(std::string domain) : domain_(std::move(domain)) {}

  /// False if the stanza was only a part. The last part gets the whole content.
  bool complete(Stanza& stanza);

 private:
  bool may_send(const Jid& from) const;

  std::string domain_;
  std::map<Jid, std::string> begun_;
  std::size_t bytes_ = 0;
};

}  // namespace sheaf
