#include "client/typed_commands.h"

namespace sheaf::client {

TypedCommands::TypedCommands(Loop& loop, Player& player)
    : narrator_(player, [this, &loop](Seconds delay, std::function<void()> then) {
        waits_.remove_if([](const Alarm& alarm) { return !alarm.is_set(); });
        waits_.emplace_back(loop).after(delay, std::move(then));
      }) {
  narrator_.let_them_see();
}

}  // namespace sheaf::client
