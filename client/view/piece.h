#pragma once

#include "client/view/model.h"

namespace sheaf::client {

/// One part of a Figure. It carries its whole transform, because Ogre's nodes cannot hold the shear that
/// a turned child of a stretched parent has; its own node stays at the origin, and is there for culling.
class Piece : public Ogre::SimpleRenderable {
 public:
  Piece(Fixtures& fixtures, const Model& model, const Batches::Part& part);
  Piece(const Piece&) = delete;
  Piece& operator=(const Piece&) = delete;
  ~Piece() override;

  const Batches::Part& part() const { return part_; }
  bool is_bent() const { return !batch_.runs.empty(); }

  /// For one that is not bent.
  void place(const glm::dmat4& to_world, bool shown);
  /// For one that is. `bones` has three rows for each, and `shown` an entry for each node.
  void follow(std::span<const glm::vec4> bones, bool bones_moved, const std::vector<bool>& shown);
  void use_palette(std::size_t bones, std::size_t tints);
  /// `shifts` has an entry for each shape key, or is empty for none.
  void reshape(std::span<const float> shifts);
  void tint(glm::vec3 colour);
  void highlight(bool bright);

  Ogre::Technique* getTechnique() const override;
  Ogre::Real getSquaredViewDepth(const Ogre::Camera* camera) const override;
  Ogre::Real getBoundingRadius() const override { return Ogre::Math::boundingRadiusFromAABB(mBox); }

 private:
  /// True if the choice has changed.
  bool choose_runs(const std::vector<bool>& shown);
  /// A null box hides it.
  void occupy(const Ogre::AxisAlignedBox& box);

  const Batches::Part& part_;
  const Batches::Batch& batch_;
  Fixtures& fixtures_;
  Ogre::IndexData indices_;
  std::vector<bool> chosen_;  ///< An entry for each run.
  Ogre::Vector4 finish_{1, 1, 1, 0};
  std::unique_ptr<Ogre::VertexData> reshaped_;
  std::vector<float> shifts_;
  float swelling_ = 0;  ///< The furthest that its shape keys have moved a vertex.
  bool has_reshaped_ = false;
};

}  // namespace sheaf::client
