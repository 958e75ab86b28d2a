#include "fuzz/entry.h"
#include "protocol/datagrams.h"

namespace sheaf::fuzz {
namespace {

const StreamOffer offer{1, 7, std::string(64, 'a')};

StreamSide other(StreamSide side) {
  return side == StreamSide::player ? StreamSide::keeper : StreamSide::player;
}

void read_plain(std::string_view bytes, StreamSide sender) {
  Datagram datagram;
  if (!read_datagram(bytes, sender, datagram)) return;
  std::string again;
  write_datagram(datagram, sender, again);
  Datagram same;
  require(read_datagram(again, sender, same) && same.sightings.size() == datagram.sightings.size(),
          "what was read can be passed on");
  for (std::size_t i = 0; i < same.sightings.size(); ++i) {
    const Vec3 place = datagram.sightings[i].pose.position;
    require(glm::length(place) < 1e7 && glm::distance(place, same.sightings[i].pose.position) < 0.01,
            "places hold");
  }
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> seeds;
  for (const StreamSide sender : {StreamSide::player, StreamSide::keeper}) {
    Datagram datagram{.token = 99, .wants_answer = true};
    for (int slot = 0; slot < (sender == StreamSide::player ? 1 : 6); ++slot) {
      datagram.sightings.push_back(
          {.slot = static_cast<Slot>(slot), .pose = {{slot * 31.7, 1.5, -4000}, 0.5 * slot}});
    }
    std::string plain;
    std::string sealed;
    write_datagram(datagram, sender, plain);
    StreamEnd(offer, sender).seal(plain, sealed);
    seeds.insert(seeds.end(), {plain, sealed});
  }
  return seeds;
}

/// The bytes are tried as they come off the wire, and as what a holder of the key has sealed.
void read(std::string_view bytes) {
  for (const StreamSide sender : {StreamSide::player, StreamSide::keeper}) {
    read_plain(bytes, sender);
    StreamEnd receiver(offer, other(sender));
    std::string plain;
    if (!receiver.open(bytes, plain)) continue;
    read_plain(plain, sender);
    require(!receiver.open(bytes, plain), "no datagram is taken twice");
  }
}

}  // namespace sheaf::fuzz
