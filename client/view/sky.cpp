#include "client/view/sky.h"

#include <glm/gtc/constants.hpp>
#include <random>

namespace sheaf::client {
namespace {

/// One square of a layer. Only stars need these.
struct Spot {
  glm::vec3 direction{0};
  glm::vec3 colour{0};
};

/// Many are faint and few are bright, and half lie along one band.
std::vector<Spot> scatter_stars(std::size_t count) {
  std::minstd_rand source(11);
  const auto chance = [&] { return static_cast<float>(source() % 65536) / 65536; };
  std::vector<Spot> stars(count);
  for (std::size_t i = 0; i < count; ++i) {
    float across = 2 * chance() - 1;
    if (i > 400 && i % 2 == 0) across *= 0.3F * chance();
    const float angle = glm::two_pi<float>() * chance();
    const glm::vec2 round = glm::vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - across * across);
    const float brightness = 20 * std::pow(static_cast<float>(i) + 4, -0.6F);
    stars[i] = {{across, round},
                glm::mix(glm::vec3(0.6, 0.75, 1), glm::vec3(1, 0.85, 0.7), chance()) * brightness};
  }
  return stars;
}

}  // namespace

/// Squares that a vertex shader puts in place.
class Sky::Layer : public Ogre::ManualObject {
 public:
  Layer(Fixtures& fixtures, const Shader& vertex, const Shader& fragment, const std::vector<Spot>& spots,
        Ogre::uint8 queue, Ogre::uint32 drawn_in)
      : Ogre::ManualObject(fixtures.graphics.new_name()), material_(fixtures.graphics.new_material()) {
    fixtures.graphics.set_shaders(pass(), vertex, fragment);
    fixtures.add_noise(pass());
    pass().setCullingMode(Ogre::CULL_NONE);
    pass().setDepthWriteEnabled(false);
    if (queue != air_queue) pass().setSceneBlending(Ogre::SBF_ONE_MINUS_DEST_COLOUR, Ogre::SBF_ONE);
    begin(material_.get());
    for (Ogre::uint32 first = 0; const Spot& spot : spots) {
      for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        position(corner.x, corner.y, 0);
        normal(to_ogre(spot.direction));
        textureCoord(to_ogre(spot.colour));
      }
      quad(first, first + 1, first + 2, first + 3);
      first += 4;
    }
    end();
    setBoundingBox(Ogre::AxisAlignedBox::BOX_INFINITE);
    setVisibilityFlags(drawn_in);
    setRenderQueueGroup(queue);
    fixtures.graphics.scene().getRootSceneNode()->createChildSceneNode()->attachObject(this);
  }
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
  ~Layer() override { getParentSceneNode()->getCreator()->destroySceneNode(getParentSceneNode()); }

  Ogre::Pass& pass() { return *material_->getTechnique(0)->getPass(0); }

 private:
  Owned<Ogre::Material> material_;
};

Sky::Sky(Fixtures& fixtures) {
  const auto layer = [&](const Shader& vertex, const Shader& fragment, const std::vector<Spot>& spots,
                         Ogre::uint8 queue, Ogre::uint32 drawn_in) {
    return std::make_unique<Layer>(fixtures, vertex, fragment, spots, queue, drawn_in);
  };
  const std::vector<Spot> one(1);
  air_ = layer({"screen.vert"}, {"sky.frag"}, one, air_queue, in_picture | in_mirror);
  // Water makes its own glitter of these three.
  stars_ = layer({"star.vert"}, {"star.frag"}, scatter_stars(fixtures.graphics.quality().fine ? 7000 : 1600),
                 heavens_queue, in_picture);
  moon_ = layer({"orb.vert"}, {"moon.frag"}, one, heavens_queue, in_picture);
  sun_ = layer({"orb.vert"}, {"sun.frag"}, one, heavens_queue, in_picture);
}

Sky::~Sky() = default;

void Sky::show(const Daylight& sky) {
  const Ogre::Matrix4 turn = to_ogre(glm::dmat4(glm::mat4(sky.star_turn)));
  air_->pass().getFragmentProgramParameters()->setNamedConstant("star_turn", turn);
  stars_->setVisible(sky.stars > 0);
  stars_->pass().getVertexProgramParameters()->setNamedConstant("star_turn", turn);
  moon_->setVisible(sky.moon > 0);
  moon_->pass().getVertexProgramParameters()->setNamedConstant("orb", to_ogre(sky.to_moon, 0.2F));
  moon_->pass().getFragmentProgramParameters()->setNamedConstant("phase", sky.moon_phase);
  sun_->setVisible(sky.sun != glm::vec3(0));
  sun_->pass().getVertexProgramParameters()->setNamedConstant("orb", to_ogre(sky.to_sun, 0.2F));
  sun_->pass().getFragmentProgramParameters()->setNamedConstant("sun", to_ogre(sky.sun));
}

}  // namespace sheaf::client
