#pragma once

#include <array>

#include "client/sound/mix.h"
#include "client/sound/splice.h"
#include "package/sounds.h"

namespace sheaf::client {

/// One sound as it plays through an OpenAL source. It is decoded half a second ahead, however long it is.
class Voice {
 public:
  /// The constructor and `advance` throw an Error if the file is damaged.
  Voice(std::shared_ptr<const std::string> file, Sound first, bool loops);
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice();

  /// False once it has played to its end, or has faded out.
  bool advance(const Ears& ears, const SoundSettings& settings, Seconds elapsed);

  Sound sound;
  bool wanted = true;  ///< It fades in while this holds, and out while it does not.

 private:
  /// False at the end of the sound.
  bool fill(unsigned buffer);

  SoundReader reader_;
  Splice splice_{reader_.channels()};
  bool loops_;
  double presence_;  ///< Only ambience starts at 0: a bell would lose its first stroke.
  unsigned source_ = 0;
  std::array<unsigned, 5> buffers_{};
  std::vector<unsigned> spare_;
};

}  // namespace sheaf::client
