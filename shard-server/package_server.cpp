#include "shard-server/package_server.h"

#include <fcntl.h>
#include <httplib.h>
#include <unistd.h>

#include "package/portrait.h"
#include "world/error.h"

namespace sheaf {
namespace {

void serve(const Path& path, httplib::Response& response) {
  const auto file = std::make_shared<Descriptor>(open_file(path, O_RDONLY));
  response.set_header("Cache-Control", "public, max-age=31536000, immutable");
  response.set_content_provider(std::filesystem::file_size(path), "application/zip",
                                [file](std::size_t offset, std::size_t length, auto& sink) {
                                  std::array<char, 65536> block;
                                  const ssize_t count =
                                      pread(file->get(), block.data(), std::min(length, block.size()),
                                            static_cast<off_t>(offset));
                                  return count > 0 && sink.write(block.data(), count);
                                });
}

}  // namespace

PackageServer::PackageServer(PackageStore store, const std::string& ip_address, std::uint16_t port)
    : server_(std::make_unique<httplib::Server>()) {
  server_->set_tcp_nodelay(true);
  server_->set_payload_max_length(0);
  server_->set_keep_alive_timeout(1);
  server_->Get(pictures_path + "([0-9a-f]{64})", [store](const auto& request, auto& response) {
    const auto bytes =
        attempt([&] { return portrait_of(open_archive(store.path_of({request.matches[1]}))).value(); });
    bytes ? response.set_content(*bytes, "application/octet-stream") : void(response.status = 404);
  });
  server_->Get(R"(/packages/([0-9a-f]{64})\.zip)",
               [store = std::move(store)](const auto& request, auto& response) {
                 if (!attempt([&] { serve(store.path_of({request.matches[1]}), response); }))
                   response.status = 404;
               });
  if (!server_->bind_to_port(ip_address, port)) fail("port {} is in use", port);
  thread_ = std::jthread([this] { server_->listen_after_bind(); });
  // Until then, `stop` would do nothing.
  while (!server_->is_running()) std::this_thread::yield();
}

PackageServer::~PackageServer() {
  server_->stop();
}

}  // namespace sheaf
