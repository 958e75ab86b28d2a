#pragma once

#include "client/lobby/directory.h"
#include "client/lobby/keyring.h"
#include "online/reception.h"

namespace sheaf::client {

/// The steps from the list of shards to an avatar in its office. It draws nothing, and never waits.
class WayIn {
 public:
  enum class Step {
    shards,
    add_shard,
    list,
    cache,
    settings,
    trust,
    changed,
    login,
    sign_up,
    avatars,
    new_avatar
  };

  /// What the player is typing.
  struct Draft {
    ListedShard shard;
    std::string url;
    std::string account;
    std::string password;
    std::string again;
    std::string avatar;
    bool keeps_password = true;
  };

  /// What the keyring has for the account that is typed.
  enum class Keeping { unknown, no_keyring, nothing, password };

  WayIn(Loop& loop, PackageCache& cache, Login given);

  /// Goes as far as the command line said.
  void begin();
  /// Call it once a frame. It gives the player who has just arrived, if one has.
  /// If the command line gave a whole login and that fails, it throws an Error.
  std::unique_ptr<OnlinePlayer> advance();

  Draft draft;

  Step step() const { return step_; }
  bool is_unattended() const { return is_unattended_; }
  const Directory& directory() const { return directory_; }
  const Directory::Entry& shard() const { return shard_; }
  const Login& login() const { return login_; }
  const std::string& shown_fingerprint() const { return shown_fingerprint_; }
  Keeping keeping() const { return keeping_; }
  const std::vector<std::string>& avatars() const { return avatars_; }
  /// What is being waited for. Empty if nothing is.
  std::string waiting_for() const;
  /// Why the last thing that the player asked for did not happen.
  const std::string& failure() const { return failure_; }

  /// Drops whatever is being waited for.
  void go_to(Step step);
  /// Stops waiting, or else goes a step back.
  void go_back();
  void add_shard();
  void forget_shard();
  void set_list();
  void choose(const Directory::Entry& shard);
  void trust();
  void log_in();
  void sign_up();
  /// With the login that last worked.
  void list_avatars();
  /// The avatar is made if the name is free.
  void enter(const std::string& avatar);

 private:
  /// False if it failed, which `failure` then says.
  bool tries(const std::function<void()>& work);
  Reception::Reply on_success(std::function<void(std::vector<std::string>)> then);
  Keyring::Key key() const;
  void ask_keyring();
  void remember_login();
  void connect_player();

  Loop& loop_;
  PackageCache& cache_;
  const Login given_;
  bool is_unattended_;
  Directory directory_;
  Keyring keyring_;
  Reception reception_;
  Step step_ = Step::shards;
  Directory::Entry shard_;
  Login login_;
  std::string shown_fingerprint_;
  std::optional<Keyring::Key> asked_key_;
  Keeping keeping_ = Keeping::unknown;
  std::string kept_password_;
  bool is_login_new_ = false;
  std::vector<std::string> avatars_;
  std::string doing_;
  std::string trouble_;
  std::string failure_;
  std::optional<Result<void>> arrival_;
  std::unique_ptr<OnlinePlayer> online_;
  Alarm retry_;
};

inline auto names_of(WayIn::Step /*unused*/) {
  return std::array{"shards",  "add-shard", "list",    "cache",   "settings",  "trust",
                    "changed", "login",     "sign-up", "avatars", "new-avatar"};
}

inline auto names_of(WayIn::Keeping /*unused*/) {
  return std::array{"unknown", "no-keyring", "nothing", "password"};
}

}  // namespace sheaf::client
