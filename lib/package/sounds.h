#pragma once

#include <array>
#include <memory>
#include <span>

#include "package/archive.h"
#include "world/faults.h"

namespace sheaf {

/// Sounds that every client makes for itself, which an age can name in place of a file.
inline constexpr std::string_view stock_prefix = "stock:";
inline constexpr std::array stock_sounds{"stock:bell",  "stock:birds", "stock:brook",
                                         "stock:chime", "stock:click", "stock:crickets",
                                         "stock:fire",  "stock:surf",  "stock:wind"};

/// Decodes an untrusted Ogg, WAV or FLAC file a little at a time. Damage is thrown as an Error.
class SoundReader {
 public:
  explicit SoundReader(std::shared_ptr<const std::string> bytes);
  SoundReader(const SoundReader&) = delete;
  SoundReader& operator=(const SoundReader&) = delete;
  ~SoundReader();

  int rate() const;
  std::size_t channels() const;
  /// By its header; 0 if that does not say. A frame is a sample for each channel.
  std::uint64_t stated_frames() const;
  /// Gives the number of frames, which is 0 at the end.
  std::size_t read(std::span<short> samples);
  void rewind();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The path or the stock sound that `name` means. Throws an Error if there is none.
std::string find_sound(const Files& files, const std::string& name);
/// By its name: Ogg, WAV or FLAC.
bool is_sound_file(const Path& name);
/// Decodes every sound to its end, and notes those that are damaged.
void check_sounds(const Files& files, Faults& faults);

}  // namespace sheaf
