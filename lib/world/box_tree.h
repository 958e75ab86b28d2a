#pragma once

#include <cstdint>
#include <vector>

#include "world/geometry.h"

namespace sheaf {

/// Finds which of a fixed set of boxes overlap another.
class BoxTree {
 public:
  explicit BoxTree(std::vector<Box> boxes);

  /// Indices into the boxes given, in rising order.
  std::vector<std::uint32_t> overlapping(const Box& box) const;

 private:
  /// Node `node` covers `order_[first, last)`, and its halves are nodes 2n and 2n + 1.
  void build(std::size_t node, std::size_t first, std::size_t last);
  void find(std::size_t node, std::size_t first, std::size_t last, const Box& box,
            std::vector<std::uint32_t>& found) const;

  std::vector<Box> boxes_;
  std::vector<std::uint32_t> order_;
  std::vector<Box> nodes_;
};

}  // namespace sheaf
