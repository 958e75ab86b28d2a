#pragma once

#include "words/interpreting.h"

namespace sheaf {

/// For `use`, `read`, `lift`, `sit`, `examine`, `go` and `jump`: finds what in the scene the typed object
/// means. If the verb does not suit that, it gives one that does. Throws an Error that says what to type
/// instead.
Intent resolve(const Intent& typed, const Stay& stay);

}  // namespace sheaf
