#pragma once

#include <map>

#include "package/animation.h"
#include "world/carrier.h"

namespace sheaf {

/// The animated nodes of a scene that bear floor or block it.
class MovingParts {
 public:
  /// Throws an Error that names a node whose motion cannot be baked. Its arguments must outlive it.
  MovingParts(const Scene& scene, const std::vector<Meaning>& meanings);

  /// Their cells are not yet known.
  const std::vector<Carrier>& carriers() const { return carriers_; }
  /// The carrier with floor that the node rides on.
  std::optional<CarrierId> deck_of(std::size_t node) const { return above(node, decks_); }
  /// The carrier without floor that moves a node that blocks.
  std::optional<CarrierId> door_of(std::size_t node) const;

  /// Where the node is baked: each deck lies at its most level stop.
  const glm::dmat4& to_world(std::size_t node) const { return to_world_[node]; }
  /// Where the node is while its door is at a stop.
  glm::dmat4 to_world(std::size_t node, CarrierId door, const Stop& stop) const;

 private:
  using ByNode = std::map<std::size_t, CarrierId>;

  template <class T>
  std::optional<T> above(std::size_t node, const std::map<std::size_t, T>& marked) const {
    for (std::optional<std::size_t> each = node; each; each = scene_.nodes[*each].parent) {
      if (const auto found = marked.find(*each); found != marked.end()) return found->second;
    }
    return std::nullopt;
  }

  void add(std::size_t moved, std::size_t mover, ByNode& kind);
  void lay_level(std::size_t moved, CarrierId deck);
  void trace(std::size_t moved, CarrierId deck);

  const Scene& scene_;
  const std::vector<Meaning>& meanings_;
  std::map<std::size_t, Clip> clips_;  ///< Of each node with `animate`.
  std::vector<Carrier> carriers_;
  ByNode decks_;
  ByNode doors_;
  Posture posture_;
  std::vector<glm::dmat4> to_world_;
};

}  // namespace sheaf
