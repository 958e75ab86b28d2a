#include "client/scripting/script_thread.h"

#include "script/client_scripts.h"
#include "script/replies.h"
#include "world/text.h"

namespace sheaf::client {

ScriptThread::ScriptThread(std::function<void(const std::string&)> failed)
    : failed_(std::move(failed)), thread_([this] {
        loop_.run_until([this] { return ending_; });
        worker_.reset();
        nursery_.reset();
      }) {}

ScriptThread::~ScriptThread() {
  loop_.post([this] { ending_ = true; });
}

void ScriptThread::ask(Ask ask, Read read) {
  busy_ = true;
  loop_.post([this, run = run_, ask = std::move(ask), read = std::move(read)] { send(run, ask, read); });
}

void ScriptThread::stop() {
  ++run_;
  busy_ = false;
  loop_.post([this] {
    worker_.reset();
    printed_ = 0;
  });
}

void ScriptThread::poll() {
  std::unique_lock lock(mutex_);
  const auto answer = std::exchange(answer_, std::nullopt);
  lock.unlock();
  if (!answer || answer->first != run_) return;
  busy_ = false;
  const Result<void> done = attempt([&] { or_fail(answer->second)(); });
  if (done) return;
  stop();
  failed_(one_line(std::string_view(done.error()).substr(0, 300)));
}

void ScriptThread::send(std::uint64_t run, const Ask& ask, const Read& read) {
  const Result<void> sent = attempt([&] {
    const Dict request = ask();
    if (!nursery_) nursery_.emplace(Nursery::Purpose::clients);
    if (!worker_) worker_ = std::make_unique<Worker>(loop_, *nursery_);
    worker_->ask(request, limits::client_turn_time, [this, run, read](const Result<std::string>& bytes) {
      hand_back(run, attempt([&] { return read_answer(bytes, read); }));
    });
  });
  if (!sent) hand_back(run, failure(sent.error()));
}

ScriptThread::Deed ScriptThread::read_answer(const Result<std::string>& bytes, const Read& read) {
  if (!bytes && worker_->has_died()) fail("{}, or ran far past its budget of CPU time", bytes.error());
  const Reply reply = read_reply(bytes);
  std::string printed = reply.printed + (reply.error.empty() ? "" : reply.error + '\n');
  printed.resize(std::min(printed.size(), limits::client_printed_bytes - printed_));
  printed_ += printed.size();
  std::ignore = std::fputs(clean_text(printed).c_str(), stderr);
  if (!reply.error.empty()) throw Error(reply.error);
  return read(reply.result);
}

void ScriptThread::hand_back(std::uint64_t run, Result<Deed> deed) {
  const std::scoped_lock lock(mutex_);
  answer_.emplace(run, std::move(deed));
}

}  // namespace sheaf::client
