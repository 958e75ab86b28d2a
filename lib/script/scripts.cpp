#include "script/scripts.h"

#include "script/replies.h"
#include "world/limits.h"

namespace sheaf {

ModuleRunner::ModuleRunner(Loop& loop, Nursery& nursery, Dict sources,
                           std::function<void(const std::string&)> printed)
    : loop_(loop),
      nursery_(nursery),
      sources_(std::move(sources)),
      printed_(std::move(printed)),
      alarm_(loop) {}

void ModuleRunner::run(const ScriptCall& call, Finished finished) {
  calls_.emplace_back(Dict{{"call", to_value(call)}, {"cpu", limits::handler_cpu.count()}},
                      std::move(finished));
  if (calls_.size() == 1) run_next();
}

void ModuleRunner::run_next() {
  if (worker_ && !worker_->is_spent()) {
    return worker_->ask(calls_.front().first, limits::handler_time, [this](const Result<std::string>& bytes) {
      if (tries_again(bytes)) return run_next();
      const Reply reply = read_reply(bytes);
      if (!reply.printed.empty()) printed_(reply.printed);
      if (reply.spent) worker_.reset();
      if (!reply.error.empty()) return finish(failure(reply.error));
      finish(attempt([&] { return from_value<ScriptOutcome>(reply.result); }));
    });
  }
  const auto started = attempt([this] { worker_ = std::make_unique<Worker>(loop_, nursery_); });
  if (!started) return alarm_.after(Seconds(0), [this, started] { finish(failure(started.error())); });
  worker_->ask({{"load", sources_}}, limits::module_load_time, [this](const Result<std::string>& bytes) {
    if (tries_again(bytes)) return run_next();
    const Reply reply = read_reply(bytes);
    if (!reply.printed.empty()) printed_(reply.printed);
    if (reply.error.empty()) return run_next();
    worker_.reset();
    finish(failure(reply.error));
  });
}

bool ModuleRunner::tries_again(const Result<std::string>& reply) {
  // A handler changes nothing by itself, so one whose worker was killed from outside can simply run again.
  return !reply && worker_->has_died() && !std::exchange(retried_, true);
}

void ModuleRunner::finish(Result<ScriptOutcome> outcome) {
  retried_ = false;
  const Finished finished = std::move(calls_.front().second);
  calls_.pop_front();
  if (!calls_.empty()) run_next();
  finished(std::move(outcome));
}

Module describe_module(const Dict& sources) {
  if (sources.empty()) return {};
  const Reply reply = read_reply(at_place("server.py", [&] {
    return ask_once(Nursery::Purpose::modules, {{"load", sources}}, limits::module_load_time);
  }));
  if (!reply.error.empty()) fail("{}", reply.error);
  return from_value<Module>(reply.result);
}

}  // namespace sheaf
