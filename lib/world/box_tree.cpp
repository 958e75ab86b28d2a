#include "world/box_tree.h"

#include <algorithm>
#include <numeric>

namespace sheaf {
namespace {

constexpr std::size_t leaf_size = 8;

}  // namespace

BoxTree::BoxTree(std::vector<Box> boxes) : boxes_(std::move(boxes)), order_(boxes_.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  build(1, 0, order_.size());
}

void BoxTree::build(std::size_t node, std::size_t first, std::size_t last) {
  Box bounds;
  for (std::size_t i = first; i < last; ++i) bounds.add(boxes_[order_[i]]);
  if (nodes_.size() <= node) nodes_.resize(node + 1);
  nodes_[node] = bounds;
  if (last - first <= leaf_size) return;

  const Vec3 size = bounds.high - bounds.low;
  const int wider = size.x > size.z ? 0 : 2;
  const int axis = size.y > size[wider] ? 1 : wider;
  const std::size_t middle = std::midpoint(first, last);
  std::ranges::nth_element(order_.data() + first, order_.data() + middle, order_.data() + last, {},
                           [&](std::uint32_t index) { return boxes_[index].centre()[axis]; });
  build(2 * node, first, middle);
  build(2 * node + 1, middle, last);
}

void BoxTree::find(std::size_t node, std::size_t first, std::size_t last, const Box& box,
                   std::vector<std::uint32_t>& found) const {
  if (!nodes_[node].overlaps(box)) return;
  if (last - first > leaf_size) {
    find(2 * node, first, std::midpoint(first, last), box, found);
    find(2 * node + 1, std::midpoint(first, last), last, box, found);
    return;
  }
  for (std::size_t i = first; i < last; ++i) {
    if (boxes_[order_[i]].overlaps(box)) found.push_back(order_[i]);
  }
}

std::vector<std::uint32_t> BoxTree::overlapping(const Box& box) const {
  std::vector<std::uint32_t> found;
  find(1, 0, order_.size(), box, found);
  std::ranges::sort(found);
  return found;
}

}  // namespace sheaf
