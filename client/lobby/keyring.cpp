#include "client/lobby/keyring.h"

#include <libsecret/secret.h>

namespace sheaf::client {
namespace {

const SecretSchema password_schema{
    "sheaf.Password",
    SECRET_SCHEMA_NONE,
    {{"shard", SECRET_SCHEMA_ATTRIBUTE_STRING}, {"account", SECRET_SCHEMA_ATTRIBUTE_STRING}}};

/// Runs one call of libsecret's, which is broken off if the client quits first.
void call_keyring(const std::stop_token& stop, const std::function<void(GCancellable*, GError**)>& call) {
  const std::unique_ptr<GCancellable, decltype(&g_object_unref)> cancel(g_cancellable_new(), &g_object_unref);
  const std::stop_callback on_stop(stop, [&] { g_cancellable_cancel(cancel.get()); });
  GError* error = nullptr;
  call(cancel.get(), &error);
  const std::unique_ptr<GError, decltype(&g_error_free)> owned(error, &g_error_free);
  if (owned) throw Error(owned->message);
}

}  // namespace

void Keyring::look_up(Key key, std::function<void(Result<std::string>)> done) {
  const auto work = [key = std::move(key), stop = thread_.stop_token()] {
    std::string password;
    call_keyring(stop, [&](GCancellable* cancel, GError** error) {
      gchar* found = secret_password_lookup_sync(&password_schema, cancel, error, "shard", key.shard.c_str(),
                                                 "account", key.account.c_str(), nullptr);
      if (found != nullptr) password = found;
      secret_password_free(found);
    });
    return password;
  };
  thread_.run(work, std::move(done));
}

void Keyring::keep(Key key, std::string password, std::function<void(Result<void>)> done) {
  const auto work = [key = std::move(key), password = std::move(password), stop = thread_.stop_token()] {
    const std::string label = fmt::format("Sheaf: {} at {}", key.account, key.shard);
    call_keyring(stop, [&](GCancellable* cancel, GError** error) {
      if (password.empty()) {
        secret_password_clear_sync(&password_schema, cancel, error, "shard", key.shard.c_str(), "account",
                                   key.account.c_str(), nullptr);
      } else {
        secret_password_store_sync(&password_schema, SECRET_COLLECTION_DEFAULT, label.c_str(),
                                   password.c_str(), cancel, error, "shard", key.shard.c_str(), "account",
                                   key.account.c_str(), nullptr);
      }
    });
  };
  thread_.run(work, std::move(done));
}

}  // namespace sheaf::client
