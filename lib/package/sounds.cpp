#include "package/sounds.h"

#include <ogg/ogg.h>
#include <sndfile.h>

#include <cstring>
#include <mutex>

#include "world/text.h"

namespace sheaf {
namespace {

struct Cursor {
  std::string_view bytes;
  sf_count_t place = 0;

  static Cursor& of(void* context) { return *static_cast<Cursor*>(context); }
};

SF_VIRTUAL_IO reading_memory() {
  return {
      .get_filelen = [](void* context) -> sf_count_t { return std::ssize(Cursor::of(context).bytes); },
      .seek =
          [](sf_count_t offset, int whence, void* context) {
            auto& [bytes, place] = Cursor::of(context);
            const sf_count_t size = std::ssize(bytes);
            const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? place : size;
            return place = from + std::clamp(offset, -from, size - from);
          },
      .read =
          [](void* out, sf_count_t count, void* context) {
            auto& [bytes, place] = Cursor::of(context);
            count = static_cast<sf_count_t>(bytes.copy(static_cast<char*>(out), count, place));
            place += count;
            return count;
          },
      .tell = [](void* context) { return Cursor::of(context).place; },
  };
}

/// Whether the last page ends the stream. Throws an Error if a page before it fails its checksum.
bool is_whole_ogg(std::string_view bytes) {
  constexpr long block = 65536;
  ogg_sync_state state;
  ogg_sync_init(&state);
  const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> clearing(&state, &ogg_sync_clear);
  bool ends = false;
  for (ogg_page page; !bytes.empty();) {
    const std::size_t count = bytes.copy(ogg_sync_buffer(&state, block), block);
    bytes.remove_prefix(count);
    ogg_sync_wrote(&state, static_cast<long>(count));
    while (const int found = ogg_sync_pageout(&state, &page)) {
      // Some programs put a tag after the end.
      if (found < 0 && !ends) fail("the sound is damaged");
      if (found > 0) ends = ogg_page_eos(&page) != 0;
    }
  }
  return ends;
}

bool is_whole_wave(std::string_view bytes) {
  std::uint32_t length = 0;
  bytes.substr(4).copy(reinterpret_cast<char*>(&length), sizeof length);
  // A recorder that writes to a pipe cannot go back to fill the length in.
  return length <= bytes.size() || length >= 0x7FFF'0000;
}

/// Takes what it decodes out of `room`, in bytes.
void check_sound(std::string bytes, std::size_t& room) {
  const bool is_ogg = bytes.starts_with("OggS");
  // libsndfile plays what there is of these two, and says nothing.
  if ((is_ogg && !is_whole_ogg(bytes)) || (bytes.starts_with("RIFF") && !is_whole_wave(bytes))) {
    fail("the sound is cut short");
  }
  SoundReader sound(std::make_shared<const std::string>(std::move(bytes)));
  constexpr std::size_t block = 4096;
  std::vector<short> samples(block * sound.channels());
  std::uint64_t frames = 0;
  while (const std::size_t count = sound.read(samples)) {
    const std::size_t size = count * sound.channels() * sizeof(short);
    if (size > room)
      fail("the sounds unpack to more than the limit of {} MiB", limits::sound_bytes / limits::mib);
    room -= size;
    frames += count;
  }
  if (frames == 0) fail("the sound is empty");
  // Encoders of Ogg differ by a block over where it ends.
  if (frames + (is_ogg ? block : 0) < sound.stated_frames()) fail("the sound is damaged");
}

}  // namespace

struct SoundReader::Parts {
  std::shared_ptr<const std::string> bytes;
  Cursor cursor{*bytes};
  SF_VIRTUAL_IO access = reading_memory();
  SF_INFO facts{};
  std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound{nullptr, &sf_close};
};

SoundReader::SoundReader(std::shared_ptr<const std::string> bytes) : parts_(new Parts{std::move(bytes)}) {
  const std::string& file = *parts_->bytes;
  if (!file.starts_with("OggS") && !file.starts_with("RIFF") && !file.starts_with("fLaC")) {
    fail("it is not an Ogg, WAV or FLAC sound");
  }
  // libsndfile keeps the cause of a failure to open in a global.
  static std::mutex opening;
  const std::scoped_lock lock(opening);
  parts_->sound.reset(sf_open_virtual(&parts_->access, SFM_READ, &parts_->facts, &parts_->cursor));
  if (!parts_->sound) fail("the sound is damaged: {}", sf_strerror(nullptr));
}

SoundReader::~SoundReader() = default;

int SoundReader::rate() const {
  return parts_->facts.samplerate;
}

std::size_t SoundReader::channels() const {
  return parts_->facts.channels;
}

std::uint64_t SoundReader::stated_frames() const {
  return parts_->facts.frames == SF_COUNT_MAX ? 0 : parts_->facts.frames;
}

std::size_t SoundReader::read(std::span<short> samples) {
  // Asked for whole numbers, libsndfile leaves a file of floats unscaled, and wraps what is too loud.
  std::vector<float> exact(samples.size());
  SNDFILE* sound = parts_->sound.get();
  const std::size_t count = sf_readf_float(sound, exact.data(), std::ssize(exact) / parts_->facts.channels);
  if (sf_error(sound) != 0) fail("the sound is damaged: {}", sf_strerror(sound));
  std::ranges::transform(exact, samples.begin(), [](float sample) {
    return static_cast<short>(32767 * (sample > -1 ? std::min(sample, 1.0F) : -1));
  });
  return count;
}

void SoundReader::rewind() {
  sf_seek(parts_->sound.get(), 0, SEEK_SET);
}

std::string find_sound(const Files& files, const std::string& name) {
  if (!name.starts_with(stock_prefix)) {
    std::string path = find_file(files, name);
    if (!is_sound_file(path)) fail("{} is not an Ogg, WAV or FLAC sound", one_line(name));
    return path;
  }
  const std::vector<std::string> stock(stock_sounds.begin(), stock_sounds.end());
  if (std::ranges::count(stock, name) == 0) {
    fail("there is no sound \"{}\".{}", one_line(name), suggestion(name, stock));
  }
  return name;
}

bool is_sound_file(const Path& name) {
  static const std::set<std::string> endings{".ogg", ".oga", ".opus", ".wav", ".flac"};
  return endings.contains(folded(name.extension().string()));
}

void check_sounds(const Files& files, Faults& faults) {
  std::size_t room = limits::sound_bytes;
  for (const auto& file : files) {
    if (is_sound_file(file.first)) faults.note([&] { check_sound(file.second.read(), room); }, file.first);
  }
}

}  // namespace sheaf
