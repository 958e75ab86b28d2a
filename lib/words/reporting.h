// The vocabulary's answers, in prose.
#pragma once

#include "words/interpreting.h"

namespace sheaf {

/// `label` is of the intent's object, as it was before the command. `now` is by the server's clock.
/// Empty where what happens speaks for itself.
std::string prose_for(const Intent& intent, const std::string& label, const Dict& answer, UnixTime now);

/// `help`, or `help` on a topic.
std::string help_on(const std::string& topic);

}  // namespace sheaf
