#pragma once

#include <vector>

#include "package/meaning.h"

namespace sheaf::client {

/// Which of a scene's sections are near enough to be drawn.
class Sections {
 public:
  Sections(const Scene& scene, const std::vector<Meaning>& meanings);

  /// `to_world` has an entry for each node.
  void place(const std::vector<glm::dmat4>& to_world);
  /// True if a section has come near, or gone.
  bool look_from(Vec3 eye);
  /// Also true for a node that is in no section.
  bool is_near(std::size_t node) const { return !section_of_[node] || sections_[*section_of_[node]].near; }

 private:
  struct Section {
    std::optional<std::size_t> within;  ///< Always before this one.
    double range = 0;                   ///< Metres.
    Box bounds;                         ///< In the world, with the sections that it holds.
    bool near = false;
  };

  std::vector<Section> sections_;
  std::vector<std::optional<std::size_t>> section_of_;  ///< For each node.
  std::vector<std::pair<std::size_t, Box>> members_;    ///< Nodes, with their bounds in their own space.
};

}  // namespace sheaf::client
