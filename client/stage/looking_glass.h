#pragma once

#include "client/stage/eye.h"
#include "client/stage/sightlines.h"
#include "protocol/poses.h"

namespace sheaf::client {

/// An eye that has the whole of an avatar in the left of its view, from whichever side has room.
/// The avatar is turned towards it.
Eye look_at_self(Pose& pose, const Sightlines& walls);

}  // namespace sheaf::client
