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

std::string ShardFolder::http_url() const {
  return fmt::format("http://{}:{}", loopback, settings.port(Port::http));
}

}  // namespace sheaf
