#include "client/typed_commands.h"

namespace sheaf::client {
namespace {

/// What a command gave, for the chat. Most give nothing, and then the line says only that it worked.
std::string in_prose(const Dict& answer) {
  if (answer.empty()) return "Done.";
  if (answer.contains("text")) return to_display(entry(answer, "text"));
  std::string lines;
  for (const auto& [name, value] : answer)
    lines += fmt::format("{}{}: {}", lines.empty() ? "" : "\n", name, to_display(value));
  return lines;
}

}  // namespace

TypedCommands::TypedCommands(Loop& loop, Player& player)
    : vocabulary_(player, [this, &loop](Seconds delay, std::function<void()> then) {
        waits_.remove_if([](const Alarm& alarm) { return !alarm.is_set(); });
        waits_.emplace_back(loop).after(delay, std::move(then));
      }) {}

void TypedCommands::obey(const std::string& line, const std::function<void(Result<std::string>)>& answer) {
  vocabulary_.run(line, [answer](const Result<Dict>& result) { answer(result.map(in_prose)); });
}

}  // namespace sheaf::client
