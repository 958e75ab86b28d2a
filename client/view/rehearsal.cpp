#include "client/view/rehearsal.h"

namespace sheaf::client {
namespace {

class StandIn : public Ogre::SimpleRenderable {
 public:
  StandIn(const Ogre::MaterialPtr& material, Lamps lamps, Ogre::VertexData& vertices,
          const Ogre::HardwareIndexBufferSharedPtr& indices)
      : lamps_(lamps) {
    triangle_.indexBuffer = indices;
    triangle_.indexCount = 3;
    mRenderOp.vertexData = &vertices;
    mRenderOp.indexData = &triangle_;
    mMaterial = material;
    mBox.setInfinite();
  }

  Ogre::Technique* getTechnique() const override { return mMaterial->getBestTechnique(lamps_, this); }
  Ogre::Real getSquaredViewDepth(const Ogre::Camera* /*camera*/) const override { return 0; }
  Ogre::Real getBoundingRadius() const override { return 0; }

 private:
  Lamps lamps_;
  Ogre::IndexData triangle_;
};

}  // namespace

void rehearse(Graphics& graphics, const Ogre::MaterialPtr& material, Lamps lamps, Ogre::VertexData& vertices,
              const Ogre::HardwareIndexBufferSharedPtr& indices) {
  const auto seen = std::ranges::find(material->getTechniques(), lamps, &Ogre::Technique::getLodIndex);
  if (seen == material->getTechniques().end() || !graphics.is_first_use(*(*seen)->getPasses().back())) return;
  const auto destroy = [&](Ogre::SceneManager* scene) { graphics.root().destroySceneManager(scene); };
  const std::unique_ptr<Ogre::SceneManager, decltype(destroy)> scene(graphics.root().createSceneManager(),
                                                                     destroy);
  StandIn stand_in(material, lamps, vertices, indices);
  scene->getRootSceneNode()->attachObject(&stand_in);
  // A driver compiles for each kind of target, whatever its size.
  const auto picture = graphics.new_target({4, 4}, graphics.light_format(), graphics.quality().samples);
  const auto depth = graphics.new_target({4, 4}, shadow_format, 0);
  Ogre::Camera* camera = scene->createCamera("rehearsal");
  target_of(picture).addViewport(camera);
  target_of(depth).addViewport(camera)->setMaterialScheme(shadow_scheme);
  target_of(picture).update();
  target_of(depth).update();
}

}  // namespace sheaf::client
