// What an age's client.py declares, and its limits. docs/client-scripts.md lists them.
#pragma once

#include <string>
#include <vector>

#include "world/limits.h"
#include "world/value.h"

namespace sheaf::limits {

inline constexpr std::size_t client_script_bytes = mib;
inline constexpr Seconds client_load_cpu{2};
inline constexpr Seconds client_turn_cpu{0.1};
inline constexpr Seconds client_turn_time{5};
inline constexpr std::size_t client_reply_bytes = 256 * kib;
inline constexpr std::size_t client_printed_bytes = 64 * kib;
inline constexpr std::size_t cosmetic_values = 256;
inline constexpr std::size_t client_text_characters = 200;
inline constexpr double client_cues_a_second = 30;
inline constexpr double client_cues_at_once = 64;

}  // namespace sheaf::limits

namespace sheaf {

inline const std::string client_script_path = "client.py";

struct ClientScript {
  /// A handler, or the function of a panel.
  struct Hook {
    std::string event;  ///< `arrive`, `change`, `enter`, `leave`, `use`, `calendar` or `panel`.
    std::string target;
    std::string where;

    static void fields(auto& self, auto& field) {
      field("event", self.event);
      field("target", self.target);
      field("where", self.where);
    }
  };

  Dict cosmetics;  ///< Their first values.
  std::vector<Hook> hooks;

  static void fields(auto& self, auto& field) {
    field("cosmetics", self.cosmetics);
    field("hooks", self.hooks);
  }
};

/// The request that has a worker load the script. Each of these throws an Error if what it is given is unfit.
Dict loading_of(const std::string& source);
ClientScript read_client_script(const Value& result);
void check_cosmetics(const Dict& values);

/// Waits for a worker of its own. What is wrong with the script is an Error that names the file and line.
ClientScript describe_client_script(const std::string& source);

}  // namespace sheaf
