#include "cli/jabber_server.h"

#include "system/places.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::string_view configuration = R"(-- `sheaf up` writes this file each time that it starts.
run_as_root = true
data_path = {data}
certificates = {data}
log = {{ {{ levels = {{ min = "warn" }}, to = "console", timestamps = "%F %T" }} }}

interfaces = {{ {interface} }}
c2s_ports = {{ {xmpp_port} }}
component_interfaces = {{ {interface} }}
component_ports = {{ {component_port} }}
-- Nagle's algorithm would add 40 ms to each hop.
network_settings = {{ nagle = false }}
gc = {{ mode = "generational", minor_threshold = 20, major_threshold = 50 }}

s2s_ports = {{ {servers_port} }}
s2s_secure_auth = true

modules_enabled = {{
  "disco", "ping", "roster", "saslauth", "tls", "blocklist",
  -- For phones and several devices.
  "smacks", "csi_simple", "cloud_notify", "carbons", "mam", "pep", "private", "bookmarks", "vcard4", "vcard_legacy"
}}
modules_disabled = {{ {disabled} }}
smacks_hibernation_time = 3600
smacks_max_queue_size = 2000
archive_expires_after = "30d"
-- A push only wakes the phone, which then fetches the message.
push_notification_with_body = false
push_notification_with_sender = false
authentication = "internal_hashed"
c2s_require_encryption = true
ssl = {{ certificate = {certificate}, key = {key} }}
component_conflict_resolve = "kick_old"

-- Sign-up. Nobody can remove an account, since its avatars would pass to whoever took its name.
plugin_paths = {{ {plugins} }}
allowlist_registration_only = {local_sign_up}
registration_throttle_max = 10
registration_throttle_period = 3600
reserved_accounts = {{ {admin} }}
longest_account = {longest_account}

-- The admin's own settings, which go before those above.
Include "*.own.lua"

VirtualHost {domain}
  modules_enabled = {{ {sign_up} }}

Component {shard}
  component_secret = {secret}

Component {text}
  component_secret = {secret}
  disco_hidden = true
  modules_disabled = {{ "s2s" }}

Component {host}
  component_secret = {secret}
  disco_hidden = true
  modules_disabled = {{ "s2s" }}

Component {rooms} "muc"
  name = "Ages"
  admins = {{ {host} }}
  modules_enabled = {{ "firewall", "muc_mam" }}
  firewall_scripts = {{ {firewall} }}
  -- It would show which avatars in a room are one account's.
  muc_occupant_id = false
  restrict_room_creation = true
  muc_room_cache_size = 1000000
  muc_tombstones = false
  muc_room_default_public = false
  muc_room_default_members_only = true
  muc_room_default_public_jids = false
)";

std::string lua_string(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    literal +=
        byte < ' ' || byte == '"' || byte == '\\' ? fmt::format("\\{:03}", byte) : std::string(1, letter);
  }
  return literal + '"';
}

Path configuration_file(const ShardFolder& folder) {
  return folder.jabber() / "prosody.cfg.lua";
}

}  // namespace

Path find_jabber_server() {
  // Without its firewall Prosody would start all the same, with rooms that give away accounts.
  if (!exists(Path("/usr/lib/prosody/modules/mod_firewall")))
    fail("Prosody's firewall is missing: install the package prosody-modules");
  return find_program("prosody", "prosody");
}

Launch prepare_jabber_server(const ShardFolder& folder) {
  const Path data = folder.jabber() / "data";
  create_directories(data);
  const Settings& settings = folder.settings;
  const bool federates = settings.federation != Federation::off;
  write_file(
      configuration_file(folder),
      fmt::format(
          configuration, fmt::arg("data", lua_string(data.string())),
          fmt::arg("interface", lua_string(loopback)), fmt::arg("xmpp_port", settings.port(Port::xmpp)),
          fmt::arg("component_port", settings.port(Port::components)),
          fmt::arg("servers_port", federates ? std::to_string(settings.port(Port::servers)) : ""),
          fmt::arg("disabled", federates ? "" : lua_string("s2s")),
          fmt::arg("firewall", lua_string((share_folder() / "jabber/rooms.pfw").string())),
          fmt::arg("plugins", lua_string((share_folder() / "jabber").string())),
          fmt::arg("sign_up", settings.sign_up == SignUp::closed ? "" : lua_string("sign_up")),
          fmt::arg("local_sign_up", settings.sign_up != SignUp::open),
          fmt::arg("admin", lua_string(admin_account)), fmt::arg("longest_account", limits::name_characters),
          fmt::arg("certificate", lua_string(folder.certificate().string())),
          fmt::arg("key", lua_string(folder.private_key().string())),
          fmt::arg("domain", lua_string(settings.domain)),
          fmt::arg("shard", lua_string(folder.jid_of("shard").text)),
          fmt::arg("text", lua_string(folder.jid_of(text_component).text)),
          fmt::arg("host", lua_string(folder.jid_of(first_host).text)),
          fmt::arg("rooms", lua_string(folder.jid_of("rooms").text)),
          fmt::arg("secret", lua_string(folder.keys.components))),
      Readers::owner);
  if (const Path marker = folder.jabber() / "has-admin"; !exists(marker)) {
    add_account(folder, admin_account, folder.keys.admin);
    write_file(marker, "");
  }
  return {{find_jabber_server(), "--config", configuration_file(folder), "-F"}, folder.jabber()};
}

bool add_account(const ShardFolder& folder, const std::string& name, const std::string& password) {
  if (password.empty()) fail("the password is empty");
  if (password != one_line(password)) fail("a password cannot hold control characters or line breaks");
  // The password goes on standard input, since other users can read a command line.
  const Finished added =
      run_to_end({{find_program("prosodyctl", "prosody"), "--config", configuration_file(folder), "adduser",
                   name + "@" + folder.settings.domain},
                  folder.jabber()},
                 fmt::format("{0}\n{0}\n", password));
  if (added.status == 0) return true;
  if (added.output.find("already exists") != std::string::npos) return false;
  const std::string_view said = trimmed(added.output);
  fail("Prosody would not make the account: {}", said.substr(said.rfind('\n') + 1));
}

}  // namespace sheaf
