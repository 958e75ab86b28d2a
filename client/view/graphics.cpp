#include "client/view/graphics.h"

#include <glm/gtc/quaternion.hpp>

#include "client/view/shared_light.h"
#include "system/places.h"
#include "world/error.h"

namespace sheaf::client {
namespace {

const std::string& group() {
  return Ogre::ResourceGroupManager::DEFAULT_RESOURCE_GROUP_NAME;
}

/// A file of shaders/, with each that it includes in place.
std::string shader_source(const std::string& file) {
  constexpr std::string_view directive = "#include \"";
  std::string source = read_file(share_folder() / "shaders" / file);
  for (std::size_t at = source.find(directive); at != source.npos; at = source.find(directive)) {
    const std::size_t start = at + directive.size();
    const std::size_t end = source.find('"', start);
    source.replace(at, end + 1 - at, shader_source(source.substr(start, end - start)));
  }
  return source;
}

}  // namespace

Graphics::Graphics(const Window& window, Quality quality) : in_software_(window.draws_in_software()) {
  set_quality(quality);
  // Root makes a log file in the working folder unless a log exists already.
  log_.createLog("ogre", true, !environment("SHEAF_OGRE_LOG").empty(), true);
  root_ = std::make_unique<Ogre::Root>("", "", "");
  root_->loadPlugin(OGRE_PLUGINS "/RenderSystem_GL3Plus");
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
  target_of(texture).setAutoUpdated(false);
  return texture;
}

Ogre::Camera& Graphics::new_camera() {
  Ogre::Camera* camera = scene_->createCamera(new_name());
  scene_->getRootSceneNode()->createChildSceneNode()->attachObject(camera);
  return *camera;
}

Ogre::GpuProgramPtr Graphics::shader(Ogre::GpuProgramType type, const Shader& source) {
  const std::string head = "#version 330 core\n" + define("SHADOW_SIZE", quality_.shadow_size) +
                           define("SHADOW_TAPS", quality_.shadow_taps) +
                           define("LAMP_VECTORS", 3 * quality_.lamps) + define("FINE", quality_.fine) +
                           source.defines;
  Ogre::GpuProgramPtr& known = shaders_[source.file + head];
  if (known) return known;
  auto program =
      Ogre::HighLevelGpuProgramManager::getSingleton().createProgram(new_name(), group(), "glsl", type);
  program->setSource(head + shader_source(source.file));
  program->load();
  if (program->hasCompileError()) {
    fail("the graphics driver refuses {}: SHEAF_OGRE_LOG=1 shows why", source.file);
  }
  known = program;
  return known;
}

void Graphics::set_shaders(Ogre::Pass& pass, const Shader& vertex, const Shader& fragment) {
  pass.setGpuProgram(Ogre::GPT_VERTEX_PROGRAM, shader(Ogre::GPT_VERTEX_PROGRAM, vertex));
  pass.setGpuProgram(Ogre::GPT_FRAGMENT_PROGRAM, shader(Ogre::GPT_FRAGMENT_PROGRAM, fragment));
  for (const auto& parameters : {pass.getVertexProgramParameters(), pass.getFragmentProgramParameters()}) {
    // A shader's variants use different uniforms.
    parameters->setIgnoreMissingParams(true);
    parameters->addSharedParameters(light_);
  }
}

Ogre::TextureUnitState& add_sampler(Ogre::Pass& pass, const std::string& uniform,
                                    const Ogre::TexturePtr& texture, Ogre::TextureAddressingMode edges) {
  for (const auto& parameters : {pass.getVertexProgramParameters(), pass.getFragmentProgramParameters()}) {
    parameters->setNamedConstant(uniform, static_cast<int>(pass.getNumTextureUnitStates()));
  }
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(texture);
  unit.setTextureAddressingMode(edges);
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  return unit;
}

void write_rows(Ogre::Texture& texture, int level, const Pixels& image, int first, int count) {
  const Ogre::Box rows(0, first, image.size.x, first + count);
  // Ogre only reads them.
  auto* colours = const_cast<glm::u8vec4*>(&image.colours[static_cast<std::size_t>(first) * image.size.x]);
  texture.getBuffer(0, level)->blitFromMemory(
      Ogre::PixelBox(image.size.x, count, 1, Ogre::PF_BYTE_RGBA, colours), rows);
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
