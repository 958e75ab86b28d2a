#pragma once

#include <cstdint>
#include <string>

#include "package/store.h"
#include "vault/vault.h"
#include "world/limits.h"
#include "xmpp/connection.h"

namespace sheaf {

/// A shard listens on this address alone.
inline const std::string loopback = "127.0.0.1";
/// The Jabber account that `sheaf admin` logs in as.
inline const std::string admin_account = "sheaf-admin";
inline const std::string text_component = "text";
inline const std::string first_host = "host1";

/// Each is that many after the base port.
enum class Port : std::uint16_t { xmpp, components, http, vault, movement, servers };

/// What people on other Jabber servers may do.
enum class Federation { off, chat, play };
inline auto names_of(Federation /*unused*/) {
  return std::array{"off", "chat", "play"};
}

/// Who may make an account for themselves: those on the shard's own machine, anyone, or nobody.
enum class SignUp { local, open, closed };
inline auto names_of(SignUp /*unused*/) {
  return std::array{"local", "open", "closed"};
}

/// What shard.toml and the flags of `up` set.
struct Settings {
  std::string domain = "localhost";
  std::uint16_t base_port = 5222;
  Seconds unload_after{300};
  Seconds follow_every{600};
  double calendar_speed = 1;
  std::int64_t year_offset = 0;
  Federation federation = Federation::off;
  SignUp sign_up = SignUp::local;
  std::size_t public_players = limits::players_in_instance;

  Calendar calendar() const { return {calendar_speed, year_offset}; }
  std::uint16_t port(Port which) const { return base_port + static_cast<std::uint16_t>(which); }
  static void fields(auto& self, auto& field) {
    field("domain", self.domain);
    field("base_port", self.base_port);
    field("unload_after", self.unload_after);
    field("follow_every", self.follow_every);
    field("calendar_speed", self.calendar_speed);
    field("year_offset", self.year_offset);
    field("federation", self.federation);
    field("sign_up", self.sign_up);
    field("public_players", self.public_players);
  }
};

struct Secrets {
  std::string components;
  std::string vault;
  std::string admin;

  static void fields(auto& self, auto& field) {
    field("components", self.components);
    field("vault", self.vault);
    field("admin", self.admin);
  }
};

/// Where things are in a shard's folder.
struct ShardPaths {
  Path root;

  Path toml() const { return root / "shard.toml"; }
  Path secrets() const { return root / "secrets.json"; }
  Path certificate() const { return root / "certificate.pem"; }
  Path private_key() const { return root / "private-key.pem"; }
  Path jabber() const { return root / "jabber"; }
  Path vault() const { return root / "vault"; }
  Path ages() const { return root / "ages"; }
  Path packages() const { return root / "packages"; }
  Path journal(const std::string& host) const { return root / "journal" / host; }
  Path logs() const { return root / "logs"; }
  Path run() const { return root / "run"; }
  /// The settings that `up` last ran with. Editing shard.toml changes nothing until it runs again.
  Path settings_in_force() const { return run() / "settings.json"; }
  Path lock(const std::string& holder) const { return run() / (holder + ".lock"); }
};

/// A shard that `sheaf up` has made, and how to reach its parts.
struct ShardFolder : ShardPaths {
  /// Throws an Error if there is no shard there.
  explicit ShardFolder(const Path& folder);

  bool is_running() const;
  Address address(Port port = Port::xmpp) const;
  Connection::Credentials component(const std::string& name) const;
  VaultAddress vault_address() const;
  std::string http_url() const;
  /// `shard`, `rooms` or a host.
  Jid jid_of(const std::string& component) const { return {component + "." + settings.domain}; }
  Jid admin_jid() const { return {admin_account + "@" + settings.domain}; }
  /// Where Jabber clients reach an avatar or a group.
  Jid jid_at_shard(const std::string& address) const { return {address + "@" + jid_of("shard").text}; }
  Jid room_of(const InstanceEntry& instance) const { return {instance.room + "@" + jid_of("rooms").text}; }
  /// Where the text process plays for an account.
  Jid in_words(const Jid& account) const;
  /// The account that a JID stands for: its own, or the one that the text process is playing for.
  /// Empty for a server, or for another part of this shard.
  Jid account_of(const Jid& jid) const;
  bool may_play(const Jid& account) const;

  Settings settings;
  Secrets keys;
};

}  // namespace sheaf
