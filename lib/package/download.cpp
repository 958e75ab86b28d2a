#include "package/download.h"

#include <curl/curl.h>
#include <fcntl.h>

#include <array>
#include <memory>

#include "world/error.h"
#include "world/limits.h"

namespace sheaf {
namespace {

struct Transfer {
  Descriptor file;
  std::stop_token stop;
  std::size_t size = 0;
  std::string fault;
};

std::size_t store(char* bytes, std::size_t /*one*/, std::size_t count, void* context) {
  auto& transfer = *static_cast<Transfer*>(context);
  const auto stored = attempt([&] {
    transfer.size += count;
    if (transfer.size > limits::package_bytes) {
      fail("it is larger than the limit of {} MiB", limits::package_bytes / limits::mib);
    }
    write_all(transfer.file, {bytes, count});
  });
  if (!stored) transfer.fault = stored.error();
  return stored ? count : 0;
}

int check_stop(void* context, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
               curl_off_t /*unused*/) {
  return static_cast<Transfer*>(context)->stop.stop_requested() ? 1 : 0;
}

}  // namespace

void download(const std::string& url, const Path& destination, const std::stop_token& stop) {
  Transfer transfer{open_file(destination, O_WRONLY | O_CREAT | O_EXCL), stop};
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), &curl_easy_cleanup);
  CURL* curl = handle.get();
  std::array<char, CURL_ERROR_SIZE> cause{};
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 5L);
  curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  // A proxy cannot reach this machine's loopback.
  if (url.starts_with("http://127.0.0.1:")) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 15L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 30L);
  curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(limits::package_bytes));
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause.data());
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, &store);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, &check_stop);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
  if (curl_easy_perform(curl) != CURLE_OK) {
    fail("cannot download {}: {}", url, transfer.fault.empty() ? cause.data() : transfer.fault);
  }
}

}  // namespace sheaf
