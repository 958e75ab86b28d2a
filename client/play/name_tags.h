#pragma once

#include "client/play/outlook.h"
#include "client/ui/paper.h"

namespace sheaf::client {

/// Puts a name over each avatar in sight, or a bubble while it speaks. The nearest get room first.
void show_name_tags(Paper& paper, const Outlook& outlook, const Situation& situation);

}  // namespace sheaf::client
