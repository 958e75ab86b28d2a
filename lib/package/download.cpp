#include "package/download.h"

#include <curl/curl.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <memory>

#include "world/error.h"
#include "world/limits.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr long http_partial = 206;
constexpr long http_not_modified = 304;
constexpr long http_bad_range = 416;

class Transfer {
 public:
  Transfer(const std::string& url, const Descriptor& file, OnProgress progress, std::stop_token stop,
           std::uint64_t most_bytes = limits::package_bytes)
      : url_(url),
        file_(file),
        progress_(std::move(progress)),
        stop_(std::move(stop)),
        most_bytes_(most_bytes) {
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, 5L);
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_NOSIGNAL, 1L);
    // A proxy cannot reach this machine's loopback.
    if (url.starts_with("http://127.0.0.1:") || url.starts_with("http://localhost:")) set(CURLOPT_PROXY, "");
    set(CURLOPT_CONNECTTIMEOUT, 15L);
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_LOW_SPEED_TIME, 30L);
    set(CURLOPT_BUFFERSIZE, 256L * 1024);
    set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(most_bytes_));
    set(CURLOPT_ERRORBUFFER, cause_.data());
    set(CURLOPT_WRITEFUNCTION, &on_bytes);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, &on_progress);
    set(CURLOPT_XFERINFODATA, this);
  }

  void ask(const char* header, const std::string& value) {
    if (value.empty()) return;
    const std::string line = fmt::format("{}: {}", header, one_line(value));
    headers_.reset(curl_slist_append(headers_.release(), line.c_str()));
    set(CURLOPT_HTTPHEADER, headers_.get());
  }

  /// Gives the status of the answer. `held` is how many bytes the file has already.
  long run(std::uint64_t held) {
    size_ = held;
    begun_ = false;
    set(CURLOPT_RANGE, held > 0 ? fmt::format("{}-", held).c_str() : nullptr);
    const CURLcode code = curl_easy_perform(curl_.get());
    if (code == CURLE_OK) return status();
    if (held > 0 && status() == http_bad_range) return run(0);
    if (code == CURLE_FILESIZE_EXCEEDED) fault_ = too_large();
    if (code == CURLE_UNSUPPORTED_PROTOCOL) fault_ = "only http and https are fetched";
    fail("cannot download {}: {}", url_, fault_.empty() ? cause_.data() : fault_);
  }

  std::string header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(curl_.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
  }

 private:
  std::string too_large() const {
    return fmt::format("it is larger than the limit of {} MiB", most_bytes_ / limits::mib);
  }

  static std::size_t on_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* context) {
    auto& self = *static_cast<Transfer*>(context);
    const auto stored = attempt([&] { self.store({bytes, count}); });
    if (!stored) self.fault_ = stored.error();
    return stored ? count : 0;
  }

  static int on_progress(void* context, curl_off_t total, curl_off_t done, curl_off_t /*unused*/,
                         curl_off_t /*unused*/) {
    const auto& self = *static_cast<Transfer*>(context);
    if (self.progress_ && self.begun_)
      self.progress_({self.size_, total > 0 ? self.size_ + total - done : 0});
    return self.stop_.stop_requested() ? 1 : 0;
  }

  void set(CURLoption option, auto value) { curl_easy_setopt(curl_.get(), option, value); }

  long status() const {
    long status = 0;
    curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &status);
    return status;
  }

  void store(std::string_view bytes) {
    if (!std::exchange(begun_, true) && status() != http_partial) {
      if (ftruncate(file_.get(), 0) != 0) fail_with_errno("cannot write");
      size_ = 0;
    }
    size_ += bytes.size();
    if (size_ > most_bytes_) throw Error(too_large());
    write_all(file_, bytes);
  }

  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), &curl_easy_cleanup};
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, &curl_slist_free_all};
  std::string url_;
  const Descriptor& file_;
  OnProgress progress_;
  std::stop_token stop_;
  std::uint64_t most_bytes_;
  std::uint64_t size_ = 0;
  bool begun_ = false;
  std::array<char, CURL_ERROR_SIZE> cause_{};
  std::string fault_;
};

}  // namespace

bool is_web_url(std::string_view text) {
  const std::string url = folded(text);
  return url.starts_with("http://") || url.starts_with("https://");
}

void download(const std::string& url, const Path& destination, const std::stop_token& stop) {
  if (!download_if_changed(url, destination, {}, stop))
    fail("cannot download {}: the server sent nothing", url);
}

std::string download_text(const std::string& url, std::uint64_t most_bytes, const std::stop_token& stop) {
  const Descriptor file(memfd_create("download", MFD_CLOEXEC));
  Transfer(url, file, {}, stop, most_bytes).run(0);
  lseek(file.get(), 0, SEEK_SET);
  return read_all(file);
}

std::optional<Validators> download_if_changed(const std::string& url, const Path& destination,
                                              const Validators& known, const std::stop_token& stop) {
  const Descriptor file = open_file(destination, O_WRONLY | O_CREAT | O_EXCL);
  Transfer transfer(url, file, {}, stop);
  transfer.ask("If-None-Match", known.etag);
  transfer.ask("If-Modified-Since", known.last_modified);
  if (transfer.run(0) != http_not_modified) {
    return Validators{transfer.header("ETag"), transfer.header("Last-Modified")};
  }
  remove(destination);
  return std::nullopt;
}

void download_rest(const std::string& url, const Descriptor& file, const OnProgress& progress,
                   const std::stop_token& stop) {
  Transfer(url, file, progress, stop).run(size_of(file));
}

}  // namespace sheaf
