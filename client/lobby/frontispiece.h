#pragma once

#include "client/ui/paper.h"

namespace sheaf::client {

/// The dark table that the lobby's book lies on, under a lamp.
void draw_table(Paper& paper);
/// A framed landscape as wide as the page, which is always the same for one `seed`.
void draw_frontispiece(Paper& paper, const std::string& seed, float height);

}  // namespace sheaf::client
