#include "client/view/graphics.h"

#include <glm/gtc/quaternion.hpp>

#include "client/stage/lighting.h"
#include "system/places.h"
#include "world/error.h"

namespace sheaf::client {
namespace {

const std::string& group() {
  return Ogre::ResourceGroupManager::DEFAULT_RESOURCE_GROUP_NAME;
}

Ogre::GpuSharedParametersPtr declare_light() {
  auto light = Ogre::GpuProgramManager::getSingleton().createSharedParameters("light");
  for (const char* name : {"eye", "to_sun", "sun", "zenith", "horizon", "glow", "above", "below"}) {
    light->addConstantDefinition(name, Ogre::GCT_FLOAT3);
  }
  light->addConstantDefinition("lamp_places", Ogre::GCT_FLOAT4, Lighting::most_lamps);
  light->addConstantDefinition("lamp_colours", Ogre::GCT_FLOAT4, Lighting::most_lamps);
  light->addConstantDefinition("lamp_cones", Ogre::GCT_FLOAT4, Lighting::most_lamps);
  light->addConstantDefinition("shadow_axes", Ogre::GCT_FLOAT4, 3);
  light->addConstantDefinition("shadow_maps", Ogre::GCT_FLOAT4, 2);
  return light;
}

}  // namespace

Graphics::Graphics(const Window& window, Quality quality) : quality_(quality) {
  // On the CPU, anisotropic filtering alone takes ten seconds a frame.
  if (window.draws_in_software()) quality_.anisotropy = 1;
  // Root makes a log file in the working folder unless a log exists already.
  log_.createLog("ogre", true, !environment("SHEAF_OGRE_LOG").empty(), true);
  root_ = std::make_unique<Ogre::Root>("", "", "");
  root_->loadPlugin(OGRE_PLUGINS "/RenderSystem_GL3Plus");
  root_->loadPlugin(OGRE_PLUGINS "/Codec_STBI");
  root_->setRenderSystem(root_->getAvailableRenderers().at(0));
  root_->initialise(false);
  const Ogre::NameValuePairList borrowed{{"currentGLContext", "true"}, {"externalGLControl", "true"}};
  window_ = root_->createRenderWindow("window", window.size().x, window.size().y, false, &borrowed);
  scene_ = root_->createSceneManager();
  light_ = declare_light();
}

std::string Graphics::new_name() {
  return fmt::format("sheaf/{}", ++names_);
}

Owned<Ogre::Material> Graphics::new_material() {
  Owned material(Ogre::MaterialManager::getSingleton().create(new_name(), group()));
  material->setLightingEnabled(false);
  return material;
}

Owned<Ogre::Texture> Graphics::new_texture(glm::ivec2 size, Ogre::PixelFormat format, int mipmaps) {
  return Owned(root_->getTextureManager()->createManual(new_name(), group(), Ogre::TEX_TYPE_2D, size.x,
                                                        size.y, mipmaps, format, Ogre::TU_STATIC_WRITE_ONLY));
}

Owned<Ogre::Texture> Graphics::new_target(glm::ivec2 size, Ogre::PixelFormat format, int samples) {
  Owned texture(root_->getTextureManager()->createManual(new_name(), group(), Ogre::TEX_TYPE_2D, size.x,
                                                         size.y, 0, format, Ogre::TU_RENDERTARGET, nullptr,
                                                         false, samples));
  texture->getBuffer()->getRenderTarget()->setAutoUpdated(false);
  return texture;
}

Ogre::Camera& Graphics::new_camera() {
  Ogre::Camera* camera = scene_->createCamera(new_name());
  scene_->getRootSceneNode()->createChildSceneNode()->attachObject(camera);
  return *camera;
}

Ogre::GpuProgramPtr Graphics::shader(Ogre::GpuProgramType type, const std::string& file,
                                     const std::string& defines) {
  Ogre::GpuProgramPtr& known = shaders_[file + defines];
  if (known) return known;
  const Path folder = share_folder() / "shaders";
  const std::string settings = define("SHADOW_SIZE", quality_.shadow_size) +
                               define("SHADOW_TAPS", quality_.shadow_taps) +
                               define("FINE", quality_.fine_surfaces);
  auto program =
      Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(new_name(), group(), "glsl", type);
  program->setSource(
      "#version 330 core\n" + settings + defines + read_file(folder / "light.glsl") +
      (type == Ogre::GPT_VERTEX_PROGRAM && !defines.empty() ? read_file(folder / "bones.glsl") : "") +
      read_file(folder / file));
  program->load();
  if (program->hasCompileError()) fail("the graphics driver refuses {}: SHEAF_OGRE_LOG=1 shows why", file);
  known = program;
  return known;
}

void Graphics::set_shaders(Ogre::Pass& pass, const std::string& vertex, const std::string& fragment,
                           const std::string& defines, const std::string& vertex_defines) {
  pass.setGpuProgram(Ogre::GPT_VERTEX_PROGRAM, shader(Ogre::GPT_VERTEX_PROGRAM, vertex, vertex_defines));
  pass.setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM, shader(Ogre::GPT_FRAGMENT_PROGRAM, fragment, defines));
  for (const auto& parameters : {pass.getVertexProgramParameters(), pass.getFragmentProgramParameters()}) {
    // A shader's variants use different uniforms.
    parameters->setIgnoreMissingParams(true);
    parameters->addSharedParameters(light_);
  }
}

std::string define(std::string_view name, int value) {
  return fmt::format("#define {} {}\n", name, value);
}

void aim(Ogre::Camera& camera, glm::dvec3 position, const glm::dmat3& axes) {
  const glm::quat turn = glm::quat_cast(axes);
  camera.getParentSceneNode()->setPosition(to_ogre(position));
  camera.getParentSceneNode()->setOrientation(turn.w, turn.x, turn.y, turn.z);
}

}  // namespace sheaf::client
