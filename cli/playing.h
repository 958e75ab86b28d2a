#pragma once

#include "online/online_player.h"

namespace sheaf {

/// Plays the lines of standard input, and answers each with a line of JSON.
void run_bot(const Login& login);

/// Plays in prose, on standard input and output.
void play_in_words(const Login& login);

/// Becomes the 3D client. What the login lacks is asked for in the window.
[[noreturn]] void open_client(const Login& login, const std::string& quality);

/// Throws an Error if this build has none.
Path client_program();

}  // namespace sheaf
