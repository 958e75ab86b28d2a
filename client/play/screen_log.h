#pragma once

#include "client/play/outlook.h"
#include "client/ui/chat.h"
#include "system/files.h"

namespace sheaf::client {

/// Says in JSON what each frame shows, so that a program can find things in the window and wait for them.
class ScreenLog {
 public:
  /// `path` is appended to.
  explicit ScreenLog(const Path& path);

  /// For a frame that is now in the window. `facts` are whatever else there is to say of it.
  void write(const Outlook& outlook, const Situation& situation, const Chat& chat, glm::ivec2 window,
             Dict facts);
  void write(Dict facts);

 private:
  Descriptor file_;
  std::string last_;
};

}  // namespace sheaf::client
