#include "cli/accounts.h"

#include <fcntl.h>
#include <unistd.h>

#include "cli/jabber_server.h"
#include "system/crypto.h"
#include "system/places.h"
#include "world/fields.h"
#include "xmpp/names.h"

namespace sheaf {

std::string given_password(const char* prompt) {
  if (std::string password = environment("SHEAF_PASSWORD"); !password.empty()) return password;
  if (!Descriptor(open("/dev/tty", O_RDWR | O_CLOEXEC))) {
    fail("there is no terminal to ask for a password at: set SHEAF_PASSWORD");
  }
  const char* typed = getpass(prompt);
  return typed != nullptr ? typed : "";
}

Jid make_account(const ShardFolder& folder, const std::string& name) {
  const std::string account = new_account_name(name, folder.settings.domain);
  const std::string password = given_password("Password for the new account: ");
  if (password != given_password("The same again: ")) fail("the two passwords differ");
  if (!add_account(folder, account, password)) fail("there is an account named \"{}\" already", account);
  return {account + "@" + folder.settings.domain};
}

OwnAccount own_account(const ShardFolder& folder) {
  const Path file = folder.root / "own-account.json";
  if (exists(file)) return at_place(file.string(), [&] { return read_json<OwnAccount>(read_file(file)); });
  OwnAccount account{"explorer", random_name(32)};
  for (int number = 2; !add_account(folder, account.name, account.password); ++number) {
    account.name = fmt::format("explorer{}", number);
  }
  write_file(file, write_json(account), Readers::owner);
  return account;
}

}  // namespace sheaf
