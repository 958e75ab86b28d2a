#include "cli/admin_link.h"

namespace sheaf {

AdminLink::AdminLink(const ShardFolder& folder)
    : shard_(folder.jid_of("shard")),
      exchange_([this](const Stanza& stanza) { connection_.send(stanza); }),
      expiry_(loop_),
      connection_(loop_, folder.address(), {.name = admin_account, .password = folder.keys.admin},
                  {[this] { login_.emplace(); }, [this](const Stanza& stanza) { exchange_.receive(stanza); },
                   [this](const Refusal& why) {
                     login_ = failure(why.cause);
                     exchange_.abandon(why.cause);
                   }}) {
  expiry_.every(Seconds(1), [this] { exchange_.expire(Loop::now()); });
  loop_.run_until([this] { return login_.has_value(); });
  or_fail(*login_);
}

void check_running(const ShardFolder& folder) {
  if (!folder.is_running())
    fail("the shard in {} is not running: `sheaf up` starts it", folder.root.string());
}

}  // namespace sheaf
