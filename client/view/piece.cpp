#include "client/view/piece.h"

#include <utility>

namespace sheaf::client {

Piece::Piece(Fixtures& fixtures, const Model& model, const Batches::Part& part)
    : part_(part),
      batch_(model.batches().batches[part.batch]),
      fixtures_(fixtures),
      chosen_(batch_.runs.size()) {
  indices_.indexBuffer = model.indices(part.batch);
  indices_.indexStart = part.first;
  indices_.indexCount = part.count;
  mRenderOp.vertexData = &model.vertices(part.batch);
  mRenderOp.indexData = &indices_;
  mMaterial = model.material(part.surface);
  const Batches::Surface& surface = model.batches().surfaces[part.surface];
  const bool blended = surface.material.alpha == Scene::Material::Alpha::blend;
  // An avatar is too small to show in the far shadows, and would have them drawn again all the time.
  const Ogre::uint32 casts =
      model.kind() == Figure::Kind::scenery ? in_near_shadows | in_far_shadows : in_near_shadows;
  setVisibilityFlags(in_picture | (surface.water ? 0 : in_mirror | (blended ? 0 : casts)));
  setRenderQueueGroup(blended ? blended_queue : solid_queue);
  if (surface.water) fixtures.mirror.add(*this);
  setVisible(false);
  setCustomParameter(finish_parameter, finish_);
  fixtures.graphics.scene().getRootSceneNode()->createChildSceneNode()->attachObject(this);
}

Piece::~Piece() {
  fixtures_.mirror.remove(*this);
  occupy({});
  getParentSceneNode()->getCreator()->destroySceneNode(getParentSceneNode());
}

void Piece::occupy(const Ogre::AxisAlignedBox& box) {
  if (getVisible()) fixtures_.shadows.touch(mBox, getVisibilityFlags());
  mBox = box;
  setVisible(!box.isNull());
  getParentSceneNode()->needUpdate();
  if (getVisible()) fixtures_.shadows.touch(mBox, getVisibilityFlags());
}

void Piece::place(const glm::dmat4& to_world, bool shown) {
  const Ogre::Affine3 transform(to_ogre(to_world));
  // What is scaled to nothing has no normals either.
  shown = shown && std::isnormal(transform.linear().Determinant());
  const bool reshaped = std::exchange(has_reshaped_, false);
  if (shown == getVisible() && (!shown || (transform == mTransform && !reshaped))) return;
  if (!shown) return occupy({});
  setTransform(transform);
  Ogre::AxisAlignedBox box(to_ogre(part_.bounds.low) - swelling_, to_ogre(part_.bounds.high) + swelling_);
  box.transform(transform);
  occupy(box);
}

bool Piece::choose_runs(const std::vector<bool>& shown) {
  bool changed = false;
  for (std::size_t i = 0; i < chosen_.size(); ++i) {
    changed = changed || chosen_[i] != shown[batch_.runs[i].node];
    chosen_[i] = shown[batch_.runs[i].node];
  }
  if (!changed || chosen_.size() == 1) return changed;
  std::vector<std::uint32_t> indices;
  for (const Batches::Run& run : batch_.runs) {
    const auto source = std::span(batch_.indices).subspan(run.first, shown[run.node] ? run.count : 0);
    indices.insert(indices.end(), source.begin(), source.end());
  }
  indices_.indexCount = indices.size();
  if (!indices.empty()) indices_.indexBuffer = upload_indices(indices);
  return true;
}

void Piece::follow(std::span<const glm::vec4> bones, bool bones_moved, const std::vector<bool>& shown) {
  const bool reshaped = std::exchange(has_reshaped_, false);
  if (!choose_runs(shown) && !bones_moved && !reshaped) return;
  if (std::ranges::find(chosen_, true) == chosen_.end()) return occupy({});
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const Batches::Reach& reach : batch_.reaches) {
    for (int axis = 0; axis < 3; ++axis) {
      const glm::vec4 row = bones[3 * reach.bone + axis];
      const float middle = glm::dot(glm::vec3(row), reach.centre) + row.w;
      const float radius = glm::length(glm::vec3(row)) * (reach.radius + swelling_);
      low[axis] = std::min(low[axis], middle - radius);
      high[axis] = std::max(high[axis], middle + radius);
    }
  }
  occupy({to_ogre(low), to_ogre(high)});
}

void Piece::use_palette(std::size_t bones, std::size_t tints) {
  setCustomParameter(palette_parameter, to_ogre({bones, tints, 0}, 0));
}

void Piece::reshape(std::span<const float> shifts) {
  if (batch_.shape_keys.empty() || std::ranges::equal(shifts, shifts_)) return;
  shifts_.assign(shifts.begin(), shifts.end());
  std::vector<Batches::Vertex> vertices = batch_.vertices;
  for (std::size_t key = 0; key < shifts.size(); ++key) {
    if (shifts[key] == 0) continue;
    const auto& [positions, normals] = batch_.shape_keys[key];
    for (std::size_t i = 0; i < positions.size(); ++i) vertices[i].position += positions[i] * shifts[key];
    for (std::size_t i = 0; i < normals.size(); ++i) vertices[i].normal += normals[i] * shifts[key];
  }
  swelling_ = 0;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    swelling_ = std::max(swelling_, glm::distance(vertices[i].position, batch_.vertices[i].position));
  }
  if (!reshaped_) {
    reshaped_.reset(mRenderOp.vertexData->clone(false));
    reshaped_->vertexBufferBinding->setBinding(
        0, Ogre::HardwareBufferManager::getSingleton().createVertexBuffer(
               sizeof(Batches::Vertex), vertices.size(), Ogre::HardwareBuffer::HBU_DYNAMIC_WRITE_ONLY));
    mRenderOp.vertexData = reshaped_.get();
  }
  Ogre::HardwareVertexBuffer& buffer = *reshaped_->vertexBufferBinding->getBuffer(0);
  buffer.writeData(0, buffer.getSizeInBytes(), vertices.data(), true);
  has_reshaped_ = true;
}

void Piece::tint(glm::vec3 colour) {
  finish_ = to_ogre(colour, finish_.w);
  setCustomParameter(finish_parameter, finish_);
}

void Piece::highlight(bool bright) {
  if (bright == (finish_.w > 0)) return;
  finish_.w = bright ? 1 : 0;
  setCustomParameter(finish_parameter, finish_);
}

Ogre::Technique* Piece::getTechnique() const {
  const bool is_reached = std::ranges::any_of(
      fixtures_.lamplight, [this](const Ogre::Sphere& light) { return light.intersects(mBox); });
  return mMaterial->getBestTechnique(is_reached ? lamplit : beyond_lamps, this);
}

Ogre::Real Piece::getSquaredViewDepth(const Ogre::Camera* camera) const {
  return mBox.getCenter().squaredDistance(camera->getDerivedPosition());
}

}  // namespace sheaf::client
