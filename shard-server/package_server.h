#pragma once

#include <memory>
#include <thread>

#include "package/store.h"

namespace httplib {
class Server;
}

namespace sheaf {

/// Serves `/packages/SHA256.zip`, and each one's picture, over HTTP, on threads of its own.
class PackageServer {
 public:
  PackageServer(PackageStore store, const std::string& ip_address, std::uint16_t port);
  PackageServer(const PackageServer&) = delete;
  PackageServer& operator=(const PackageServer&) = delete;
  ~PackageServer();

  /// A package's hash follows it.
  static inline const std::string pictures_path = "/pictures/";
  static std::string path_of(const Digest& package) { return "/packages/" + package.text + ".zip"; }

 private:
  std::unique_ptr<httplib::Server> server_;
  std::jthread thread_;
};

}  // namespace sheaf
