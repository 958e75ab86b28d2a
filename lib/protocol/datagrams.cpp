#include "protocol/datagrams.h"

#include <sodium.h>

#include <cstring>
#include <numbers>

namespace sheaf {
namespace {

constexpr double per_metre = 100;
constexpr int heading_bits = 7;
constexpr double per_radian = (1 << (heading_bits - 1)) / std::numbers::pi;
constexpr std::size_t header_bytes = 8;
constexpr std::size_t tag_bytes = crypto_aead_chacha20poly1305_ietf_ABYTES;

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

/// A number takes the least of these widths that it fits, after two bits that say which.
constexpr std::array<int, 4> widths{0, 10, 13, 29};

/// Bits fill each byte from its low end. With a Reader, the same code that wrote fields reads them.
class Writer {
 public:
  explicit Writer(std::string& bytes) : bytes_(bytes) { bytes.clear(); }

  void bits(auto value, int count) {
    pending_ |= (static_cast<std::uint64_t>(value) & ((1ULL << count) - 1)) << used_;
    for (used_ += count; used_ >= 8; used_ -= 8, pending_ >>= 8) bytes_ += static_cast<char>(pending_);
  }
  void finish() { bits(0, (8 - used_) % 8); }

 private:
  std::string& bytes_;
  std::uint64_t pending_ = 0;
  int used_ = 0;
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : bytes_(bytes) {}

  template <class T>
  void bits(T& value, int count) {
    for (; held_ < count; held_ += 8, ++next_) {
      if (next_ < bytes_.size()) pending_ |= std::uint64_t{static_cast<std::uint8_t>(bytes_[next_])} << held_;
    }
    value = static_cast<T>(pending_ & ((1ULL << count) - 1));
    pending_ >>= count;
    held_ -= count;
  }
  bool has_more() const { return next_ < bytes_.size(); }
  std::string_view rest() const { return bytes_.substr(next_); }
  bool overran() const { return next_ > bytes_.size(); }

 private:
  std::string_view bytes_;
  std::size_t next_ = 0;
  std::uint64_t pending_ = 0;
  int held_ = 0;
};

/// A sighting as whole numbers. Each axis is centimetres from the sighting before, with its sign as bit 0.
struct Packed {
  Sighting sighting;
  int heading = 0;
  std::array<std::uint32_t, 3> steps{};
  std::array<std::uint8_t, 3> sizes{};
  bool is_unusual = false;
  unsigned carrier = 0;  ///< 0 for none.

  void pass(auto& coder, StreamSide sender) {
    coder.bits(sighting.slot, 7);
    coder.bits(sighting.stamp, stamp_bits);
    coder.bits(sighting.moment, 8);
    coder.bits(sighting.pose.motion, 2);
    coder.bits(heading, heading_bits);
    for (int axis = 0; axis < 3; ++axis) {
      coder.bits(sizes[axis], 2);
      coder.bits(steps[axis], widths[sizes[axis]]);
    }
    coder.bits(is_unusual, 1);
    if (is_unusual) {
      coder.bits(sighting.pose.surface, 2);
      coder.bits(carrier, 8);
    }
    if (sender == StreamSide::player) coder.bits(sighting.cell, 32);
  }
};

struct Preamble {
  std::uint32_t token = 0;
  bool has_token = false;
  bool wants_answer = false;
  std::uint8_t missed = 0;
  int slower = 0;
  std::uint32_t change = 0;

