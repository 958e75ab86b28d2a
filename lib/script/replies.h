#pragma once

#include "world/fields.h"

namespace sheaf {

/// What a worker sends back.
struct Reply {
  Value result;
  std::string error;
  std::string printed;
  bool spent = false;  ///< Whether the worker should be replaced.

  static void fields(auto& self, auto& field) {
    field("result", self.result);
    field("error", self.error);
    field("printed", self.printed);
    field("spent", self.spent);
  }
};

/// Whatever is wrong with the bytes becomes the reply's error.
inline Reply read_reply(const Result<std::string>& bytes) {
  auto reply = attempt([&] { return read_json<Reply>(or_fail(bytes)); });
  return reply ? std::move(*reply) : Reply{.error = reply.error(), .spent = true};
}

}  // namespace sheaf
