// Compressed files. The same input always gives the same bytes.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace sheaf::kit {

/// From a square of red, green and blue bytes, row by row. `quality` is from 1 to 100.
std::string encode_jpeg(const std::string& pixels, int size, int quality);
/// Ogg Vorbis, from channels of one length, whose samples are multiplied by `gain`.
std::string encode_vorbis(const std::vector<std::span<const float>>& channels, int rate, float gain);

}  // namespace sheaf::kit
