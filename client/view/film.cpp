#include "client/view/film.h"

#include <utility>

#include <OgreDepthBuffer.h>

namespace sheaf::client {
namespace {

Ogre::Pass& only_pass(const Owned<Ogre::Material>& material) {
  return *material->getTechnique(0)->getPass(0);
}

glm::ivec2 size_of(const Ogre::TexturePtr& texture) {
  return {texture->getWidth(), texture->getHeight()};
}

/// Tells Ogre the size that SDL's window has. Its own `resize` would ask X to resize a window that it never
/// made, which ends the program.
struct WindowSize : Ogre::RenderTarget {
  static void set(Ogre::RenderTarget& window, glm::ivec2 size) {
    window.*& WindowSize::mWidth = size.x;
    window.*& WindowSize::mHeight = size.y;
    window.getViewport(0)->_updateDimensions();
  }
};

}  // namespace

Film::Film(Graphics& graphics, Ogre::Camera& camera)
    : graphics_(graphics),
      camera_(camera),
      flat_(*graphics.root().createSceneManager()),
      flat_camera_(*flat_.createCamera("flat")) {
  quad_.setCorners(-1, 1, 1, -1, false);
  quad_.setBoundingBox(Ogre::AxisAlignedBox::BOX_INFINITE);
  flat_.getRootSceneNode()->attachObject(&quad_);
  graphics.window().addViewport(&flat_camera_)->setClearEveryFrame(false);
}

Film::~Film() {
  graphics_.window().removeAllViewports();
  for (const Owned<Ogre::Texture>& texture : targets_) target_of(texture).removeAllViewports();
  quad_.detachFromParent();
  graphics_.root().destroySceneManager(&flat_);
}

Ogre::TexturePtr Film::add_target(glm::ivec2 size, Ogre::PixelFormat format) {
  const Owned<Ogre::Texture>& texture = targets_.emplace_back(graphics_.new_target(size, format, 0));
  target_of(texture).setDepthBufferPool(Ogre::DepthBuffer::POOL_NO_DEPTH);
  target_of(texture).addViewport(&flat_camera_)->setClearEveryFrame(false);
  return texture.get();
}

Film::Step Film::step(const Shader& shader, const Ogre::TexturePtr& source, Ogre::RenderTarget& target) {
  Step step{graphics_.new_material(), &target};
  Ogre::Pass& pass = only_pass(step.material);
  graphics_.set_shaders(pass, {"screen.vert"}, shader);
  pass.setCullingMode(Ogre::CULL_NONE);
  pass.setDepthCheckEnabled(false);
  pass.setDepthWriteEnabled(false);
  add_sampler(pass, "source", source, Ogre::TAM_CLAMP);
  return step;
}

Ogre::TexturePtr Film::add_bloom(const Ogre::TexturePtr& world) {
  // Each half the size of the last. Light is blurred on the way down, and the levels are mixed on the way up.
  std::vector<Ogre::TexturePtr> levels{world};
  do {
    const Ogre::TexturePtr next =
        add_target(glm::max(size_of(levels.back()) / 2, 1), Ogre::PF_R11G11B10_FLOAT);
    steps_.push_back(
        step({"blur.frag", define("FIRST", levels.size() == 1)}, levels.back(), target_of(next)));
    levels.push_back(next);
  } while (size_of(levels.back()).y > 24);
  for (std::size_t level = levels.size() - 1; level > 1; --level) {
    steps_.push_back(step({"blur.frag", define("FIRST", 0)}, levels[level], target_of(levels[level - 1])));
    only_pass(steps_.back().material).setSceneBlending(Ogre::SBT_TRANSPARENT_ALPHA);
  }
  return levels[1];
}

Ogre::TexturePtr Film::add_creases(const Ogre::TexturePtr& world) {
  const glm::ivec2 size = glm::max(size_of(world) / 2, 1);
  const Ogre::TexturePtr grainy = add_target(size, Ogre::PF_X8R8G8B8);
  Ogre::TexturePtr smooth = add_target(size, Ogre::PF_X8R8G8B8);
  steps_.push_back(step({"creases.frag"}, world, target_of(grainy)));
  steps_.push_back(step({"blur.frag", define("FIRST", 0)}, grainy, target_of(smooth)));
  return smooth;
}

void Film::fit(glm::ivec2 size) {
  if (picture_ && size_of(picture_) == size) return;
  steps_.clear();
  targets_.clear();
  world_ = graphics_.new_target(size, graphics_.light_format(), graphics_.quality().samples);
  // Ogre would keep a depth buffer for every size that the window has had.
  graphics_.root().getRenderSystem()->_cleanupDepthBuffers(false);
  Ogre::Viewport& viewport = *target_of(world_).addViewport(&camera_);
  viewport.setVisibilityMask(in_picture);
  // The sky covers whatever nothing else does.
  viewport.setClearEveryFrame(true, Ogre::FBT_DEPTH);
  picture_ = world_.get();
  const auto develop = [&](const std::string& shader) {
    const Ogre::TexturePtr source = std::exchange(picture_, add_target(size, Ogre::PF_X8R8G8B8));
    steps_.push_back(step({shader}, source, target_of(picture_)));
  };
  if (graphics_.quality().fine) {
    const Ogre::TexturePtr bloom = add_bloom(picture_);
    const Ogre::TexturePtr creases = add_creases(picture_);
    develop("develop.frag");
    add_sampler(only_pass(steps_.back().material), "creases", creases, Ogre::TAM_CLAMP);
    add_sampler(only_pass(steps_.back().material), "bloom", bloom, Ogre::TAM_CLAMP);
    if (graphics_.quality().samples == 0) develop("smooth.frag");
  }
  copy_ = step({"present.frag"}, picture_, graphics_.window());
}

void Film::take(const Step& step) {
  quad_.setMaterial(step.material.get());
  step.target->update(false);
}

void Film::expose(glm::ivec2 size) {
  fit(size);
  target_of(world_).update();
  for (const Step& each : steps_) take(each);
}

void Film::present(glm::ivec2 size) {
  Ogre::RenderWindow& window = graphics_.window();
  if (glm::ivec2(window.getWidth(), window.getHeight()) != size) WindowSize::set(window, size);
  const Ogre::FilterOptions filter = size_of(picture_) != size ? Ogre::FO_LINEAR : Ogre::FO_POINT;
  only_pass(copy_.material).getTextureUnitState(0)->setTextureFiltering(filter, filter, Ogre::FO_NONE);
  take(copy_);
}

Pixels Film::pixels() const {
  Pixels image{size_of(picture_)};
  image.colours.resize(static_cast<std::size_t>(image.size.x) * image.size.y);
  picture_->getBuffer()->blitToMemory(
      Ogre::PixelBox(image.size.x, image.size.y, 1, Ogre::PF_BYTE_RGBA, image.colours.data()));
  for (glm::u8vec4& colour : image.colours) colour.a = 255;
  return image;
}

}  // namespace sheaf::client
