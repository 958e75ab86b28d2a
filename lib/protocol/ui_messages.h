// What is said of a shard's UI package.
#pragma once

#include "protocol/shard_messages.h"

namespace sheaf {

struct UiAddress {
  static constexpr auto tag = "ui";
  std::string url;
  Digest sha256;
  std::string mirror;  ///< To try first.

  static void fields(auto& self, auto& field) {
    field("url", self.url);
    field("sha256", self.sha256);
    field("mirror", self.mirror);
  }
};

struct FindUi {
  static constexpr auto tag = "find-ui";
  using Answer = UiAddress;
  std::string avatar;

  static void fields(auto& self, auto& field) { field("avatar", self.avatar); }
};

/// From an admin: the vault names another UI package.
struct ReloadUi {
  static constexpr auto tag = "reload-ui";
  using Answer = Ok;

  static void fields(auto& /*self*/, auto& /*field*/) {}
};

}  // namespace sheaf
