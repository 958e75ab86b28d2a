// The sounds that the client makes for itself.
#pragma once

#include <string>

namespace sheaf::client {

inline const std::string linking_out_sound = "stock:link-out";
inline const std::string linking_in_sound = "stock:link-in";

/// `surface` is a tread's name, `ladder` or `water`. Each has a few takes, so any number will do.
std::string footstep_sound(std::string_view surface, unsigned take);

/// A WAV file of one of these, or of the `stock_sounds`. Throws an Error for any other name.
std::string synthesise(const std::string& name);

}  // namespace sheaf::client
