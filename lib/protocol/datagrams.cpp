#include "protocol/datagrams.h"

#include <sodium.h>

#include <cstring>
#include <numbers>

namespace sheaf {
namespace {

constexpr double per_metre = 100;
constexpr double per_radian = 128 / std::numbers::pi;
constexpr std::size_t header_bytes = 8;
constexpr std::size_t tag_bytes = crypto_aead_chacha20poly1305_ietf_ABYTES;

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

void put_varint(std::string& bytes, std::int64_t number) {
  auto rest = static_cast<std::uint64_t>(number < 0 ? -2 * number - 1 : 2 * number);
  for (; rest >= 0x80; rest >>= 7) bytes += static_cast<char>(rest | 0x80);
  bytes += static_cast<char>(rest);
}

bool take_varint(std::string_view& bytes, std::int64_t& number) {
  std::int64_t whole = 0;
  for (int shift = 0; shift < 35 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes[0]);
    bytes.remove_prefix(1);
    whole |= static_cast<std::int64_t>(byte & 0x7f) << shift;
    if (byte >= 0x80) continue;
    number = whole % 2 == 0 ? whole / 2 : -(whole + 1) / 2;
    return true;
  }
  return false;
}

Nonce nonce_of(std::string_view sealed, bool from_keeper) {
  Nonce nonce{};
  std::memcpy(nonce.data(), sealed.data(), header_bytes);
  nonce.back() = from_keeper ? 1 : 0;
  return nonce;
}

auto* raw(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

const auto* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

void start_sodium() {
  if (sodium_init() < 0) fail("libsodium cannot start");
}

}  // namespace

void write_datagram(const Datagram& datagram, std::string& bytes) {
  bytes += static_cast<char>((datagram.hears_you ? 1 : 0) | (datagram.wants_answer ? 2 : 0));
  std::array<std::int64_t, 3> before{};
  for (const Sighting& sighting : datagram.sightings) {
    bytes += static_cast<char>(sighting.slot);
    bytes += static_cast<char>(sighting.stamp << 2 | static_cast<int>(sighting.pose.motion));
    bytes += static_cast<char>(std::lround(sighting.pose.heading * per_radian));
    for (int axis = 0; axis < 3; ++axis) {
      const std::int64_t here = std::llround(sighting.pose.position[axis] * per_metre);
      put_varint(bytes, here - std::exchange(before[axis], here));
    }
  }
}

bool read_datagram(std::string_view bytes, Datagram& datagram) {
  if (bytes.empty()) return false;
  datagram.hears_you = (bytes[0] & 1) != 0;
  datagram.wants_answer = (bytes[0] & 2) != 0;
  datagram.sightings.clear();
  bytes.remove_prefix(1);
  std::array<std::int64_t, 3> here{};
  while (!bytes.empty()) {
    if (bytes.size() < 3 || (bytes[1] & 3) > static_cast<int>(Motion::run)) return false;
    Sighting sighting{static_cast<Slot>(bytes[0]), stamp_of(bytes[1] >> 2)};
    sighting.pose.motion = static_cast<Motion>(bytes[1] & 3);
    sighting.pose.heading = static_cast<std::int8_t>(bytes[2]) / per_radian;
    bytes.remove_prefix(3);
    for (int axis = 0; axis < 3; ++axis) {
      std::int64_t step = 0;
      if (!take_varint(bytes, step)) return false;
      here[axis] += step;
      sighting.pose.position[axis] = static_cast<double>(here[axis]) / per_metre;
      if (std::abs(sighting.pose.position[axis]) >= 1e6) return false;
    }
    datagram.sightings.push_back(sighting);
  }
  return true;
}

StreamOffer new_stream(std::uint16_t port) {
  start_sodium();
  std::array<unsigned char, 32> key{};
  randombytes_buf(key.data(), key.size());
  std::array<char, 65> hex{};
  return {port, randombytes_random(), sodium_bin2hex(hex.data(), hex.size(), key.data(), key.size())};
}

std::optional<std::uint32_t> stream_of(std::string_view sealed) {
  if (sealed.size() < header_bytes + tag_bytes) return std::nullopt;
  std::uint32_t id = 0;
  std::memcpy(&id, sealed.data(), sizeof id);
  return id;
}

StreamEnd::StreamEnd(const StreamOffer& offer, Side side) : id_(offer.id), side_(side) {
  start_sodium();
  std::size_t length = 0;
  sodium_hex2bin(key_.data(), key_.size(), offer.key.data(), offer.key.size(), nullptr, &length, nullptr);
  if (length != key_.size()) fail("the movement stream's key is not 32 bytes");
}

void StreamEnd::seal(std::string_view plain, std::string& sealed) {
  sealed.resize(header_bytes + plain.size() + tag_bytes);
  const std::array<std::uint32_t, 2> header{id_, ++sent_};
  std::memcpy(sealed.data(), header.data(), header_bytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(raw(sealed) + header_bytes, nullptr, raw(plain), plain.size(),
                                            nullptr, 0, nullptr,
                                            nonce_of(sealed, side_ == Side::keeper).data(), key_.data());
}

bool StreamEnd::open(std::string_view sealed, std::string& plain) {
  if (stream_of(sealed) != id_) return false;
  std::uint32_t count = 0;
  std::memcpy(&count, sealed.data() + sizeof id_, sizeof count);
  if (count <= received_) return false;
  plain.resize(sealed.size() - header_bytes - tag_bytes);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(
          raw(plain), nullptr, nullptr, raw(sealed) + header_bytes, sealed.size() - header_bytes, nullptr, 0,
          nonce_of(sealed, side_ != Side::keeper).data(), key_.data()) != 0) {
    return false;
  }
  received_ = count;
  return true;
}

}  // namespace sheaf
