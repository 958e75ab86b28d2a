#include "online/online_player.h"

namespace sheaf {

OnlinePlayer::OnlinePlayer(Loop& loop, PackageCache& cache, Login login, Done arrived)
    : loop_(loop),
      login_(std::move(login)),
      arrived_(std::move(arrived)),
      player_(surroundings(cache), login_.address.domain, Loop::now()),
      lag_alarm_(loop),
      tick_(loop),
      connection_(loop, login_.address, {.name = login_.account, .password = login_.password},
                  {[this] { opened(); },
                   [this](const Stanza& stanza) {
                     login_.lag > Seconds(0) ? delay([this, stanza] { take(stanza); }) : take(stanza);
                   },
                   [this](const Refusal& why) { closed(why); },
                   [this](bool paused) { player_.set_paused(paused, Loop::now()); }}) {
  tick_.every(movement_tick, [this] { advance(); });
}

Player::Surroundings OnlinePlayer::surroundings(PackageCache& cache) {
  Player::Surroundings surroundings;
  surroundings.send = [this](const Stanza& stanza) { connection_.send(stanza); };
  if (login_.udp) surroundings.send_datagram = [this](auto port, auto bytes) { send_datagram(port, bytes); };
  surroundings.fetch = [this, &cache](const PackageAddress& address, Player::Fetched done) {
    cache.fetch(address, [alive = std::weak_ptr(alive_), done = std::move(done)](auto package) {
      if (!alive.expired()) done(std::move(package));
    });
  };
  return surroundings;
}

void OnlinePlayer::opened() {
  is_cut_off_ = false;
  udp_.reset();
  player_.set_connected(true, Loop::now());
  if (arrived_)
    player_.sign_in(login_.avatar.empty() ? login_.account : login_.avatar, std::exchange(arrived_, nullptr));
}

void OnlinePlayer::closed(const Refusal& why) {
  is_cut_off_ = why.passing;
  if (arrived_) return std::exchange(arrived_, nullptr)(failure(why.cause));
  delayed_.clear();
  lag_alarm_.cancel();
  if (!why.passing && player_.stay() != nullptr) player_.stay()->dismiss(why.cause);
  player_.set_connected(false, Loop::now());
}

void OnlinePlayer::send_datagram(std::uint16_t port, std::string_view bytes) {
  // Datagrams go only to the machine that proved itself over TLS, so a shard cannot aim them at another.
  const std::string& peer = connection_.peer();
  if (!udp_) {
    const auto received = [this](std::string_view datagram, const Endpoint& /*from*/) {
      login_.lag > Seconds(0) ? delay([this, copy = std::string(datagram)] { take(copy); }) : take(datagram);
    };
    udp_.emplace(loop_, endpoint_of(peer.find(':') != std::string::npos ? "::" : "0.0.0.0", 0), received);
  }
  udp_->send(bytes, endpoint_of(peer, port));
}

void OnlinePlayer::take(const Stanza& stanza) {
  player_.receive(stanza, Loop::now());
  if (watcher_) watcher_(to_xml(stanza).size());
}

void OnlinePlayer::take(std::string_view datagram) {
  player_.receive_datagram(datagram, Loop::now());
  if (watcher_) watcher_(datagram.size());
}

void OnlinePlayer::delay(std::function<void()> delivery) {
  delayed_.emplace_back(Loop::now() + login_.lag, std::move(delivery));
  if (!lag_alarm_.is_set()) deliver_due();
}

void OnlinePlayer::deliver_due() {
  while (!delayed_.empty() && delayed_.front().first <= Loop::now()) {
    const auto delivery = std::move(delayed_.front().second);
    delayed_.pop_front();
    delivery();
  }
  if (!delayed_.empty()) lag_alarm_.at(delayed_.front().first, [this] { deliver_due(); });
}

}  // namespace sheaf
