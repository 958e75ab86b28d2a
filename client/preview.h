#pragma once

#include "client/screenshot.h"

namespace sheaf::client {

struct Preview {
  Path folder;
  std::optional<double> hour;
  std::optional<int> day;
};

/// Walks an age's folder with no shard, until the window is closed. `spawn` may be empty.
void walk_preview(const Preview& preview, const std::string& spawn, std::optional<Quality> quality);
/// Draws what a player would see on arriving. The shot's state is set over the age's own.
void photograph_preview(const Preview& preview, Screenshot shot, Quality quality);

}  // namespace sheaf::client
