// The brass work of a panel. Each goes on a page under the last, and `scale` is the pixels in a point.
#pragma once

#include "client/scripting/panel.h"
#include "client/ui/paper.h"

namespace sheaf::client {

/// Gives what the mouse has done to it. `turned` is the face that is at its top just now, which follows the
/// dial's own; it starts as that. ImGui's last item is then the dial.
std::optional<Gesture> show_dial(Paper& paper, const Panel::Part& dial, float& turned, bool focused,
                                 float scale);
/// What goes under a dial or a lamp.
void show_legend(Paper& paper, const Panel::Part& part);
void show_lamp(bool lit, float scale);

}  // namespace sheaf::client
