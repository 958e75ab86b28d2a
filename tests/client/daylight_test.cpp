#include "client/stage/daylight.h"

#include <gmock/gmock.h>

#include <glm/gtx/component_wise.hpp>

#include "client/view/quality.h"

namespace sheaf::client {
namespace {

const NoonSun due_north{{0, 0.6, -0.8}, {3, 2.8, 2.5}};

TEST(Daylight, TheScenesSunIsThatOfNoonAndSetsToItsRight) {
  const Daylight noon = daylight_at(due_north, {12});
  EXPECT_LT(glm::distance(noon.to_key, due_north.direction), 1e-6);
  EXPECT_EQ(noon.key, due_north.colour);
  EXPECT_EQ(noon.stars, 0);
  EXPECT_LT(glm::distance(daylight_at(due_north, {18}).to_sun, glm::vec3(1, 0, 0)), 1e-6);
  EXPECT_LT(glm::distance(daylight_at(due_north, {6}).to_sun, glm::vec3(-1, 0, 0)), 1e-6);
  const glm::vec3 evening = daylight_at(due_north, {17.5}).key;
  EXPECT_GT(evening.r, 4 * evening.b);
}

TEST(Daylight, EveryNightHasStarsAndAMoonToPlayBy) {
  const NoonSun low{glm::normalize(glm::vec3(0, 0.05, 1)), {3, 2, 1}};
  for (int day = 0; day < 30; ++day) {
    for (const double hour : {20, 0, 4}) {
      const Daylight night = daylight_at(day % 2 == 0 ? due_north : low, {hour, 77'000.0 + day});
      EXPECT_EQ(night.stars, 1);
      EXPECT_GT(night.to_key.y, 0.3);
      EXPECT_THAT(night.key.b, testing::AllOf(testing::Gt(0.5), testing::Lt(1.2)));
    }
  }
}

TEST(Daylight, NothingJumpsFromOneMinuteToTheNext) {
  Daylight last = daylight_at(due_north, {23 + 59.0 / 60});
  for (int minute = 0; minute < 24 * 60; ++minute) {
    const Daylight now = daylight_at(due_north, {minute / 60.0});
    EXPECT_LT(glm::distance(now.key.r * now.to_key, last.key.r * last.to_key), 0.15) << minute;
    EXPECT_LT(glm::distance(now.above, last.above), 0.02) << minute;
    last = now;
  }
}

TEST(Daylight, ASceneWithNoSunIsAlwaysDark) {
  const Daylight noon = daylight_at(std::nullopt, {12});
  EXPECT_EQ(noon.key, glm::vec3(0));
  EXPECT_EQ(noon.stars, 1);
}

TEST(Quality, SuitsTheDevice) {
  EXPECT_EQ(Quality::suited_to("llvmpipe (LLVM 15.0.6, 256 bits)").name, "low");
  EXPECT_EQ(Quality::suited_to("Mesa Intel(R) UHD Graphics 620 (KBL GT2)").name, "medium");
  EXPECT_EQ(Quality::suited_to("AMD Radeon Graphics (renoir, LLVM 15.0.6)").name, "medium");
  EXPECT_EQ(Quality::suited_to("NVIDIA GeForce MX150/PCIe/SSE2").name, "medium");
  EXPECT_EQ(Quality::suited_to("NVIDIA GeForce GTX 1060/PCIe/SSE2").name, "high");
  EXPECT_EQ(Quality::suited_to("AMD Radeon RX 6600 (navi23, LLVM 15.0.6)").name, "high");
}

}  // namespace
}  // namespace sheaf::client
