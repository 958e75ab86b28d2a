#pragma once

#include <optional>

#include "folder/shard_folder.h"

namespace sheaf {

/// A login to a running shard as its admin. Each call waits, and throws an Error if it is refused.
class AdminLink {
 public:
  explicit AdminLink(const ShardFolder& folder);

  template <class Request>
  typename Request::Answer ask(const Request& request) {
    std::optional<Answer<typename Request::Answer>> answer;
    exchange_.ask({}, shard_, request, [&](auto given) { answer = std::move(given); });
    loop_.run_until([&] { return answer.has_value(); });
    if (!*answer) fail("the shard: {}", answer->error().cause);
    return std::move(**answer);
  }

 private:
  Jid shard_;
  Loop loop_;
  Exchange exchange_;
  Alarm expiry_;
  std::optional<Result<void>> login_;
  Connection connection_;
};

/// Throws an Error unless `sheaf up` is running in the folder.
void check_running(const ShardFolder& folder);

}  // namespace sheaf
