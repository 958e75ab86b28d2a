#include "script/workers.h"

#include <sys/socket.h>

#include <array>

#include "script/client_scripts.h"
#include "script/frames.h"
#include "system/places.h"
#include "world/limits.h"

namespace sheaf {
namespace {

constexpr Seconds start_patience{20};

std::pair<Descriptor, Descriptor> socket_pair(int type) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) != 0) fail_with_errno("cannot make a socket");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool pass(const Descriptor& socket, const Descriptor& passed) {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
  cmsghdr* header = CMSG_FIRSTHDR(&message);
  *header = {.cmsg_len = CMSG_LEN(sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  const int number = passed.get();
  std::memcpy(CMSG_DATA(header), &number, sizeof number);
  return sendmsg(socket.get(), &message, MSG_NOSIGNAL | MSG_DONTWAIT) == 1;
}

std::size_t longest_reply_for(Nursery::Purpose purpose) {
  if (purpose == Nursery::Purpose::scenes) return limits::package_bytes;
  return purpose == Nursery::Purpose::clients ? limits::client_reply_bytes : 8 * limits::state_bytes;
}

}  // namespace

Nursery::Nursery(Purpose purpose) : purpose_(purpose) {
  start();
}

Nursery::~Nursery() {
  process_->stop(Seconds(1));
}

void Nursery::start() {
  if (process_) process_->stop(Seconds(0));
  auto [ours, theirs] = socket_pair(SOCK_SEQPACKET);
  constexpr std::array purposes{"modules", "scenes", "clients"};
  process_.emplace(
      Launch{.command = {sibling_program("sheaf-worker"), purposes.at(static_cast<std::size_t>(purpose_))},
             .folder = "/",
             .clean = true,
             .input = theirs.get(),
             .errors = STDERR_FILENO,
             .orphan_signal = SIGKILL});
  socket_ = std::move(ours);
}

Descriptor Nursery::spawn() {
  auto [ours, theirs] = socket_pair(SOCK_STREAM);
  if (!pass(socket_, theirs)) {
    start();
    pass(socket_, theirs);
  }
  return std::move(ours);
}

Worker::Worker(Loop& loop, Nursery& nursery)
    : longest_reply_(longest_reply_for(nursery.purpose())), alarm_(loop) {
  const auto closed = [this](const std::string& /*cause*/) {
    died_ = true;
    give_up(process_ ? "the script crashed its worker" : "the script sandbox cannot be set up");
  };
  stream_.emplace(loop, nursery.spawn(), Stream::Events{{}, [this](auto bytes) { receive(bytes); }, closed});
  alarm_.after(start_patience, [this] { give_up("the script sandbox did not start"); });
}

Worker::~Worker() {
  if (process_) process_->signal(SIGKILL);
}

void Worker::ask(const Dict& request, Seconds patience, Replied replied) {
  request_ = to_frame(to_json(request));
  patience_ = patience;
  replied_ = std::move(replied);
  if (is_spent()) return give_up("the script crashed its worker");
  if (process_) send_request();
}

void Worker::send_request() {
  stream_->send(std::exchange(request_, {}));
  alarm_.after(patience_,
               [this] { give_up(fmt::format("the script ran for more than {:g} s", patience_.count())); });
}

void Worker::receive(std::string_view bytes) {
  buffer_ += bytes;
  auto frame = attempt([this] { return take_frame(buffer_, longest_reply_); });
  if (!frame) return give_up(frame.error());
  if (!*frame) return;
  alarm_.cancel();
  if (!process_) {
    // A worker first says who it is, and gets nothing untrusted until it can be killed.
    process_ = Process::find(std::stoi(**frame));
    died_ = !process_;
    if (died_) return give_up("the script sandbox cannot be set up");
    if (replied_) send_request();
  } else if (!replied_ || !buffer_.empty()) {
    give_up("the script spoke out of turn");
  } else {
    std::exchange(replied_, nullptr)(std::move(**frame));
  }
}

void Worker::give_up(const std::string& cause) {
  alarm_.cancel();
  stream_.reset();
  if (process_) process_->signal(SIGKILL);
  if (replied_) std::exchange(replied_, nullptr)(failure(cause));
}

std::string ask_once(Nursery::Purpose purpose, const Dict& request, Seconds patience) {
  Loop loop;
  Nursery nursery(purpose);
  Worker worker(loop, nursery);
  std::optional<Result<std::string>> reply;
  worker.ask(request, patience, [&](Result<std::string> bytes) { reply = std::move(bytes); });
  loop.run_until([&] { return reply.has_value(); });
  return or_fail(std::move(*reply));
}

}  // namespace sheaf
