#include "tests/support/recordings.h"

#include <sndfile.h>
#include <turbojpeg.h>

#include <map>
#include <random>

#include "tests/support/folders.h"
#include "world/error.h"

namespace sheaf {

std::string recording(const std::string& ending, int samples) {
  static const std::map<std::string, int> formats{{".wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16},
                                                  {".ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                                  {".flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16}};
  const TemporaryFolder folder;
  SF_INFO facts{.samplerate = 22050, .channels = 1, .format = formats.at(ending)};
  SNDFILE* file = sf_open((folder / "tone").c_str(), SFM_WRITE, &facts);
  if (file == nullptr) fail("cannot write {}: {}", ending, sf_strerror(nullptr));
  std::vector<double> wave(samples);
  for (int i = 0; i < samples; ++i) wave[i] = 0.5 * std::sin(i * (0.1 + i * 1e-5));
  sf_write_double(file, wave.data(), samples);
  sf_close(file);
  return read_file(folder / "tone");
}

std::string photograph(const Pixels& pixels) {
  const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitCompress(), &tjDestroy);
  unsigned long size = tjBufSize(pixels.size.x, pixels.size.y, TJSAMP_444);
  std::string bytes(size, '\0');
  auto* out = reinterpret_cast<unsigned char*>(bytes.data());
  if (tjCompress2(jpeg.get(), &pixels.colours[0].r, pixels.size.x, 0, pixels.size.y, TJPF_RGBA, &out, &size,
                  TJSAMP_444, 95, TJFLAG_NOREALLOC) != 0) {
    fail("cannot write a JPEG: {}", tjGetErrorStr2(jpeg.get()));
  }
  bytes.resize(size);
  return bytes;
}

Pixels speckles(int side, unsigned seed) {
  std::mt19937 random(seed);
  Pixels pixels{{side, side}, std::vector<glm::u8vec4>(static_cast<std::size_t>(side) * side)};
  for (glm::u8vec4& colour : pixels.colours)
    colour = std::bit_cast<glm::u8vec4>(static_cast<std::uint32_t>(random()));
  return pixels;
}

}  // namespace sheaf
