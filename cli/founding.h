#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "folder/shard_folder.h"

namespace sheaf {

/// The flags of `sheaf up`. They go before shard.toml.
struct SettingFlags {
  std::optional<std::uint16_t> base_port;
  std::optional<std::string> domain;
};

/// The last base port that leaves room for all ten.
inline constexpr std::uint16_t highest_base_port = 65526;

/// What the shard in the folder would run with. It changes nothing.
Settings choose_settings(const ShardPaths& paths, const SettingFlags& flags);
/// Makes whatever the folder lacks of its settings, secrets and certificate, and puts `settings` in force.
void found_shard(const ShardPaths& paths, const Settings& settings);

}  // namespace sheaf