  void pass(auto& coder, StreamSide sender) {
    coder.bits(has_token, 1);
    // A player's has room for one always, so that no answer is larger than what it answers.
    if (has_token || sender == StreamSide::player) coder.bits(token, 32);
    bool has_change = change != 0;
    if (sender == StreamSide::keeper) coder.bits(has_change, 1);
    if (has_change || sender == StreamSide::player) coder.bits(change, 32);
    if (sender == StreamSide::keeper) return coder.bits(slower, 2);
    coder.bits(wants_answer, 1);
    coder.bits(missed, 8);
  }
};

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

void write_datagram(const Datagram& datagram, StreamSide sender, std::string& bytes) {
  Writer writer(bytes);
  Preamble{datagram.token,  datagram.token != 0,   datagram.wants_answer,
           datagram.missed, datagram.slowness - 1, datagram.change}
      .pass(writer, sender);
  std::array<std::int64_t, 3> before{};
  for (const Sighting& sighting : datagram.sightings) {
    const Pose& pose = sighting.pose;
    Packed packed{sighting, static_cast<int>(std::lrint(pose.heading * per_radian))};
    for (int axis = 0; axis < 3; ++axis) {
      const std::int64_t here = std::llrint(pose.position[axis] * per_metre);
      const std::int64_t step = here - std::exchange(before[axis], here);
      packed.steps[axis] = static_cast<std::uint32_t>(step < 0 ? -2 * step - 1 : 2 * step);
      while (packed.sizes[axis] < 3 && packed.steps[axis] >> widths[packed.sizes[axis]] != 0)
        ++packed.sizes[axis];
    }
    packed.is_unusual = pose.carrier || pose.surface != Surface::ground;
    packed.carrier = pose.carrier ? *pose.carrier + 1 : 0;
    packed.pass(writer, sender);
  }
  writer.finish();
  if (sender == StreamSide::keeper && datagram.change != 0) bytes += datagram.values;
}

bool read_datagram(std::string_view bytes, StreamSide sender, Datagram& datagram) {
  Reader reader(bytes);
  Preamble preamble;
  preamble.pass(reader, sender);
  datagram.token = preamble.token;
  datagram.wants_answer = preamble.wants_answer;
  datagram.missed = preamble.missed;
  datagram.slowness = preamble.slower + 1;
  datagram.change = preamble.change;
  datagram.sightings.clear();
  if (sender == StreamSide::keeper && datagram.change != 0 && reader.has_more()) {
    datagram.values = reader.rest();
    return true;
  }
  datagram.values.clear();
  std::array<std::int64_t, 3> here{};
  while (reader.has_more()) {
    Packed packed;
    packed.pass(reader, sender);
    Pose& pose = packed.sighting.pose;
    if (pose.motion > Motion::run || pose.surface > Surface::water) return false;
    pose.heading = packed.heading / per_radian;
    if (packed.carrier != 0) pose.carrier = packed.carrier - 1;
    for (int axis = 0; axis < 3; ++axis) {
      const std::int64_t step = packed.steps[axis];
      here[axis] += step % 2 == 0 ? step / 2 : -(step + 1) / 2;
      pose.position[axis] = static_cast<double>(here[axis]) / per_metre;
      // The step between two places further out would not fit, and would misplace all who come after.
      if (std::abs(pose.position[axis]) >= 1e6) return false;
    }
    datagram.sightings.push_back(packed.sighting);
  }
  return !reader.overran() && (sender == StreamSide::keeper || datagram.sightings.size() == 1);
}

Pose rounded(Pose pose) {
  for (int axis = 0; axis < 3; ++axis)
    pose.position[axis] = std::rint(pose.position[axis] * per_metre) / per_metre;
  pose.heading =
      static_cast<double>(std::lrint(pose.heading * per_radian) & ((1 << heading_bits) - 1)) / per_radian;
  return pose;
}

std::uint32_t new_token() {
  return randombytes_random() | 1;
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

StreamEnd::StreamEnd(const StreamOffer& offer, StreamSide side) : id_(offer.id), side_(side) {
  start_sodium();
  std::size_t length = 0;
  sodium_hex2bin(key_.data(), key_.size(), offer.key.data(), offer.key.size(), nullptr, &length, nullptr);
  if (length != key_.size()) fail("the movement stream's key is not 32 bytes");
}

void StreamEnd::seal(std::string_view plain, std::string& sealed) {
  sealed.resize(header_bytes + plain.size() + tag_bytes);
  const std::array<std::uint32_t, 2> header{id_, ++sent_};
  std::memcpy(sealed.data(), header.data(), header_bytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(
      raw(sealed) + header_bytes, nullptr, raw(plain), plain.size(), nullptr, 0, nullptr,
      nonce_of(sealed, side_ == StreamSide::keeper).data(), key_.data());
}

bool StreamEnd::open(std::string_view sealed, std::string& plain) {
  if (stream_of(sealed) != id_) return false;
  std::uint32_t count = 0;
  std::memcpy(&count, sealed.data() + sizeof id_, sizeof count);
  if (count <= received_) return false;
  plain.resize(sealed.size() - header_bytes - tag_bytes);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(
          raw(plain), nullptr, nullptr, raw(sealed) + header_bytes, sealed.size() - header_bytes, nullptr, 0,
          nonce_of(sealed, side_ != StreamSide::keeper).data(), key_.data()) != 0) {
    return false;
  }
  missed_ += count - std::exchange(received_, count) - 1;
  return true;
}

}  // namespace sheaf
