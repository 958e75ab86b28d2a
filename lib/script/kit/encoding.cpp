#include "script/kit/encoding.h"

#include <turbojpeg.h>
#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

namespace sheaf::kit {
namespace {

/// libsndfile could do this, but numbers each stream at random.
class VorbisWriter {
 public:
  VorbisWriter(long channels, int rate) {
    // With less, the error at the two ends of a loop makes a tick where they meet.
    constexpr float quality = 0.5F;
    vorbis_info_init(&info_);
    if (vorbis_encode_init_vbr(&info_, channels, rate, quality) != 0) {
      throw std::runtime_error("the sound cannot be compressed");
    }
    vorbis_analysis_init(&state_, &info_);
    vorbis_block_init(&state_, &block_);
    ogg_stream_init(&stream_, 1);
    vorbis_comment comment{};
    std::array<ogg_packet, 3> headers{};
    vorbis_analysis_headerout(&state_, &comment, headers.data(), &headers[1], &headers[2]);
    for (ogg_packet& header : headers) ogg_stream_packetin(&stream_, &header);
    take_pages(ogg_stream_flush);
  }
  VorbisWriter(const VorbisWriter&) = delete;
  VorbisWriter& operator=(const VorbisWriter&) = delete;
  ~VorbisWriter() {
    ogg_stream_clear(&stream_);
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&state_);
    vorbis_info_clear(&info_);
  }

  /// One array for each channel, to be filled before `encode`.
  float** room_for(int frames) { return vorbis_analysis_buffer(&state_, frames); }

  /// No frames end the sound.
  void encode(int frames) {
    vorbis_analysis_wrote(&state_, frames);
    while (vorbis_analysis_blockout(&state_, &block_) == 1) {
      ogg_packet packet;
      vorbis_analysis(&block_, &packet);
      ogg_stream_packetin(&stream_, &packet);
    }
    take_pages(ogg_stream_pageout);
  }

  const std::string& file() const { return file_; }

 private:
  void take_pages(int (*next)(ogg_stream_state*, ogg_page*)) {
    for (ogg_page page; next(&stream_, &page) != 0;) {
      file_.append(page.header, page.header + page.header_len).append(page.body, page.body + page.body_len);
    }
  }

  vorbis_info info_{};
  vorbis_dsp_state state_{};
  vorbis_block block_{};
  ogg_stream_state stream_{};
  std::string file_;
};

}  // namespace

std::string encode_jpeg(const std::string& pixels, int size, int quality) {
  const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitCompress(), &tjDestroy);
  unsigned long length = tjBufSize(size, size, TJSAMP_444);
  std::string file(length, '\0');
  auto* out = reinterpret_cast<unsigned char*>(file.data());
  // A normal map's slopes are in its hue, which the usual subsampling would blur.
  if (tjCompress2(jpeg.get(), reinterpret_cast<const unsigned char*>(pixels.data()), size, 0, size, TJPF_RGB,
                  &out, &length, TJSAMP_444, quality, TJFLAG_NOREALLOC | TJFLAG_ACCURATEDCT) != 0) {
    throw std::invalid_argument(tjGetErrorStr2(jpeg.get()));
  }
  file.resize(length);
  return file;
}

std::string encode_vorbis(const std::vector<std::span<const float>>& channels, int rate, float gain) {
  constexpr std::size_t block = 1024;
  VorbisWriter writer(std::ssize(channels), rate);
  const std::size_t frames = channels.at(0).size();
  for (std::size_t start = 0; start < frames; start += block) {
    const std::size_t count = std::min(block, frames - start);
    float** room = writer.room_for(static_cast<int>(count));
    for (const std::span<const float> channel : channels) {
      std::ranges::transform(channel.subspan(start, count), *room++, [&](float each) { return gain * each; });
    }
    writer.encode(static_cast<int>(count));
  }
  writer.encode(0);
  return writer.file();
}

}  // namespace sheaf::kit
