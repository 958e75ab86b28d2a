#include "folder/shard_folder.h"

#include "system/processes.h"
#include "world/fields.h"

namespace sheaf {

ShardFolder::ShardFolder(const Path& folder)
    : ShardPaths{std::filesystem::absolute(folder).lexically_normal()} {
  if (!std::filesystem::exists(settings_in_force())) {
    fail("there is no shard in {}: `sheaf up` makes one", root.string());
  }
  const auto read = [](const Path& file, auto& into) {
    const std::string json = read_file(file);
    at_place(file.string(), [&] { into = read_json<std::remove_cvref_t<decltype(into)>>(json); });
  };
  read(settings_in_force(), settings);
  read(secrets(), keys);
}

bool ShardFolder::is_running() const {
  return Lock::holder(lock("up")).has_value();
}

Address ShardFolder::address(Port port) const {
  return {settings.domain, loopback, settings.port(port), certificate()};
}

Connection::Credentials ShardFolder::component(const std::string& name) const {
  return {Connection::Credentials::Kind::component, jid_of(name).text, keys.components};
}

VaultAddress ShardFolder::vault_address() const {
  return {loopback, settings.port(Port::vault), "sheaf", keys.vault, "sheaf"};
}

Jid ShardFolder::in_words(const Jid& account) const {
  // In hex, since the part before an @ can hold neither another nor a mix of directions.
  std::string local;
  for (const unsigned char byte : account.bare().text) local += fmt::format("{:02x}", byte);
  return {local + "@" + jid_of(text_component).text};
}

Jid ShardFolder::account_of(const Jid& jid) const {
  const std::string local = jid.local();
  if (local.empty() || jid.domain() == jid_of("shard").text || jid.domain() == jid_of("rooms").text)
    return {};
  if (jid.domain() != jid_of(text_component).text) return jid.bare();
  Jid account;
  for (std::size_t at = 0; at < local.size(); at += 2)
    account.text += static_cast<char>(std::strtol(local.substr(at, 2).c_str(), nullptr, 16));
  return account;
}

bool ShardFolder::may_play(const Jid& account) const {
  return !account.empty() && account.text.size() <= limits::address_bytes &&
         (account.domain() == settings.domain || settings.federation == Federation::play);
}

std::string ShardFolder::http_url() const {
  return fmt::format("http://{}:{}", loopback, settings.port(Port::http));
}

}  // namespace sheaf
