#pragma once

#include <Ogre.h>

#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <memory>
#include <string>

#include "client/view/quality.h"
#include "client/view/window.h"

namespace sheaf::client {

/// The passes of a frame, as Ogre's visibility flags.
enum DrawnIn : Ogre::uint32 { in_picture = 1, in_near_shadows = 2, in_far_shadows = 4, in_window = 8 };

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

/// Ogre, running silently in a Window's context, and the shaders that it has compiled.
class Graphics {
 public:
  Graphics(const Window& window, Quality quality);

  const Quality& quality() const { return quality_; }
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

  /// Gives the pass two files of shaders/. The defines are GLSL to put before each.
  void set_shaders(Ogre::Pass& pass, const std::string& vertex, const std::string& fragment,
                   const std::string& defines = "", const std::string& vertex_defines = "");

 private:
  Ogre::GpuProgramPtr shader(Ogre::GpuProgramType type, const std::string& file, const std::string& defines);

  Quality quality_;
  Ogre::LogManager log_;
  std::unique_ptr<Ogre::Root> root_;
  Ogre::RenderWindow* window_ = nullptr;
  Ogre::SceneManager* scene_ = nullptr;
  Ogre::GpuSharedParametersPtr light_;
  std::map<std::string, Ogre::GpuProgramPtr> shaders_;
  std::uint64_t names_ = 0;
};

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
