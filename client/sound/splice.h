#pragma once

#include <span>
#include <vector>

namespace sheaf::client {

/// Compression leaves a small step where a loop's end meets its start, which ticks in a soft sound. This
/// spreads such a step over the samples that follow, and leaves all else alone.
class Splice {
 public:
  explicit Splice(std::size_t channels) : channels_(channels) {}

  /// The next samples are from the start again.
  void rewound() { at_seam_ = true; }
  /// Takes every sample in order, with the channels interleaved.
  void pass(std::span<short> samples);

 private:
  struct Channel {
    double last = 0;
    double slope = 0;
    double roughness = 0;  ///< How far recent samples have been from where they were heading.
    double offset = 0;
  };

  std::vector<Channel> channels_;
  bool at_seam_ = false;
};

}  // namespace sheaf::client
