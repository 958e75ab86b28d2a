#include "client/lobby/way_in.h"

#include "client/lobby/wording.h"
#include "world/text.h"
#include "xmpp/names.h"

namespace sheaf::client {

WayIn::WayIn(Loop& loop, PackageCache& cache, Login given)
    : loop_(loop),
      cache_(cache),
      given_(std::move(given)),
      is_unattended_(!given_.address.domain.empty() && !given_.account.empty() && !given_.password.empty()),
      directory_(loop, given_.address),
      keyring_(loop),
      reception_(loop),
      login_(given_),
      retry_(loop) {}

void WayIn::begin() {
  if (!is_unattended_) go_to(Step::shards);
  if (given_.address.domain.empty()) return;
  const std::vector<Directory::Entry> entries = directory_.entries();
  shard_ = *std::ranges::find(entries, given_.address.text(), &Directory::Entry::address);
  if (!is_unattended_) return choose(Directory::Entry(shard_));
  login_.address = directory_.way_to(shard_.address);
  connect_player();
}

std::unique_ptr<OnlinePlayer> WayIn::advance() {
  if (step_ == Step::login || step_ == Step::sign_up) ask_keyring();
  if (!arrival_) return nullptr;
  const Result<void> arrival = *std::exchange(arrival_, std::nullopt);
  std::unique_ptr<OnlinePlayer> online = std::move(online_);
  if (std::exchange(is_unattended_, false)) or_fail(arrival);
  if (!arrival && online->is_cut_off()) {
    trouble_ = arrival.error();
    retry_.after(Seconds(1), [this] { connect_player(); });
    return nullptr;
  }
  if (arrival) return online;
  failure_ = arrival.error();
  return nullptr;
}

std::string WayIn::waiting_for() const {
  if (!reception_.is_busy() && !online_ && !retry_.is_set()) return {};
  const Ticket* ticket = online_ ? online_->player().awaited() : nullptr;
  if (const auto progress = ticket != nullptr ? cache_.progress(ticket->package.sha256) : std::nullopt)
    return fmt::format("Downloading {}: {}", one_line(ticket->name), in_words(*progress));
  for (const std::string& trouble :
       {reception_.trouble(), online_ ? online_->player().trouble() : "", trouble_}) {
    if (!trouble.empty()) return as_sentence(trouble) + " Trying again…";
  }
  return doing_;
}

void WayIn::go_to(Step step) {
  reception_.cancel();
  retry_.cancel();
  online_.reset();
  arrival_.reset();
  trouble_.clear();
  failure_.clear();
  if (step == Step::shards) {
    directory_.refresh();
    draft = {.url = directory_.list_url()};
    login_.password.clear();
    kept_password_.clear();
    asked_key_.reset();
  }
  if (step == Step::new_avatar && step_ != step) draft.avatar.clear();
  step_ = step;
}

void WayIn::go_back() {
  if (!waiting_for().empty()) return go_to(step_);
  if (step_ == Step::new_avatar && !avatars_.empty()) return go_to(Step::avatars);
  const bool follows_login = step_ == Step::sign_up || step_ == Step::avatars || step_ == Step::new_avatar;
  go_to(follows_login ? Step::login : Step::shards);
}

bool WayIn::tries(const std::function<void()>& work) {
  const Result<void> done = attempt(work);
  failure_ = done ? "" : done.error();
  return done.has_value();
}

void WayIn::add_shard() {
  if (!tries([&] { directory_.add(draft.shard); })) return;
  const Directory::Entry added{tidied(draft.shard)};
  go_to(Step::shards);
  choose(added);
}

void WayIn::forget_shard() {
  if (!kept_password_.empty()) keyring_.keep(key(), "", [](const Result<void>& /*forgotten*/) {});
  if (tries([&] { directory_.forget(shard_.address); })) go_to(Step::shards);
}

void WayIn::set_list() {
  if (tries([&] { directory_.set_list_url(draft.url); })) go_to(Step::shards);
}

Reception::Reply WayIn::on_success(std::function<void(std::vector<std::string>)> then) {
  failure_.clear();
  return [this, then = std::move(then)](auto outcome) {
    if (outcome) return then(std::move(*outcome));
    shown_fingerprint_ = outcome.error().fingerprint;
    if (!shown_fingerprint_.empty() && login_.address.ca_file.empty())
      return go_to(login_.address.fingerprint.empty() ? Step::trust : Step::changed);
    failure_ = outcome.error().cause;
  };
}

void WayIn::choose(const Directory::Entry& shard) {
  shard_ = shard;
  if (!tries([&] { login_.address = directory_.way_to(shard_.address); })) return;
  doing_ = fmt::format("Knocking at {}…", shard_.address);
  reception_.knock(login_.address, on_success([this](const auto& /*nothing*/) {
                     const bool is_given = shard_.address == given_.address.text() && !given_.account.empty();
                     draft.account = is_given ? given_.account : directory_.last_account(login_.address);
                     draft.password = is_given ? given_.password : "";
                     go_to(Step::login);
                   }));
}

void WayIn::trust() {
  if (tries([&] { directory_.trust(login_.address, shown_fingerprint_); })) choose(Directory::Entry(shard_));
}

Keyring::Key WayIn::key() const {
  return {shard_.address, prepared_account(draft.account)};
}

void WayIn::ask_keyring() {
  if (asked_key_ == key()) return;
  asked_key_ = key();
  kept_password_.clear();
  if (keeping_ == Keeping::password) keeping_ = Keeping::nothing;
  keyring_.look_up(key(), [this, asked = key()](const Result<std::string>& password) {
    if (asked_key_ != asked) return;
    kept_password_ = password.value_or("");
    keeping_ = !password ? Keeping::no_keyring : password->empty() ? Keeping::nothing : Keeping::password;
  });
}

void WayIn::log_in() {
  login_.account = trimmed(draft.account);
  login_.password = draft.password.empty() ? kept_password_ : draft.password;
  is_login_new_ = true;
  if (!login_.account.empty() && !login_.password.empty()) return list_avatars();
  failure_ = "give both your account and its password";
}

void WayIn::sign_up() {
  const bool is_fit = tries([&] {
    draft.account = new_account_name(draft.account, login_.address.domain);
    if (draft.password != draft.again) fail("the two passwords differ");
  });
  if (!is_fit) return;
  doing_ = "Signing up…";
  const Login wanted{login_.address, draft.account, draft.password};
  reception_.sign_up(wanted, on_success([this, wanted](const auto& /*nothing*/) {
                       draft.account = wanted.account;
                       draft.password = wanted.password;
                       go_to(Step::login);
                       log_in();
                     }));
}

void WayIn::list_avatars() {
  doing_ = "Logging in…";
  reception_.list_avatars(login_, on_success([this](std::vector<std::string> avatars) {
                            avatars_ = std::move(avatars);
                            go_to(avatars_.empty() ? Step::new_avatar : Step::avatars);
                            if (std::exchange(is_login_new_, false)) remember_login();
                          }));
}

void WayIn::remember_login() {
  tries([&] { directory_.note_account(login_.address, login_.account); });
  draft.password.clear();
  draft.again.clear();
  const std::string password = draft.keeps_password ? login_.password : "";
  if (keeping_ == Keeping::no_keyring || password == kept_password_) return;
  asked_key_.reset();
  keyring_.keep({shard_.address, prepared_account(login_.account)}, password,
                [this](const Result<void>& kept) {
                  if (!kept) failure_ = "the keyring did not take your password, so you will be asked again";
                });
}

void WayIn::enter(const std::string& avatar) {
  go_to(step_);
  login_.avatar = trimmed(avatar);
  if (!login_.avatar.empty()) return connect_player();
  failure_ = "give your avatar a name";
}

void WayIn::connect_player() {
  doing_ = "Linking to your office…";
  online_ = std::make_unique<OnlinePlayer>(loop_, cache_, login_,
                                           [this](Result<void> arrival) { arrival_ = std::move(arrival); });
}

}  // namespace sheaf::client
