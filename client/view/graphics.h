#pragma once

#include <Ogre.h>

#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "client/view/quality.h"
#include "client/view/window.h"
#include "package/images.h"

namespace sheaf::client {

/// The passes of a frame, as Ogre's visibility flags.
enum DrawnIn : Ogre::uint32 { in_picture = 1, in_near_shadows = 2, in_far_shadows = 4, in_mirror = 8 };

/// The order of drawing, as Ogre's render queues.
enum Queue : Ogre::uint8 { solid_queue = 50, air_queue = 60, heavens_queue = 61, blended_queue = 70 };

inline constexpr Ogre::PixelFormat shadow_format = Ogre::PF_DEPTH32F;

/// A material's techniques, as Ogre's levels of detail. Without a GPU, lamps are a fifth of a pixel's cost.
enum Lamps : unsigned short { lamplit, beyond_lamps };

/// The material scheme that draws depth alone.
inline constexpr const char* shadow_scheme = "shadow";

/// Takes a resource out of Ogre's register at the end of its scope. Ogre would keep it for ever.
template <class Resource>
class Owned {
 public:
  Owned() = default;
  explicit Owned(Ogre::SharedPtr<Resource> resource) : resource_(std::move(resource)) {}
  Owned(Owned&& other) noexcept { resource_.swap(other.resource_); }
  Owned& operator=(Owned other) noexcept {
    resource_.swap(other.resource_);
    return *this;
  }
  ~Owned() {
    if (resource_) resource_->getCreator()->remove(resource_->getHandle());
  }

  const Ogre::SharedPtr<Resource>& get() const { return resource_; }
  Resource* operator->() const { return resource_.get(); }

 private:
  Ogre::SharedPtr<Resource> resource_;
};

struct Shader {
  std::string file;     ///< In shaders/.
  std::string defines;  ///< GLSL to put before it.
};

/// Ogre, running silently in a Window's context, and the shaders that it has compiled.
class Graphics {
 public:
  Graphics(const Window& window, Quality quality);

  const Quality& quality() const { return quality_; }
  /// Only what is made from now on has it.
  void set_quality(Quality quality) { quality_ = quality; }
  bool in_software() const { return in_software_; }
  /// Of a target that the world is drawn on.
  Ogre::PixelFormat light_format() const { return quality_.fine ? Ogre::PF_FLOAT16_RGBA : Ogre::PF_X8R8G8B8; }
  Ogre::Root& root() { return *root_; }
  Ogre::RenderWindow& window() { return *window_; }
  Ogre::SceneManager& scene() { return *scene_; }
  /// The uniforms of shaders/light.glsl, which every pass shares.
  Ogre::GpuSharedParameters& light() { return *light_; }

  /// A material of one technique and one empty pass.
  Owned<Ogre::Material> new_material();
  /// An empty texture, with `mipmaps` levels below its first.
  Owned<Ogre::Texture> new_texture(glm::ivec2 size, Ogre::PixelFormat format, int mipmaps);
  /// A texture to draw in.
  Owned<Ogre::Texture> new_target(glm::ivec2 size, Ogre::PixelFormat format, int samples);
  std::string new_name();
  Ogre::Camera& new_camera();

  void set_shaders(Ogre::Pass& pass, const Shader& vertex, const Shader& fragment);
  /// True once for each fragment shader.
  bool is_first_use(const Ogre::Pass& pass) { return used_.insert(pass.getFragmentProgram().get()).second; }

 private:
  Ogre::GpuProgramPtr shader(Ogre::GpuProgramType type, const Shader& source);

  Quality quality_;
  bool in_software_;
  Ogre::LogManager log_;
  std::unique_ptr<Ogre::Root> root_;
  Ogre::RenderWindow* window_ = nullptr;
  Ogre::SceneManager* scene_ = nullptr;
  Ogre::GpuSharedParametersPtr light_;
  std::map<std::string, Ogre::GpuProgramPtr> shaders_;
  std::set<const Ogre::GpuProgram*> used_;
  std::uint64_t names_ = 0;
};

/// Lets both of the pass's shaders read a texture, smoothly and without mipmaps.
Ogre::TextureUnitState& add_sampler(Ogre::Pass& pass, const std::string& uniform,
                                    const Ogre::TexturePtr& texture, Ogre::TextureAddressingMode edges);
/// Copies rows of an image to one level of a texture.
void write_rows(Ogre::Texture& texture, int level, const Pixels& image, int first, int count);

inline Ogre::RenderTarget& target_of(const Ogre::TexturePtr& texture) {
  return *texture->getBuffer()->getRenderTarget();
}

inline Ogre::RenderTarget& target_of(const Owned<Ogre::Texture>& texture) {
  return target_of(texture.get());
}

/// A line of GLSL.
std::string define(std::string_view name, int value);

inline Ogre::Vector3 to_ogre(glm::vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

inline Ogre::Vector4 to_ogre(glm::vec3 vector, float w) {
  return {vector.x, vector.y, vector.z, w};
}

inline Ogre::Matrix4 to_ogre(const glm::dmat4& matrix) {
  return Ogre::Matrix4(glm::value_ptr(glm::mat4(glm::transpose(matrix))));
}

/// Puts a camera at `position`, with `axes` as its right, its up and its back.
void aim(Ogre::Camera& camera, glm::dvec3 position, const glm::dmat3& axes);

}  // namespace sheaf::client
