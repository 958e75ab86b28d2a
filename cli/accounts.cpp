#include "cli/accounts.h"

#include <fcntl.h>
#include <unistd.h>

#include "cli/jabber_server.h"
#include "system/crypto.h"
#include "system/places.h"
#include "world/fields.h"
#include "world/limits.h"
#include "world/text.h"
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
  const std::string at_domain = "@" + folder.settings.domain;
  std::string account = folded(trimmed(name));
  if (account.ends_with(at_domain)) account.resize(account.size() - at_domain.size());
  account = prepared_account(account);
  // An account's first avatar is named after it.
  if (!is_plain_name(account) || count_characters(account) > limits::name_characters ||
      account.starts_with('-')) {
    fail("\"{}\" cannot be an account's name: use up to {} letters, digits and - _ .", name,
         limits::name_characters);
  }
  const std::string password = given_password("Password for the new account: ");
  if (password != given_password("The same again: ")) fail("the two passwords differ");
  if (!add_account(folder, account, password)) fail("there is an account named \"{}\" already", account);
  return {account + at_domain};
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
