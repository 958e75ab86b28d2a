#include "tests/support/shard_test.h"

namespace sheaf {
namespace {

using testing::HasSubstr;

class Seats : public ShardTest {
 protected:
  void SetUp() override {
    ShardTest::SetUp();
    shard.install(park);
  }

  static bool has_sitter(Talker& viewer) {
    return to_json(viewer.does("look")).find("0.45") != std::string::npos;
  }

  const SampleAge park{
      "park",
      yard()
          .box("bench", {-0.6, -0.45, -0.2}, {0.6, 0, 0.2}, R"({"seat": true, "blocks": true})")
          .with("translation", List{0, 0.45, 2}),
      "", "instancing = \"public\""};
};

TEST_F(Seats, ALateArrivalFindsTheBenchTakenUntilItsSitterMoves) {
  Talker first = shard.bot_in(park, "first");
  first.does("use bench");
  EXPECT_LT(glm::distance(position_in(first.does("look")), Vec3(0, 0, 1.45)), 0.05);

  Talker second = shard.bot_in(park, "second");
  wait_until("first is seen on it", [&] { return has_sitter(second); });
  EXPECT_THAT(second.refusal_of("use bench"), HasSubstr("first is sitting there"));
  first.does("walk -3 0");
  wait_until("the bench is free", [&] { return second.refusal_of("use bench").empty(); });
  wait_until("second is seen on it", [&] { return has_sitter(first); });
  EXPECT_THAT(first.refusal_of("use bench"), HasSubstr("second is sitting there"));
}

TEST(Seat, OneWithNoFloorInFrontOfItIsRefused) {
  Sketch scene = yard();
  scene.box("perch", Vec3(-0.2), Vec3(0.2), R"({"seat": true})").with("translation", List{30, 0.45, 0});
  EXPECT_THAT(attempt([&] { scene.layout(); }).error(), HasSubstr("no floor in front of this seat"));
}

}  // namespace
}  // namespace sheaf
