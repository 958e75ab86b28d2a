#include "cli/vault_server.h"

#include <unistd.h>

namespace sheaf {
namespace {

/// The server and its installer must agree on these.
std::vector<std::string> command_for(const Path& program, const Path& data) {
  std::vector<std::string> command{program, "--no-defaults", "--datadir=" + data.string(),
                                   "--skip-name-resolve", "--innodb-log-file-size=16M"};
  // A server that starts deletes the temporary tables in this folder, whichever server they belong to.
  command.emplace_back("--tmpdir=/proc/self/cwd");
  if (geteuid() == 0) command.emplace_back("--user=root");
  return command;
}

void install(const ShardFolder& folder) {
  const ScratchPath data(folder.root);
  create_directory(data.path());
  // The installer is a shell script that splits a path at its spaces.
  Launch launch{command_for(find_program("mariadb-install-db", "mariadb-server-core"), "/proc/self/cwd"),
                data.path()};
  launch.command.emplace_back("--skip-test-db");
  const Finished installed = run_to_end(launch);
  if (installed.status != 0) {
    const Path log = folder.logs() / "vault.log";
    write_file(log, installed.output);
    fail("MariaDB could not make the vault: see {}", log.string());
  }
  data.keep_as(folder.vault());
}

}  // namespace

Path find_vault_server() {
  return find_program("mariadbd", "mariadb-server-core");
}

Launch prepare_vault_server(const ShardFolder& folder) {
  if (!exists(folder.vault())) install(folder);
  const VaultAddress address = folder.vault_address();
  const Path first_statements = folder.run() / "vault.sql";
  write_file(first_statements, statements_to_create(address), Readers::owner);
  Launch launch{command_for(find_vault_server(), folder.vault()), folder.vault()};
  // The socket is named from the data folder, since its whole path may be longer than a socket's can be.
  launch.command.insert(launch.command.end(),
                        {"--bind-address=" + address.host, fmt::format("--port={}", address.port),
                         "--socket=./socket", "--pid-file=pid", "--init-file=" + first_statements.string(),
                         "--max-allowed-packet=256M", "--innodb-buffer-pool-size=64M", "--local-infile=0"});
  return launch;
}

}  // namespace sheaf
