#include "xmpp/names.h"

#include <gloox/jid.h>

#include <charconv>

#include "world/limits.h"
#include "world/text.h"
#include "xmpp/connection.h"

namespace sheaf {

Address parse_address(std::string_view text) {
  text = trimmed(text);
  const std::size_t colon = text.find(':');
  Address address{.domain = folded(text.substr(0, colon))};
  address.host = address.domain;
  bool sound = !address.domain.empty() && address.domain.find_first_of(" /@'\"<>&") == std::string::npos;
  if (colon != std::string_view::npos) {
    const auto [end, error] = std::from_chars(text.begin() + colon + 1, text.end(), address.port);
    sound = sound && error == std::errc() && end == text.end() && address.port != 0;
  }
  if (!sound) fail("\"{}\" is not an address: write DOMAIN or DOMAIN:PORT", text);
  return address;
}

std::string Address::text() const {
  return port == Address().port ? domain : fmt::format("{}:{}", domain, port);
}

Jid prepared_jid(const std::string& text) {
  gloox::JID jid;
  const bool is_sound = jid.setJID(clean_text(trimmed(text))) && !jid.username().empty() &&
                        jid.server().find_first_of(" @") == std::string::npos;
  return {is_sound ? jid.bare() : ""};
}

std::string prepared_account(const std::string& name) {
  gloox::JID jid;
  return jid.setUsername(clean_text(trimmed(name))) ? jid.username() : std::string();
}

std::string new_account_name(std::string_view typed, const std::string& domain) {
  std::string account = folded(trimmed(typed));
  if (account.ends_with("@" + domain)) account.resize(account.size() - domain.size() - 1);
  account = prepared_account(account);
  // An account's first avatar is named after it.
  if (!is_plain_name(account) || count_characters(account) > limits::name_characters ||
      account.starts_with('-')) {
    fail("\"{}\" cannot be an account's name: use up to {} letters, digits and - _ .", typed,
         limits::name_characters);
  }
  return account;
}

}  // namespace sheaf
