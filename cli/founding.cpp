#include "cli/founding.h"

#include <regex>

#include "system/crypto.h"
#include "system/processes.h"
#include "system/toml_table.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr std::size_t secret_length = 32;

std::string read_domain(std::string_view typed) {
  std::string domain = folded(trimmed(typed));
  const std::regex labels(R"(([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)*[a-z]([a-z0-9-]*[a-z0-9])?)");
  if (domain.size() > 200 || !std::regex_match(domain, labels)) {
    fail("\"{}\" is not a domain: use ASCII letters, digits, hyphens and dots, as in example.org", typed);
  }
  return domain;
}

void read_toml(const Path& file, Settings& settings) {
  const TomlTable table(read_file(file), file);
  table.allow_only({"domain", "base_port", "unload_after", "follow_every", "calendar_speed", "year_offset",
                    "federation", "sign_up", "public_players"});
  if (const auto domain = table.text("domain")) {
    settings.domain = at_place(table.place("domain"), [&] { return read_domain(*domain); });
  }
  if (const auto port = table.integer("base_port", 1, highest_base_port)) settings.base_port = *port;
  if (const auto idle = table.integer("unload_after", 1, 1'000'000)) settings.unload_after = Seconds(*idle);
  if (const auto gap = table.integer("follow_every", 1, 1'000'000)) settings.follow_every = Seconds(*gap);
  settings.calendar_speed = table.number("calendar_speed", slowest_calendar, fastest_calendar).value_or(1);
  settings.year_offset = table.integer("year_offset", -largest_year_offset, largest_year_offset).value_or(0);
  if (const auto most = table.integer("public_players", 1, limits::players_in_instance))
    settings.public_players = *most;
  const auto federation =
      attempt([&] { return from_value<Federation>(folded(table.text("federation").value_or("off"))); });
  if (!federation) fail(R"({}: expected "off", "chat" or "play")", table.place("federation"));
  settings.federation = *federation;
  const auto sign_up =
      attempt([&] { return from_value<SignUp>(folded(table.text("sign_up").value_or("local"))); });
  if (!sign_up) fail(R"({}: expected "local", "open" or "closed")", table.place("sign_up"));
  settings.sign_up = *sign_up;
}

void write_toml(const Path& file, const Settings& settings) {
  write_file(file, fmt::format(R"(# Read each time that `sheaf up` starts.

# Accounts are NAME@domain, so this cannot change once the shard has run.
domain = "{}"
# The shard uses this port and the nine after it.
base_port = {}
# Seconds for which an empty instance stays loaded.
unload_after = {}
# Seconds between asking for the packages that were installed with --follow.
# follow_every = 600
# To try an age's dawn or new year without the wait, run the calendar this many times as fast.
# calendar_speed = 1
# Added to the number of each year.
# year_offset = 0
# How many players a public instance holds. Past that, another opens.
# public_players = 100
# What people on other Jabber servers may do: nothing ("off"), "chat" with players, or also "play" in words.
# federation = "off"
# Who may make an account for themselves: those on this machine ("local"), anyone ("open"), or nobody ("closed").
# sign_up = "local"
)",
                               settings.domain, settings.base_port, settings.unload_after.count()));
}

void make_certificate(const ShardPaths& paths, const std::string& domain) {
  const ScratchPath certificate(paths.root);
  const Finished made = run_to_end(
      {{find_program("openssl", "openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
        "ec_paramgen_curve:P-256", "-noenc", "-days", "7300", "-subj", "/O=Sheaf/CN=" + random_name(16),
        "-addext", fmt::format("subjectAltName=DNS:{0},DNS:*.{0},IP:{1}", domain, loopback), "-keyout",
        paths.private_key(), "-out", certificate.path()}});
  if (made.status != 0) fail("openssl could not make a certificate: {}", made.output);
  certificate.keep_as(paths.certificate());
}

}  // namespace

Settings choose_settings(const ShardPaths& paths, const SettingFlags& flags) {
  std::optional<std::string> founded_on;
  if (exists(paths.settings_in_force())) founded_on = ShardFolder(paths.root).settings.domain;
  Settings settings;
  settings.domain = founded_on.value_or(settings.domain);
  if (exists(paths.toml())) read_toml(paths.toml(), settings);
  if (flags.domain) settings.domain = read_domain(*flags.domain);
  settings.base_port = flags.base_port.value_or(settings.base_port);
  if (founded_on && *founded_on != settings.domain) {
    fail("this shard's accounts are on {}, so it cannot move to {}: use another --dir", *founded_on,
         settings.domain);
  }
  return settings;
}

void found_shard(const ShardPaths& paths, const Settings& settings) {
  create_directories(paths.logs());
  create_directories(paths.ages());
  if (!exists(paths.toml())) write_toml(paths.toml(), settings);
  if (!exists(paths.secrets())) {
    const Secrets secrets{random_name(secret_length), random_name(secret_length), random_name(secret_length)};
    write_file(paths.secrets(), write_json(secrets), Readers::owner);
  }
  if (!exists(paths.certificate())) make_certificate(paths, settings.domain);
  write_file(paths.settings_in_force(), write_json(settings));
}

}  // namespace sheaf
