#include "online/reception.h"

#include "world/text.h"
#include "xmpp/names.h"

namespace sheaf {
namespace {

const std::string sign_up_id = "sign-up";
constexpr Seconds sign_up_patience{15};

std::string why_not_signed_up(const Stanza& answer, const std::string& account) {
  const Element* error = answer.child("error");
  const auto is = [&](const char* condition) {
    return error != nullptr && error->child(condition) != nullptr;
  };
  if (is("conflict")) return fmt::format("there is an account named \"{}\" already", account);
  if (is("service-unavailable")) return "this shard is closed to sign-up: ask its admin for an account";
  if (is("forbidden")) return "this shard takes no sign-ups from your machine: ask its admin for an account";
  if (is("policy-violation") && (*error)["type"] == "wait")
    return "too many have signed up from your address: try again in an hour";
  return read_error(answer).cause;
}

}  // namespace

void Reception::knock(const Address& address, Reply reply) {
  begin(address, {Connection::Credentials::Kind::stranger}, [this] { finish({}); }, std::move(reply));
}

void Reception::sign_up(const Login& login, Reply reply) {
  const Result<std::string> account = attempt([&] {
    if (login.password.empty()) fail("the password is empty");
    if (login.password != one_line(login.password)) fail("a password cannot hold control characters");
    return new_account_name(login.account, login.address.domain);
  });
  if (!account) {
    cancel();
    reply_ = std::move(reply);
    return finish(tl::unexpected(Rebuff{account.error()}));
  }
  const Element query{"query",
                      {{"xmlns", "jabber:iq:register"}},
                      {{.name = "username", .text = *account}, {.name = "password", .text = login.password}}};
  const auto ask = [this, query] {
    connection_->send({.kind = Stanza::Kind::iq, .type = "set", .id = sign_up_id, .children = {query}});
    alarm_.after(sign_up_patience, [this] { finish(tl::unexpected(Rebuff{"the shard does not answer"})); });
  };
  begin(login.address, {Connection::Credentials::Kind::stranger}, ask, std::move(reply));
  new_account_ = *account;
}

void Reception::list_avatars(const Login& login, Reply reply) {
  begin(
      login.address, {.name = login.account, .password = login.password},
      [this, shard = shard_jid(login.address.domain)] { ask_for_avatars(shard); }, std::move(reply));
}

void Reception::ask_for_avatars(const Jid& shard) {
  exchange_->ask({}, shard, ListPeople{.own = true}, [this, shard](const Answer<PeopleList>& list) {
    if (list) {
      std::vector<std::string> names;
      for (const Contact& avatar : list->people) names.push_back(one_line(avatar.name));
      return finish(names);
    }
    if (!list.error().passing) return finish(tl::unexpected(Rebuff{list.error().cause}));
    if (is_finished_) return;
    trouble_ = fmt::format("the shard is not ready ({})", list.error().cause);
    alarm_.after(Seconds(1), [this, shard] { ask_for_avatars(shard); });
  });
}

void Reception::begin(const Address& address, Connection::Credentials credentials, std::function<void()> ask,
                      Reply reply) {
  cancel();
  reply_ = std::move(reply);
  exchange_.emplace([this](const Stanza& stanza) { connection_->send(stanza); });
  tick_.every(Seconds(1), [this] { exchange_->expire(Loop::now()); });
  const auto closed = [this](const Refusal& why) {
    if (is_finished_) return;
    if (!why.passing) return finish(tl::unexpected(Rebuff{why.cause, connection_->distrusted()}));
    exchange_->abandon(why.cause);
    alarm_.cancel();
    trouble_ = one_line(why.cause);
  };
  const auto opened = [this, ask = std::move(ask)] {
    if (!is_finished_) ask();
  };
  connection_.emplace(loop_, address, std::move(credentials),
                      Connection::Events{opened, [this](const Stanza& stanza) { take(stanza); }, closed});
}

void Reception::take(const Stanza& stanza) {
  if (new_account_.empty()) {
    exchange_->receive(stanza);
  } else if (stanza.kind == Stanza::Kind::iq && stanza.id == sign_up_id) {
    if (stanza.type == "result") return finish({});
    finish(tl::unexpected(Rebuff{why_not_signed_up(stanza, new_account_)}));
  }
}

void Reception::finish(tl::expected<std::vector<std::string>, Rebuff> outcome) {
  if (std::exchange(is_finished_, true)) return;
  // This may be running inside the connection.
  alarm_.after(Seconds(0), [this, outcome = std::move(outcome)] {
    const auto kept = std::pair(std::move(reply_), outcome);
    cancel();
    kept.first(kept.second);
  });
}

void Reception::cancel() {
  connection_.reset();
  exchange_.reset();
  tick_.cancel();
  alarm_.cancel();
  reply_ = nullptr;
  trouble_.clear();
  new_account_.clear();
  is_finished_ = false;
}

}  // namespace sheaf
