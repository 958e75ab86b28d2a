// Only http and https are fetched, redirects included, and nothing past the size limit of a package.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "system/files.h"

namespace sheaf {

/// What a web server calls one version of a file.
struct Validators {
  std::string etag;
  std::string last_modified;

  static void fields(auto& self, auto& field) {
    field("etag", self.etag);
    field("last_modified", self.last_modified);
  }
};

/// In bytes. `total` is 0 until the server has said.
struct Downloaded {
  std::uint64_t done = 0;
  std::uint64_t total = 0;
};

using OnProgress = std::function<void(Downloaded)>;

/// Whether it is of a kind that is fetched.
bool is_web_url(std::string_view text);

/// Fetches a URL into a new file.
void download(const std::string& url, const Path& destination, const std::stop_token& stop = {});
/// Fetches a small file into memory.
std::string download_text(const std::string& url, std::uint64_t most_bytes, const std::stop_token& stop);
/// Like `download`, as a conditional request. Gives nothing, and leaves no file, if the server still has
/// `known`.
std::optional<Validators> download_if_changed(const std::string& url, const Path& destination,
                                              const Validators& known, const std::stop_token& stop = {});
/// Asks for what comes after the end of `file`, which was opened to append. It starts again if the server
/// sends the whole. What arrives before a failure stays in the file.
void download_rest(const std::string& url, const Descriptor& file, const OnProgress& progress,
                   const std::stop_token& stop);

}  // namespace sheaf
