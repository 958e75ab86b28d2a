#pragma once

#include <cstdint>
#include <deque>
#include <string>

namespace sheaf {

inline const std::string tally_xmlns = "urn:xmpp:sm:3";

/// The counts by which a broken stream is taken up where it stopped (XEP-0198). gloox's own resume only
/// once, and miss the stanzas that bypass its dispatch.
struct Tally {
  std::string id;  ///< Empty unless the server has agreed to resume.
  std::uint32_t received = 0;
  std::uint32_t acknowledged = 0;
  std::deque<std::string> unacknowledged;  ///< As they were sent.
  bool is_enabled = false;                 ///< What is sent counts from the asking, and what comes from this.
  bool owes_answer = false;

  void acknowledge(std::uint32_t count) {
    for (; acknowledged != count && !unacknowledged.empty(); ++acknowledged) unacknowledged.pop_front();
  }
};

}  // namespace sheaf
