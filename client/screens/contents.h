#pragma once

#include "client/ui/ui_package.h"

namespace sheaf::client {

/// The main menu, as the UI package has it. Gives the entry that has just been chosen, if one has.
std::optional<UiPackage::Entry> show_contents(Paper& paper, const UiPackage& package);

}  // namespace sheaf::client
