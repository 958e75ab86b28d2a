#include "cli/up.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include "cli/admin_link.h"
#include "cli/installing.h"
#include "cli/jabber_server.h"
#include "cli/refreshing.h"
#include "cli/supervisor.h"
#include "cli/vault_server.h"
#include "protocol/host_messages.h"
#include "system/log.h"
#include "system/places.h"
#include "system/sockets.h"

namespace sheaf {
namespace {

/// MariaDB may have a crash to recover from.
constexpr Seconds start_patience{120};
constexpr Seconds leftover_patience{10};

std::optional<std::uint16_t> port_in_use(const Settings& settings) {
  for (const Port which :
       {Port::xmpp, Port::components, Port::http, Port::vault, Port::movement, Port::servers}) {
    if (which == Port::servers && settings.federation == Federation::off) continue;
    const Transport transport = which == Port::movement ? Transport::udp : Transport::tcp;
    if (!is_free(transport, endpoint_of(loopback, settings.port(which)))) return settings.port(which);
  }
  return std::nullopt;
}

/// Refuses to make a shard among someone's other files.
void check_is_for_shard(const ShardPaths& paths) {
  if (!exists(paths.root)) return;
  if (!is_directory(paths.root)) fail("{} is not a folder", paths.root.string());
  if (exists(paths.toml()) || exists(paths.lock("up")) || exists(paths.secrets())) return;
  for (const Path& taken :
       {paths.jabber(), paths.vault(), paths.packages(), paths.certificate(), paths.private_key()}) {
    if (exists(taken)) fail("{} is in the way of a new shard: choose another --dir", taken.string());
  }
}

class Up {
 public:
  explicit Up(const Path& folder) : paths_{std::filesystem::absolute(folder).lexically_normal()} {
    loop_.on_signals({SIGTERM, SIGINT, SIGHUP}, [this](int /*signal*/) { stopping_ = true; });
  }

  void run(const SettingFlags& flags) {
    find_jabber_server();
    find_vault_server();
    check_is_for_shard(paths_);
    create_directories(paths_.run());
    const std::optional<Lock> lock = Lock::take(paths_.lock("up"));
    if (!lock) fail("the shard in {} is running already", paths_.root.string());
    const Settings settings = choose_settings(paths_, flags);
    claim_ports(settings);
    found_shard(paths_, settings);

    const Path unstopped = paths_.run() / "unstopped";
    write_file(unstopped, "");
    const Result<void> served = attempt([this] { serve(ShardFolder(paths_.root)); });
    std::filesystem::remove(unstopped);
    or_fail(served);
    log("the shard has stopped");
  }

 private:
  void claim_ports(const Settings& settings) {
    // The parts of an `up` that was killed stop by themselves, and may still be doing so.
    const Instant give_up =
        Loop::now() + (exists(paths_.run() / "unstopped") ? leftover_patience : Seconds(0));
    while (const auto port = port_in_use(settings)) {
      if (Loop::now() >= give_up || pause())
        fail("port {} is in use: choose other ports with --base-port", *port);
    }
  }

  /// True if it has been asked to stop.
  bool pause(Seconds length = Seconds(0.01)) {
    return loop_.run_until([this] { return stopping_; }, length);
  }

  /// False if it was asked to stop first.
  bool wait_for(Supervisor& supervisor, const std::function<void()>& check) {
    const Instant give_up = Loop::now() + start_patience;
    for (Result<void> passed = attempt(check); !passed; passed = attempt(check)) {
      if (pause()) return false;
      supervisor.check_alive();
      if (Loop::now() > give_up) fail("the shard did not start: {}", passed.error());
    }
    return true;
  }

  void serve(const ShardFolder& folder) {
    Supervisor supervisor(folder);
    supervisor.start("jabber", prepare_jabber_server(folder));
    supervisor.start("vault", prepare_vault_server(folder));
    {
      Vault vault(folder.vault_address());
      if (!wait_for(supervisor, [&] { vault.check_up(); })) return;
      vault.migrate(share_folder() / "schema");
      install_shipped_ages(folder, vault);
    }
    supervisor.start("shard", {{sibling_program("sheaf-shard"), folder.root}});
    supervisor.start("text", {{sibling_program("sheaf-text"), folder.root}});
    std::optional<AdminLink> admin;
    if (!wait_for(supervisor, [&] { admin.emplace(folder); })) return;
    if (!wait_for(supervisor, [&] { admin->ask(CheckHealth{}); })) return;
    admin.reset();
    log("the shard in {} is ready on {}:{}", folder.root.string(), folder.settings.domain,
        folder.settings.port(Port::xmpp));
    watch(folder, supervisor);
  }

  void watch(const ShardFolder& folder, Supervisor& supervisor) {
    Dict seen;
    Instant refresh_at = Loop::now() + folder.settings.follow_every;
    while (!pause(Seconds(0.2))) {
      const Instant now = Loop::now();
      supervisor.revive(now);
      // A file is taken once it has stopped changing.
      if (Dict dropped = dropped_files(folder); dropped != seen) {
        seen = std::move(dropped);
        refresh_at = now + Seconds(0.5);
      }
      if (now < refresh_at) continue;
      const Launch refresh{{sibling_program("sheaf"), "admin", "refresh", "--dir", folder.root}};
      if (attempt([&] { return supervisor.run_errand("ages", refresh); }).value_or(true))
        refresh_at = now + folder.settings.follow_every;
    }
  }

  ShardPaths paths_;
  Loop loop_;
  bool stopping_ = false;
};

}  // namespace

void run_shard(const Path& folder, const SettingFlags& flags) {
  umask(S_IRWXG | S_IRWXO);
  // Each player is a socket of Prosody's, and the usual soft limit is 1,024.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  Up(folder).run(flags);
}

}  // namespace sheaf
