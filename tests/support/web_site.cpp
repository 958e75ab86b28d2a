#include "tests/support/web_site.h"

#include <httplib.h>

#include "system/crypto.h"

namespace sheaf {

struct WebSite::Parts {
  void answer(const httplib::Request& request, httplib::Response& response) {
    const std::scoped_lock lock(mutex);
    const std::string name = request.path.substr(1);
    requests.push_back(request.has_header("Range") ? name + " " + request.get_header_value("Range") : name);
    response.status = 404;
    if (!pages.contains(name)) return;
    const std::shared_ptr<const Page> page = pages.at(name);
    if (!page->moved_to.empty()) return response.set_redirect(page->moved_to);
    const std::string etag = fmt::format("\"{}\"", sha256(page->bytes));
    response.set_header("ETag", etag);
    if (!page->takes_ranges) const_cast<httplib::Request&>(request).ranges.clear();
    response.status = request.ranges.empty() ? 200 : 206;
    if (request.get_header_value("If-None-Match") == etag) response.status = 304;
    if (response.status == 206 && request.ranges[0].first >= std::ssize(page->bytes)) response.status = 416;
    if (response.status > 206) return;
    response.set_content_provider(page->bytes.size(), "application/zip",
                                  [this, name, page](std::size_t offset, std::size_t length, auto& sink) {
                                    if (offset == page->stalls_at) await_change(name, page);
                                    if (offset < page->stalls_at)
                                      length = std::min(length, page->stalls_at - offset);
                                    return sink.write(page->bytes.data() + offset,
                                                      std::min(length, page->breaks_after)) &&
                                           length <= page->breaks_after;
                                  });
  }

  void await_change(const std::string& name, const std::shared_ptr<const Page>& page) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return closing || pages.at(name) != page; });
  }

  std::mutex mutex;
  std::condition_variable changed;
  bool closing = false;
  std::map<std::string, std::shared_ptr<const Page>> pages;
  std::vector<std::string> requests;
  httplib::Server server;
  int port = 0;
  std::jthread thread;
};

WebSite::WebSite() : parts_(std::make_unique<Parts>()) {
  httplib::Server& server = parts_->server;
  server.set_keep_alive_max_count(1);
  server.Get(".*", [this](const auto& request, auto& response) { parts_->answer(request, response); });
  parts_->port = server.bind_to_any_port("127.0.0.1");
  if (parts_->port < 0) fail_with_errno("cannot start a web server");
  parts_->thread = std::jthread([&server] { server.listen_after_bind(); });
  while (!server.is_running()) std::this_thread::yield();
}

WebSite::~WebSite() {
  {
    const std::scoped_lock lock(parts_->mutex);
    parts_->closing = true;
  }
  parts_->changed.notify_all();
  parts_->server.stop();
}

std::string WebSite::put(const std::string& name, Page page) {
  const std::scoped_lock lock(parts_->mutex);
  parts_->pages[name] = std::make_shared<const Page>(std::move(page));
  parts_->changed.notify_all();
  return fmt::format("http://127.0.0.1:{}/{}", parts_->port, name);
}

std::vector<std::string> WebSite::requests() const {
  const std::scoped_lock lock(parts_->mutex);
  return parts_->requests;
}

}  // namespace sheaf
