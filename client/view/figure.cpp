#include "client/view/figure.h"

#include "client/view/model.h"
#include "client/view/shadows.h"
#include "package/skinning.h"

namespace sheaf::client {

/// One part of the model. It carries its whole transform, because Ogre's nodes cannot hold the shear that
/// a turned child of a stretched parent has; its own node stays at the origin, and is there for culling.
class Figure::Piece : public Ogre::SimpleRenderable {
 public:
  Piece(Ogre::SceneManager& scene, const Model::Part& part, const Ogre::MaterialPtr& material)
      : part_(part), bounds_(part.bounds) {
    mRenderOp = part.triangles;
    if (!part.skin.empty()) {
      bent_ = bendable_copy(*part.triangles.vertexData);
      mRenderOp.vertexData = bent_.get();
    }
    mMaterial = material;
    setVisible(false);
    setCustomParameter(finish_parameter, Ogre::Vector4(1, 1, 1, 0));
    scene.getRootSceneNode()->createChildSceneNode()->attachObject(this);
  }

  ~Piece() override { getParentSceneNode()->getCreator()->destroySceneNode(getParentSceneNode()); }

  const Model::Part& part() const { return part_; }

  /// True if its skin has moved.
  bool follow_joints(const std::vector<glm::dmat4>& to_world) {
    if (!bent_) return false;
    std::vector<glm::mat4> joints = joint_matrices(part_.skin, part_.node, to_world);
    if (joints == joints_) return false;
    joints_ = std::move(joints);
    bend(part_.rigging, joints_, positions_, normals_);
    bounds_ = set_form(*bent_, positions_, normals_);
    return true;
  }

  void place(const glm::dmat4& to_world, bool shown, bool has_bent, Shadows& shadows) {
    const Ogre::Affine3 transform(to_ogre(to_world));
    // What is scaled to nothing has no normals either.
    shown = shown && std::isnormal(transform.linear().Determinant());
    if (shown == getVisible() && (!shown || transform == mTransform) && !has_bent) return;
    if (getVisible()) shadows.touch(mBox, getVisibilityFlags());
    setVisible(shown);
    if (!shown) return;
    setTransform(transform);
    mBox = bounds_;
    mBox.transform(transform);
    getParentSceneNode()->needUpdate();
    shadows.touch(mBox, getVisibilityFlags());
  }

  Ogre::Real getSquaredViewDepth(const Ogre::Camera* camera) const override {
    return mBox.getCenter().squaredDistance(camera->getDerivedPosition());
  }

  Ogre::Real getBoundingRadius() const override { return Ogre::Math::boundingRadiusFromAABB(mBox); }

 private:
  const Model::Part& part_;
  Ogre::AxisAlignedBox bounds_;
  std::unique_ptr<Ogre::VertexData> bent_;
  std::vector<glm::mat4> joints_;
  std::vector<glm::vec3> positions_;
  std::vector<glm::vec3> normals_;
};

Figure::Figure(Graphics& graphics, Shadows& shadows, std::shared_ptr<const Model> model, Kind kind)
    : shadows_(shadows), model_(std::move(model)) {
  if (kind == Kind::scenery) shadows.forget();
  const Ogre::uint32 casts = kind == Kind::scenery ? in_near_shadows | in_far_shadows : in_near_shadows;
  for (const Model::Part& part : model_->parts()) {
    auto piece = std::make_unique<Piece>(graphics.scene(), part, model_->surfaces().material(part.material));
    piece->setVisibilityFlags(part.blended ? in_picture : in_picture | casts);
    // The sky is drawn between the two.
    piece->setRenderQueueGroup(part.blended ? Ogre::RENDER_QUEUE_7 : Ogre::RENDER_QUEUE_MAIN);
    pieces_.push_back(std::move(piece));
  }
}

Figure::~Figure() {
  for (const auto& piece : pieces_) piece->place(glm::dmat4(1), false, false, shadows_);
}

void Figure::place(const std::vector<glm::dmat4>& to_world, const std::vector<bool>& shown) {
  for (const auto& piece : pieces_) {
    const std::size_t node = piece->part().node;
    piece->place(to_world[node], shown[node], shown[node] && piece->follow_joints(to_world), shadows_);
  }
}

void Figure::tint(glm::vec3 colour) {
  for (const auto& piece : pieces_) {
    if (piece->part().material == 0) piece->setCustomParameter(finish_parameter, to_ogre(colour, 0));
  }
}

void Figure::highlight(const std::function<bool(std::size_t node)>& chosen) {
  for (const auto& piece : pieces_) {
    Ogre::Vector4 finish = piece->getCustomParameter(finish_parameter);
    finish.w = chosen(piece->part().node) ? 1 : 0;
    piece->setCustomParameter(finish_parameter, finish);
  }
}

}  // namespace sheaf::client
