// The stated limits. docs/limits.md lists them.
#pragma once

#include <cstddef>

#include "world/clocks.h"

namespace sheaf::limits {

inline constexpr std::size_t kib = 1024;
inline constexpr std::size_t mib = 1024 * kib;

inline constexpr std::size_t package_bytes = 512 * mib;
inline constexpr std::size_t package_unpacked_bytes = 2048 * mib;
inline constexpr std::size_t package_files = 20'000;
inline constexpr std::size_t shared_packages = 16;
inline constexpr std::size_t manifest_bytes = 16 * kib;
inline constexpr std::size_t journal_bytes = 256 * kib;
inline constexpr std::size_t cache_bytes = 4096 * mib;
inline constexpr std::size_t scene_triangles = 5'000'000;
inline constexpr std::size_t scene_bytes = 2048 * mib;
inline constexpr std::size_t texture_side = 8192;
inline constexpr std::size_t texture_bytes = 2048 * mib;
inline constexpr std::size_t sound_bytes = 2048 * mib;
inline constexpr std::size_t module_bytes = 4 * mib;
inline constexpr std::size_t floor_triangles = 500'000;
inline constexpr std::size_t carriers = 250;
inline constexpr int stops_of_a_carrier = 64;
inline constexpr std::size_t cosmetic_regions = 10'000;

inline constexpr Seconds handler_cpu{0.1};
inline constexpr Seconds handler_time{1};
inline constexpr Seconds module_load_time{5};
inline constexpr std::size_t worker_bytes = 256 * mib;
inline constexpr Seconds scene_script_time{600};
inline constexpr std::size_t scene_script_bytes = 2048 * mib;

inline constexpr std::size_t state_bytes = mib;
inline constexpr std::size_t own_state_bytes = 64 * kib;
inline constexpr std::size_t shared_value_bytes = 64 * kib;
inline constexpr std::size_t argument_bytes = 4 * kib;
inline constexpr std::size_t page_characters = 64'000;
inline constexpr std::size_t choices = 32;
inline constexpr std::size_t statuses = 32;
inline constexpr std::size_t key_bytes = 255;
inline constexpr int value_depth = 8;
inline constexpr std::size_t timers = 256;
inline constexpr Seconds shortest_timer{0.05};
inline constexpr std::size_t effects_of_a_handler = 256;

inline constexpr std::size_t stanza_bytes = 64 * kib;
inline constexpr int stanza_depth = 32;
inline constexpr std::size_t players_in_instance = 100;
inline constexpr std::size_t drawn_players = 50;
inline constexpr double actions_a_second = 20;
inline constexpr std::size_t waiting_actions = 256;
inline constexpr std::size_t line_characters = 4000;
inline constexpr std::size_t typed_lines = 256;
inline constexpr std::size_t name_characters = 32;
inline constexpr std::size_t address_bytes = 255;
inline constexpr std::size_t friends = 500;
inline constexpr std::size_t ignored_names = 500;
inline constexpr std::size_t groups_of_an_avatar = 32;
inline constexpr std::size_t group_members = 100;
inline constexpr std::size_t guests_of_an_instance = 100;
inline constexpr std::size_t recalled_lines = 50;
inline constexpr double letters_a_second = 5;
inline constexpr double letters_at_once = 100;

}  // namespace sheaf::limits
