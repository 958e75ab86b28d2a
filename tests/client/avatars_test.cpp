#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "client/stage/cast.h"
#include "client/stage/speech.h"
#include "world/emotes.h"
#include "world/error.h"
#include "world/limits.h"
#include "world/walking.h"

namespace sheaf::client {
namespace {

using testing::HasSubstr;

constexpr Seconds frame_time{1.0 / 60};

const AvatarModel& standard_avatar() {
  static const AvatarModel model(read_standard_avatar);
  return model;
}

/// The standard model's fault, once the first `from` in one of its files has become `to`.
std::string fault_with(const std::string& file, const std::string& from, const std::string& to) {
  const auto read = [&](const std::string& path) {
    std::string bytes = read_standard_avatar(path);
    return path == file ? bytes.replace(bytes.find(from), from.size(), to) : bytes;
  };
  const auto loaded = attempt([&] { const AvatarModel model(read); });
  return loaded ? "" : loaded.error();
}

std::size_t triangles_shown(const Outfit& outfit, int detail) {
  const Scene& scene = standard_avatar().scene();
  const std::vector<bool> shown = standard_avatar().shown(outfit, detail);
  std::size_t triangles = 0;
  for (std::size_t node = 0; node < shown.size(); ++node) {
    if (!shown[node] || !scene.nodes[node].mesh) continue;
    for (const auto& each : scene.meshes[*scene.nodes[node].mesh].primitives)
      triangles += each.indices.size() / 3;
  }
  return triangles;
}

TEST(Outfits, ChoicesAreKeptAndTheRestComeSteadilyFromTheName) {
  const Outfits& outfits = standard_avatar().outfits();
  const Dict wanted{{"coat", "green"}, {"hair", "no such style"}, {"skin", 7}, {"wings", "bat"}};
  Dict expected = outfits.of("Ada", {}).looks;
  expected["coat"] = "green";
  EXPECT_EQ(outfits.of("Ada", wanted).looks, expected);

  std::set<std::string> crowd;
  for (int i = 0; i < 50; ++i) crowd.insert(to_json(outfits.of(fmt::format("Walker {}", i), {}).looks));
  EXPECT_EQ(crowd.size(), 50);
}

TEST(Outfits, AChoiceTintsAndScalesAndOneWithNoChanceIsOnlyGivenWhenAskedFor) {
  const Outfits outfits(R"([size]
    giant = { scale = 1.5, chance = 0, material = "skin", colour = "#ff8000" }
    plain = {})");
  EXPECT_EQ(outfits.of("Ada", {}).looks, (Dict{{"size", "plain"}}));
  const Outfit giant = outfits.of("Ada", {{"size", "giant"}});
  EXPECT_EQ(giant.scale, 1.5);
  ASSERT_EQ(giant.tints.size(), 1);
  EXPECT_EQ(giant.tints[0].material, "skin");
  EXPECT_LT(glm::distance(giant.tints[0].colour, glm::vec3(1, 0.216, 0)), 0.001);
}

TEST(AvatarModel, ABrokenWardrobeIsRefusedByItsLine) {
  const auto fault = [](const char* from, const char* to) { return fault_with("wardrobe.toml", from, to); };
  EXPECT_THAT(fault("[body]", "[body"), HasSubstr("wardrobe.toml:3: "));
  EXPECT_THAT(fault("slender = {}", "slender = 3"), HasSubstr("[body.slender]"));
  EXPECT_THAT(fault("slender = {}", "slender = { colour = \"#12345g\" }"),
              HasSubstr("wardrobe.toml:4: body.slender.colour: write it like"));
  EXPECT_THAT(fault("slender = {}", "slender = { material = \"coat\" }"), HasSubstr("colour is missing"));
  EXPECT_THAT(fault("slender = {}", "slender = { scale = nan }"), HasSubstr("from 0.5 to 1.5"));
  EXPECT_THAT(fault("slender = {}", "slender = { color = \"#ffffff\" }"),
              HasSubstr("Did you mean \"colour\""));
  EXPECT_THAT(fault("[body]", "[empty]\n[body]"), HasSubstr("empty: it needs a choice"));
  EXPECT_THAT(fault("[beard]", "[bread]"), HasSubstr("the wardrobe has no part \"beard\""));
  EXPECT_THAT(fault_with("wardrobe.toml", "#", std::string(20'000, '#')), HasSubstr("over 16 KiB"));
}

TEST(AvatarModel, ABrokenModelIsRefusedByItsFault) {
  const auto fault = [](const char* from, const char* to) { return fault_with("avatar.glb", from, to); };
  EXPECT_THAT(fault("\"nodes\"", "\"nodes}"), testing::StartsWith("avatar.glb: "));
  EXPECT_THAT(fault("\"walk\"", "\"wilt\""), HasSubstr("avatar.glb: it has no clip \"walk\""));
  EXPECT_THAT(fault("\"detail\":0", "\"detail\":7"), HasSubstr("detail: expected 0, 1 or 2"));
  EXPECT_THAT(fault("\"walk_metres\":1.6", "\"walk_metres\":0.0"), HasSubstr("walk_metres: expected"));
  EXPECT_THAT(fault("hair == ", "hair =! "), HasSubstr("when: "));
  EXPECT_EQ(fault("\"link_out\"", "\"link_off\""), "");
}

TEST(AvatarModel, TheStandardOneHasEveryClip) {
  const Rig& rig = standard_avatar().rig();
  for (const char* name : {"run", "climb", "swim", "tread", "sit", "fall", "link_in", "link_out"})
    EXPECT_GT(rig.move(name).seconds, 0.5) << name;
  for (const Emote& emote : emotes) EXPECT_GT(rig.move(emote.name).seconds, 1) << emote.name;
}

TEST(AvatarModel, EveryOutfitKeepsToItsTriangles) {
  constexpr std::array<std::size_t, 3> budgets{7000, 2800, 1100};
  for (int i = 0; i < 200; ++i) {
    const Outfit outfit = standard_avatar().outfits().of(std::to_string(i), {{"beard", "full"}});
    for (int detail = 0; detail < AvatarModel::details; ++detail) {
      const std::size_t triangles = triangles_shown(outfit, detail);
      ASSERT_LT(triangles, budgets[detail]) << to_json(outfit.looks);
      ASSERT_GT(triangles, budgets[detail] / 3) << to_json(outfit.looks);
    }
  }
}

class Gaits : public testing::Test {
 protected:
  /// Calls `each_frame` with the time so far, and then draws.
  void play(double seconds, const std::function<void(double)>& each_frame = [](double) {}) {
    for (int frame = 1; frame * frame_time.count() <= seconds; ++frame) {
      each_frame(frame * frame_time.count());
      person.emote_age += frame_time;
      gait.advance(person, scale, frame_time);
      gait.pose();
      gait.place(joints);
    }
  }

  Vec3 where(std::string_view joint) const {
    const std::vector<Scene::Node>& nodes = rig.skeleton().nodes;
    return joints.at(std::ranges::find(nodes, joint, &Scene::Node::name) - nodes.begin())[3];
  }

  /// The furthest that the ball of a foot moves during one spell on the ground.
  double slide_at(Vec3 velocity) {
    person.pose.motion = Motion::walk;
    const auto step = [&](double) { person.pose.position += velocity * frame_time.count(); };
    play(1, step);
    std::optional<Vec3> planted;
    double furthest = 0;
    int frames_down = 0;
    play(3, [&](double time) {
      const Vec3 ball = where("right_toes");
      planted = ball.y < 0.012 * scale ? planted.value_or(ball) : std::optional<Vec3>();
      frames_down += planted ? 1 : 0;
      furthest = std::max(furthest, glm::distance(ball, planted.value_or(ball)));
      step(time);
    });
    return frames_down > 20 ? furthest : infinity;
  }

  bool arms_are_up() const { return where("right_hand").y > where("right_arm").y; }

  const Rig& rig = standard_avatar().rig();
  Gait gait{rig, 0};
  Person person{.name = "Ada"};
  double scale = 1;
  std::vector<glm::dmat4> joints;
};

TEST_F(Gaits, AFootThatIsDownStaysWhereItIs) {
  EXPECT_LT(slide_at({0, 0, -walking_speed}), 0.02);
  EXPECT_LT(slide_at({0, 0, -running_speed}), 0.02);
  EXPECT_LT(slide_at({walking_speed, 0, 0}), 0.02) << "sideways";
  EXPECT_LT(slide_at({0, 0, walking_speed}), 0.02) << "backwards";
  scale = 0.8;
  EXPECT_LT(slide_at({0, 0, -walking_speed}), 0.02) << "with short legs";
}

TEST_F(Gaits, AFallIsToldFromAQuickLift) {
  play(1, [&](double time) { person.pose.position.y = -4 * time; });
  EXPECT_FALSE(arms_are_up());
  play(0.2);
  play(0.5, [&](double time) { person.pose.position.y = -4 - 4.9 * time * time; });
  EXPECT_TRUE(arms_are_up());
  play(0.3);
  EXPECT_FALSE(arms_are_up());
}

TEST_F(Gaits, AnEmoteEasesInPlaysOnceAndCanBeRepeated) {
  play(0.1);
  person.emote = "wave";
  for (int time = 0; time < 2; ++time) {
    person.emote_age = Seconds(0);
    Vec3 hand = where("right_hand");
    play(1, [&](double) {
      EXPECT_LT(glm::distance(std::exchange(hand, where("right_hand")), where("right_hand")), 0.1);
    });
    EXPECT_TRUE(arms_are_up());
    play(2);
    EXPECT_FALSE(arms_are_up());
  }
}

TEST_F(Gaits, OneWhoSitsGlidesToTheSeatAndWavesWithoutRising) {
  play(0.1);
  person.seated = true;
  person.pose.position = {0, 0.45, 0.6};
  play(0.02);
  EXPECT_LT(glm::distance(where("hips"), Vec3(0, 0.94, 0)), 0.05);
  person.emote = "wave";
  person.emote_age = Seconds(0);
  play(1);
  EXPECT_LT(glm::distance(where("hips"), person.pose.position), 0.2);
  EXPECT_NEAR(where("right_toes").y, 0, 0.03);
  EXPECT_TRUE(arms_are_up());
}

TEST_F(Gaits, ASwimmerKeepsTheirHeadAboveTheWater) {
  person.pose = {.motion = Motion::walk, .surface = Surface::water};
  play(0.02);
  play(5, [&](double time) {
    EXPECT_THAT(where("mouth").y, testing::AllOf(testing::Gt(0), testing::Lt(0.4))) << time;
    if (time > 1) person.pose.position.z -= 1.3 * frame_time.count();
  });
}

class Casts : public testing::Test {
 protected:
  void play(double seconds) {
    for (Seconds left(seconds); left > Seconds(0); left -= frame_time)
      cast.advance(people, {{0, 2, 3}}, frame_time);
  }
  const Cast::Actor& actor(const std::string& name) const { return cast.actors().at(name); }

  Cast cast{standard_avatar()};
  std::vector<Person> people{{.name = "Ada"}};
};

TEST_F(Casts, ANewcomerLinksInAndOneWhoGoesLinksOut) {
  play(0.01);
  EXPECT_TRUE(actor("Ada").gait.is_grounded());
  people = {{.name = "Bram"}};
  play(0.1);
  EXPECT_FALSE(actor("Bram").gait.is_grounded());
  EXPECT_TRUE(actor("Ada").gait.is_leaving());
  play(2);
  EXPECT_TRUE(actor("Bram").gait.is_grounded());
  EXPECT_FALSE(cast.actors().contains("Ada"));
}

TEST_F(Casts, ThePlayerLinksInAmongThoseWhoWereThereAlready) {
  people.push_back({.name = "Bram", .is_player = true});
  play(0.1);
  EXPECT_TRUE(actor("Ada").gait.is_grounded());
  EXPECT_FALSE(actor("Bram").gait.is_grounded());
  play(2);
  EXPECT_TRUE(actor("Bram").gait.is_grounded());
}

TEST_F(Casts, NobodyLinksAcrossACutOrAtTheEdgeOfAFullCrowd) {
  play(0.1);
  cast.cut();
  people.clear();
  for (std::size_t i = 0; i <= limits::drawn_players; ++i) people.push_back({.name = std::to_string(i)});
  play(0.01);
  EXPECT_FALSE(cast.actors().contains("Ada"));
  people[0].name = "Bram";
  play(0.01);
  EXPECT_FALSE(cast.actors().contains("0"));
  EXPECT_TRUE(actor("Bram").gait.is_grounded());
}

TEST_F(Casts, TheFarAreCoarserAndMoveLessOften) {
  people.push_back({.name = "Bram", .pose = {.position = {0, 0, -15}}});
  people.push_back({.name = "Cleo", .pose = {.position = {0, 0, -60}}});
  play(0.1);
  std::map<std::string, std::pair<int, int>> details_and_moves;
  for (int frame = 0; frame < 60; ++frame) {
    play(0.01);
    for (const auto& [name, each] : cast.actors())
      details_and_moves[name] = {each.detail, details_and_moves[name].second + (each.moved ? 1 : 0)};
  }
  using testing::Pair;
  const auto about = [](int count) { return testing::AllOf(testing::Ge(count - 1), testing::Le(count + 1)); };
  EXPECT_THAT(details_and_moves,
              testing::ElementsAre(Pair("Ada", Pair(0, 60)), Pair("Bram", Pair(1, about(30))),
                                   Pair("Cleo", Pair(2, about(15)))));
}

TEST_F(Casts, ThoseBehindTheEyeLeaveTheFinestDetailToThoseInSight) {
  for (int i = 0; i < 10; ++i)
    people.push_back({.name = std::to_string(i), .pose = {.position = {0, 0, 4.5}}});
  play(0.1);
  EXPECT_EQ(actor("Ada").detail, 0);
  EXPECT_EQ(actor("0").detail, 1);
}

TEST_F(Casts, AChangeOfLooksOrOfViewShowsAtOnceWithNoLink) {
  people[0].looks = {{"hat", "none"}};
  play(0.1);
  const std::vector<bool> bareheaded = actor("Ada").shown;
  people[0].looks = {{"hat", "felt"}};
  play(0.01);
  EXPECT_TRUE(actor("Ada").dressed);
  EXPECT_NE(actor("Ada").shown, bareheaded);
  people[0].unseen = true;
  play(0.01);
  EXPECT_THAT(actor("Ada").shown, testing::Each(false));
  EXPECT_FALSE(actor("Ada").gait.is_leaving());
}

TEST(Bubbles, ALongLineIsCutBetweenWordsOrLettersAndStaysLonger) {
  EXPECT_EQ(bubble_text("Two\nlines"), "Two lines");
  EXPECT_EQ(bubble_text(std::string(130, 'a') + " " + std::string(30, 'b')), std::string(130, 'a') + "…");
  std::string greek;
  for (int i = 0; i < 140; ++i) greek += "λ";
  EXPECT_EQ(bubble_text(greek + "λ"), greek + "…");

  EXPECT_EQ(bubble_opacity({.speech = "Hello", .speech_age = Seconds(1)}), 1);
  EXPECT_EQ(bubble_opacity({.speech = "Hello", .speech_age = Seconds(8)}), 0);
  EXPECT_EQ(bubble_opacity({.speech = greek, .speech_age = Seconds(8)}), 1);
  EXPECT_EQ(bubble_opacity({.speech_age = Seconds(1)}), 0);
}

TEST(Bubbles, OneThatWouldCoverAnotherGoesAboveItIfItMay) {
  Clearing clearing;
  EXPECT_EQ(clearing.take({0, 100}, {50, 20}, 0), glm::vec2(0, 100));
  EXPECT_EQ(clearing.take({60, 100}, {50, 20}, 0), glm::vec2(60, 100));
  EXPECT_EQ(clearing.take({30, 110}, {50, 20}, 40), glm::vec2(30, 77));
  EXPECT_EQ(clearing.take({30, 110}, {50, 20}, 40), std::nullopt);
  clearing.keep({200, 0}, {10, 10});
  EXPECT_EQ(clearing.take({190, 5}, {50, 20}, 0), std::nullopt);
}

}  // namespace
}  // namespace sheaf::client
