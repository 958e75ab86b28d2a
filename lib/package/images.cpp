#include "package/images.h"

#include <spng.h>
#include <turbojpeg.h>

#include "world/error.h"
#include "world/limits.h"

namespace sheaf {
namespace {

using Png = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;
using Jpeg = std::unique_ptr<void, decltype(&tjDestroy)>;

bool is_png(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xD8\xFF")) return false;
  if (!bytes.starts_with("\x89PNG")) fail("it is neither PNG nor JPEG");
  return true;
}

void check_png(int code) {
  if (code == SPNG_IO_EOF) fail("the PNG is cut short");
  if (code != 0) fail("the PNG is damaged: {}", spng_strerror(code));
}

Png open_png(std::string_view bytes) {
  Png png(spng_ctx_new(0), &spng_ctx_free);
  check_png(spng_set_chunk_limits(png.get(), 64 * limits::mib, 64 * limits::mib));
  check_png(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
  return png;
}

void check_jpeg(const Jpeg& jpeg, int code) {
  if (code != 0) fail("the JPEG is damaged: {}", tjGetErrorStr2(jpeg.get()));
}

const unsigned char* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace

glm::ivec2 measure_image(std::string_view bytes) {
  glm::ivec2 size(0);
  if (is_png(bytes)) {
    spng_ihdr header{};
    check_png(spng_get_ihdr(open_png(bytes).get(), &header));
    size = {header.width, header.height};
  } else {
    const Jpeg jpeg(tjInitDecompress(), &tjDestroy);
    int sampling = 0;
    int space = 0;
    check_jpeg(
        jpeg, tjDecompressHeader3(jpeg.get(), raw(bytes), bytes.size(), &size.x, &size.y, &sampling, &space));
    if (space == TJCS_CMYK || space == TJCS_YCCK) fail("the JPEG is CMYK: save it as RGB");
  }
  if (size.x <= 0 || size.y <= 0) fail("it has no pixels");
  if (std::cmp_greater(std::max(size.x, size.y), limits::texture_side)) {
    fail("it is {0}x{1}, and the limit is {2}x{2}", size.x, size.y, limits::texture_side);
  }
  return size;
}

Pixels decode_image(std::string_view bytes) {
  Pixels pixels{measure_image(bytes)};
  pixels.colours.resize(static_cast<std::size_t>(pixels.size.x) * pixels.size.y);
  auto* out = reinterpret_cast<unsigned char*>(pixels.colours.data());
  if (is_png(bytes)) {
    check_png(spng_decode_image(open_png(bytes).get(), out, pixels.colours.size() * 4, SPNG_FMT_RGBA8,
                                SPNG_DECODE_TRNS));
  } else {
    const Jpeg jpeg(tjInitDecompress(), &tjDestroy);
    check_jpeg(jpeg, tjDecompress2(jpeg.get(), raw(bytes), bytes.size(), out, pixels.size.x, 0, pixels.size.y,
                                   TJPF_RGBA, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS));
  }
  return pixels;
}

std::string encode_png(const Pixels& pixels) {
  const Png png(spng_ctx_new(SPNG_CTX_ENCODER), &spng_ctx_free);
  spng_ihdr header{static_cast<std::uint32_t>(pixels.size.x), static_cast<std::uint32_t>(pixels.size.y), 8,
                   SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
  check_png(spng_set_option(png.get(), SPNG_ENCODE_TO_BUFFER, 1));
  check_png(spng_set_option(png.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
  check_png(spng_set_ihdr(png.get(), &header));
  check_png(spng_encode_image(png.get(), pixels.colours.data(), pixels.colours.size() * 4, SPNG_FMT_PNG,
                              SPNG_ENCODE_FINALIZE));
  std::size_t size = 0;
  int code = 0;
  const std::unique_ptr<void, decltype(&std::free)> file(spng_get_png_buffer(png.get(), &size, &code),
                                                         &std::free);
  check_png(code);
  return {static_cast<const char*>(file.get()), size};
}

void TextureAllowance::spend(glm::ivec2 size) {
  bytes_ += std::size_t{4} * size.x * size.y;
  if (bytes_ > limits::texture_bytes) {
    fail("the images would take more than the limit of {} MiB", limits::texture_bytes / limits::mib);
  }
}

}  // namespace sheaf
