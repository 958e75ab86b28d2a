#pragma once

#include <set>

#include "tests/support/folders.h"
#include "tests/support/sample_ages.h"
#include "tests/support/talker.h"

namespace sheaf {

/// Ten free ports, which no other holder of a PortBlock has.
class PortBlock {
 public:
  PortBlock();
  std::uint16_t base() const { return base_; }

 private:
  std::uint16_t base_ = 0;
  Descriptor claim_;
};

/// A real shard in a temporary folder, run and driven through the `sheaf` command.
class PrivateShard {
 public:
  static inline const std::string password = "pâss word";

  /// It is not started yet.
  explicit PrivateShard(const std::string& folder_name = "shard") : dir_(scratch_ / folder_name) {}
  PrivateShard(const PrivateShard&) = delete;
  PrivateShard& operator=(const PrivateShard&) = delete;
  ~PrivateShard();

  /// For each command from now on.
  std::vector<std::string> environment;

  const TemporaryFolder& scratch() const { return scratch_; }
  const Path& dir() const { return dir_; }
  std::uint16_t port() const { return ports_.base(); }
  /// Of `up`, or of a role.
  std::string log(const std::string& name) const;

  /// Returns once players can link.
  void start(const std::vector<std::string>& flags = {});
  /// Gives the exit status of `up`.
  int stop(int signal = SIGTERM);
  /// Throws an Error unless players can link.
  Value status() const { return json({"status"}); }
  void await_health() const;
  pid_t pid_of(const std::string& role) const;

  /// The `sheaf` command, with this shard's cache and the password.
  Launch command(std::vector<std::string> words) const;
  /// Adds `--dir`.
  Finished run(std::vector<std::string> words) const;
  /// Adds `--dir` and `--json`, and throws an Error if it fails.
  Value json(std::vector<std::string> words) const;

  void add_account(const std::string& name);
  /// Gives the plugin's path.
  Path pack(const SampleAge& age) const;
  void install(const SampleAge& age) const;
  /// A bot of that account, which is made if need be, once it is in its office.
  Talker bot(const std::string& account, const std::vector<std::string>& flags = {});
  Talker bot_in(const SampleAge& age, const std::string& account, const std::vector<std::string>& flags = {});
  /// A bot that the host has invited to where it is.
  Talker guest_of(Talker& host, const std::string& host_name, const std::string& account,
                  const std::vector<std::string>& flags = {});
  /// A slixmpp client of that account. jabber_friend.py has its commands.
  Talker jabber_friend(const std::string& account);
  /// One of this folder's Python programs.
  Talker script(const std::string& name, const std::vector<std::string>& arguments) const;
  /// Before it starts.
  void write_settings(const std::string& toml) const;

 private:
  TemporaryFolder scratch_;
  PortBlock ports_;
  Path dir_;
  std::optional<Process> up_;
  std::set<std::string> accounts_;
};

/// The processes whose command line names the folder.
std::vector<pid_t> processes_in(const Path& folder);
/// A process's children, theirs, and so on.
std::vector<pid_t> descendants_of(pid_t pid);

}  // namespace sheaf
