#include "client/view/renderer.h"

#include <OgreRectangle2D.h>

#include "client/view/model.h"
#include "client/view/palettes.h"
#include "client/view/shadows.h"

namespace sheaf::client {
namespace {

/// A shader that covers its viewport.
class Backdrop {
 public:
  Backdrop(Graphics& graphics, const std::string& fragment, const std::string& defines, DrawnIn drawn_in)
      : material_(graphics.new_material()) {
    graphics.set_shaders(pass(), "screen.vert", fragment, defines);
    pass().setCullingMode(Ogre::CULL_NONE);
    pass().setDepthWriteEnabled(false);
    quad_.setCorners(-1, 1, 1, -1, false);
    quad_.setUseIdentityProjection(false);
    quad_.setUseIdentityView(false);
    quad_.setBoundingBox(Ogre::AxisAlignedBox::BOX_INFINITE);
    quad_.setMaterial(material_.get());
    quad_.setVisibilityFlags(drawn_in);
    quad_.setRenderQueueGroup(Ogre::RENDER_QUEUE_6);
    graphics.scene().getRootSceneNode()->createChildSceneNode()->attachObject(&quad_);
  }

  Ogre::Pass& pass() { return *material_->getTechnique(0)->getPass(0); }

 private:
  Owned<Ogre::Material> material_;
  Ogre::Rectangle2D quad_;
};

void share_light(Ogre::GpuSharedParameters& shared, const Lighting& light, Vec3 eye) {
  const std::initializer_list<std::pair<const char*, glm::vec3>> vectors{
      {"eye", eye},         {"to_sun", light.to_sun},   {"sun", light.sun},     {"zenith", light.zenith},
      {"glow", light.glow}, {"horizon", light.horizon}, {"above", light.above}, {"below", light.below}};
  for (const auto& [name, vector] : vectors) shared.setNamedConstant(name, to_ogre(vector));
  std::array<glm::vec4, Lighting::most_lamps> places{};
  std::array<glm::vec4, Lighting::most_lamps> colours{};
  std::array<glm::vec4, Lighting::most_lamps> cones{};
  for (std::size_t i = 0; i < light.lamps.size(); ++i) {
    const Lighting::Lamp& lamp = light.lamps[i];
    places.at(i) = {lamp.position, 1 / (lamp.range * lamp.range)};
    colours.at(i) = {lamp.colour, 0};
    cones.at(i) = lamp.cone;
  }
  shared.setNamedConstant("lamp_places", &places[0].x, 4 * places.size());
  shared.setNamedConstant("lamp_colours", &colours[0].x, 4 * colours.size());
  shared.setNamedConstant("lamp_cones", &cones[0].x, 4 * cones.size());
}

}  // namespace

struct Renderer::Parts {
  Parts(const Window& window, Quality quality)
      : graphics(window, quality),
        shadows(graphics),
        palettes(graphics),
        camera(graphics.new_camera()),
        sky(graphics, "sky.frag", "", in_picture),
        copy(graphics, "present.frag", "", in_window) {
    camera.setFOVy(Ogre::Radian(Eye::field_of_view));
    camera.setNearClipDistance(0.1F);
    camera.setFarClipDistance(4000);
    copy.pass().setDepthCheckEnabled(false);
    Ogre::TextureUnitState& unit = *copy.pass().createTextureUnitState();
    unit.setTextureAddressingMode(Ogre::TAM_CLAMP);
    Ogre::Viewport& viewport = *graphics.window().addViewport(&camera);
    viewport.setVisibilityMask(in_window);
    viewport.setClearEveryFrame(false);
  }

  void fit_picture(glm::ivec2 size) {
    if (picture.get() && glm::ivec2(picture->getWidth(), picture->getHeight()) == size) return;
    picture = graphics.new_target(size, Ogre::PF_X8R8G8B8, graphics.quality().samples);
    Ogre::Viewport& viewport = *picture->getBuffer()->getRenderTarget()->addViewport(&camera);
    viewport.setVisibilityMask(in_picture);
    copy.pass().getTextureUnitState(0)->setTexture(picture.get());
  }

  Graphics graphics;
  Shadows shadows;
  Palettes palettes;
  Ogre::Camera& camera;
  Owned<Ogre::Texture> picture;
  Backdrop sky;
  Backdrop copy;
};

Renderer::Renderer(const Window& window, Quality quality)
    : parts_(std::make_unique<Parts>(window, quality)) {}

Renderer::~Renderer() = default;

std::shared_ptr<const Model> Renderer::load(const Scene& scene, Figure::Kind kind) {
  return std::make_shared<Model>(parts_->graphics, scene, kind,
                                 Backing{parts_->shadows.texture(), parts_->palettes.texture()});
}

std::unique_ptr<Figure> Renderer::add(std::shared_ptr<const Model> model) {
  if (model->kind() == Figure::Kind::scenery) parts_->shadows.forget();
  return std::make_unique<Figure>(parts_->graphics, parts_->shadows, parts_->palettes, std::move(model));
}

void Renderer::draw(const Eye& eye, const Lighting& light, glm::ivec2 size) {
  Parts& parts = *parts_;
  parts.graphics.root()._fireFrameStarted();
  parts.palettes.upload();
  parts.fit_picture(size);
  parts.camera.setAspectRatio(static_cast<float>(eye.aspect));
  aim(parts.camera, eye.position, eye.axes());
  share_light(parts.graphics.light(), light, eye.position);

  const double half_height = std::tan(Eye::field_of_view / 2);
  Ogre::GpuProgramParameters& sky = *parts.sky.pass().getFragmentProgramParameters();
  sky.setNamedConstant("right", to_ogre(eye.axes()[0] * half_height * eye.aspect));
  sky.setNamedConstant("down", to_ogre(eye.axes()[1] * -half_height));
  sky.setNamedConstant("forward", to_ogre(eye.forward()));

  // The sharp shadows are wasted behind the eye.
  parts.shadows.update(eye.position + eye.forward() * 5.0, light.to_sun);
  parts.picture->getBuffer()->getRenderTarget()->update();
  // Ogre keeps its list of scenes whose graphs are up to date by frame number.
  parts.graphics.root()._fireFrameRenderingQueued();
  parts.graphics.root()._fireFrameEnded();
}

void Renderer::present(glm::ivec2 size) {
  Ogre::RenderWindow& window = parts_->graphics.window();
  if (glm::ivec2(window.getWidth(), window.getHeight()) != size) window.resize(size.x, size.y);
  const bool stretched = glm::ivec2(parts_->picture->getWidth(), parts_->picture->getHeight()) != size;
  const Ogre::FilterOptions filter = stretched ? Ogre::FO_LINEAR : Ogre::FO_POINT;
  parts_->copy.pass().getTextureUnitState(0)->setTextureFiltering(filter, filter, Ogre::FO_NONE);
  window.update(false);
}

void Renderer::save_png(const Path& path) {
  const Ogre::TexturePtr& picture = parts_->picture.get();
  Ogre::Image image(Ogre::PF_BYTE_RGB, picture->getWidth(), picture->getHeight());
  picture->getBuffer()->blitToMemory(image.getPixelBox());
  write_file(std::filesystem::absolute(path), image.encode("png")->getAsString());
}

}  // namespace sheaf::client
