#include "tests/support/private_shard.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <random>

#include "system/places.h"
#include "system/sockets.h"
#include "world/error.h"

namespace sheaf {
namespace {

std::string output_of(const Finished& finished) {
  if (finished.status != 0) fail("{}", finished.output);
  return finished.output;
}

std::vector<pid_t> processes_whose(const char* file, const std::string& holds) {
  std::vector<pid_t> found;
  for (const Path& process : std::filesystem::directory_iterator("/proc")) {
    const std::string name = process.filename();
    if (std::isdigit(name[0]) == 0) continue;
    const std::string text = attempt([&] { return read_file(process / file); }).value_or("");
    if (text.find(holds) != std::string::npos) found.push_back(std::stoi(name));
  }
  return found;
}

}  // namespace

PortBlock::PortBlock() {
  // Below the ports that the system hands out by itself.
  for (std::random_device random; !claim_;) {
    base_ = 20000 + random() % 1200 * 10;
    Descriptor claim(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un name{AF_UNIX};
    fmt::format_to(name.sun_path + 1, "sheaf-ports-{}", base_);
    bool free = bind(claim.get(), reinterpret_cast<const sockaddr*>(&name), sizeof name) == 0;
    for (int port = base_; port < base_ + 10; ++port) {
      const Endpoint local = endpoint_of("127.0.0.1", port);
      free = free && is_free(Transport::tcp, local) && is_free(Transport::udp, local);
    }
    if (free) claim_ = std::move(claim);
  }
}

PrivateShard::~PrivateShard() {
  if (up_) up_->stop(Seconds(60));
}

std::string PrivateShard::log(const std::string& name) const {
  return attempt(
             [&] { return read_file(name == "up" ? scratch_ / "up.log" : dir_ / "logs" / (name + ".log")); })
      .value_or("");
}

void PrivateShard::write_settings(const std::string& toml) const {
  create_directories(dir_);
  write_file(dir_ / "shard.toml", toml);
}

void PrivateShard::start(const std::vector<std::string>& flags) {
  const Descriptor output = open_file(scratch_ / "up.log", O_WRONLY | O_CREAT | O_TRUNC);
  Launch launch = command({"up", "--dir", dir_, "--base-port", std::to_string(port())});
  launch.command.insert(launch.command.end(), flags.begin(), flags.end());
  launch.output = launch.errors = output.get();
  up_.emplace(launch);
  wait_until(
      "the shard is ready",
      [this] {
        if (up_->wait()) fail("{}", log("up"));
        return log("up").find("is ready") != std::string::npos;
      },
      Seconds(150));
}

int PrivateShard::stop(int signal) {
  up_->signal(signal);
  if (!up_->wait(Seconds(60))) fail("the shard did not stop");
  return std::exchange(up_, std::nullopt)->status();
}

void PrivateShard::await_health() const {
  wait_until("players can link", [this] { return run({"status"}).status == 0; });
}

pid_t PrivateShard::pid_of(const std::string& role) const {
  for (const Value facts = status(); const Value& process : facts["processes"].list()) {
    if (process["role"] == role) return static_cast<pid_t>(process["pid"].integer());
  }
  fail("no process has the role {}", role);
}

Launch PrivateShard::command(std::vector<std::string> words) const {
  words.insert(words.begin(), sibling_program("sheaf"));
  Launch launch{
      .command = std::move(words),
      .environment = {"SHEAF_PASSWORD=" + password, "XDG_CACHE_HOME=" + (scratch_ / "cache").string(),
                      "XDG_DATA_HOME=" + (scratch_ / "data").string(),
                      "XDG_CONFIG_HOME=" + (scratch_ / "config").string()}};
  launch.environment.insert(launch.environment.end(), environment.begin(), environment.end());
  return launch;
}

Finished PrivateShard::run(std::vector<std::string> words) const {
  words.insert(words.end(), {"--dir", dir_});
  return run_to_end(command(std::move(words)));
}

Value PrivateShard::json(std::vector<std::string> words) const {
  words.emplace_back("--json");
  return parse_json(output_of(run(std::move(words))));
}

void PrivateShard::add_account(const std::string& name) {
  if (accounts_.insert(name).second) output_of(run({"account", "add", name}));
}

Path PrivateShard::pack(const SampleAge& age) const {
  output_of(run_to_end(command({"age", "pack", age.write(scratch_ / "ages"), "--out", scratch_ / "packed"})));
  return scratch_ / "packed" / (age.name + ".plugin.zip");
}

void PrivateShard::install(const SampleAge& age) const {
  json({"admin", "install", pack(age)});
}

Talker PrivateShard::bot(const std::string& account, const std::vector<std::string>& flags) {
  add_account(account);
  Launch launch = command({"bot", account, "--dir", dir_});
  launch.command.insert(launch.command.end(), flags.begin(), flags.end());
  Talker bot(launch);
  bot.does("look");
  return bot;
}

Talker PrivateShard::bot_in(const SampleAge& age, const std::string& account,
                            const std::vector<std::string>& flags) {
  Talker player = bot(account, flags);
  player.does("link " + age.uri());
  return player;
}

Talker PrivateShard::guest_of(Talker& host, const std::string& host_name, const std::string& account,
                              const std::vector<std::string>& flags) {
  Talker guest = bot(account, flags);
  host.does("invite " + account);
  guest.does("visit " + host_name);
  return guest;
}

Talker PrivateShard::jabber_friend(const std::string& account) {
  add_account(account);
  const Value facts = status();
  Talker client = script("jabber_friend.py", {account + "@" + facts["domain"].text(), std::to_string(port()),
                                              facts["ca_file"].text()});
  client.does("roster");
  return client;
}

Talker PrivateShard::script(const std::string& name, const std::vector<std::string>& arguments) const {
  Launch launch = command({});
  launch.command = {"/usr/bin/python3", Path(SHEAF_SOURCE) / "tests/support" / name};
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  return Talker(launch);
}

std::vector<pid_t> processes_in(const Path& folder) {
  return processes_whose("cmdline", folder);
}

std::vector<pid_t> descendants_of(pid_t pid) {
  std::vector<pid_t> found;
  for (const pid_t child : processes_whose("status", fmt::format("\nPPid:\t{}\n", pid))) {
    found.push_back(child);
    std::ranges::copy(descendants_of(child), std::back_inserter(found));
  }
  return found;
}

}  // namespace sheaf
