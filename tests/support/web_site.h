#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace sheaf {

/// A web server on loopback, with ETags and ranges, that can be made to misbehave.
class WebSite {
 public:
  struct Page {
    std::string bytes;
    std::string moved_to;
    bool takes_ranges = true;
    /// Each answer is broken off after this many bytes.
    std::size_t breaks_after = std::string::npos;
    /// Each answer stops at this place in the file, until the page is put again.
    std::size_t stalls_at = std::string::npos;
  };

  WebSite();
  WebSite(const WebSite&) = delete;
  WebSite& operator=(const WebSite&) = delete;
  ~WebSite();

  /// Gives its URL.
  std::string put(const std::string& name, Page page);
  /// Each request so far: the page's name, then a space and its Range if it has one.
  std::vector<std::string> requests() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sheaf
