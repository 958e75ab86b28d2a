#include <AL/alc.h>
#include <AL/alext.h>

#include <glm/gtc/matrix_transform.hpp>

#include "client/sound/mixer.h"
#include "client/sound/soundscape.h"
#include "client/sound/stock.h"
#include "package/gltf.h"
#include "tests/support/matchers.h"
#include "tests/support/recordings.h"
#include "tests/support/sketch.h"

namespace sheaf::client {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

constexpr double silent = 1e-4;

/// The root of the mean square, in each ear.
struct Loudness {
  double left = 0;
  double right = 0;

  double both() const { return left + right; }
};

/// A player's ears, with OpenAL Soft's loopback device in place of a sound card.
class Listening : public testing::Test {
 protected:
  static constexpr int rate = 32000;
  static constexpr Seconds frame{0.02};

  void SetUp() override {
    setenv("ALSOFT_DRIVERS", "null", 1);
    device_ = reinterpret_cast<LPALCLOOPBACKOPENDEVICESOFT>(
        alcGetProcAddress(nullptr, "alcLoopbackOpenDeviceSOFT"))(nullptr);
    ASSERT_NE(device_, nullptr);
    const std::array format{ALC_FORMAT_CHANNELS_SOFT,
                            ALC_STEREO_SOFT,
                            ALC_FORMAT_TYPE_SOFT,
                            ALC_FLOAT_SOFT,
                            ALC_FREQUENCY,
                            rate,
                            0};
    context_ = alcCreateContext(device_, format.data());
    ASSERT_TRUE(alcMakeContextCurrent(context_));
    mixer_.emplace([this](const std::string& cause) { refusals.push_back(cause); });
  }

  void TearDown() override {
    mixer_.reset();
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
  }

  /// The package has `hum.wav`, `hum.ogg`, `hum.flac`, and whatever is in `files`.
  void arrive(const Sketch& sketch, Files files = {}) {
    for (const std::string ending : {".wav", ".ogg", ".flac"})
      files.emplace("hum" + ending, recording(ending, 4410));
    soundscape.enter(std::make_shared<Files>(std::move(files)));
    soundscape.follow(
        plan_sounds(read_gltf("scene.glb", [&](const std::string& /*path*/) { return sketch.glb(); })));
    listen(3);
  }

  Loudness listen(double seconds) {
    static const auto render =
        reinterpret_cast<LPALCRENDERSAMPLESSOFT>(alcGetProcAddress(nullptr, "alcRenderSamplesSOFT"));
    std::vector<glm::vec2> samples(std::lround(rate * frame.count()));
    glm::dvec2 squares(0);
    for (long count = std::lround(seconds / frame.count()); count > 0; --count) {
      for (Hearing::Avatar& avatar : avatars) {
        if (avatar.pose.motion == Motion::walk) avatar.pose.position.z -= 2.2 * frame.count();
      }
      ears.position = avatars[0].pose.position + Vec3(0, 1.6, 0);
      const Mix mix = soundscape.advance({state, ears, avatars, regions, to_world, presence}, frame);
      for (const Sound& sound : mix.starts) started.push_back(sound.file);
      mixer_->play(mix, frame);
      render(device_, samples.data(), static_cast<int>(samples.size()));
      for (const glm::vec2 sample : samples) squares += sample * sample;
    }
    return {std::sqrt(squares.x / (seconds * rate)), std::sqrt(squares.y / (seconds * rate))};
  }

  /// Once any fade is over.
  Loudness settled() {
    listen(0.6);
    return listen(0.4);
  }

  Loudness settled_at(Vec3 place) {
    avatars[0].pose.position = place;
    return settled();
  }

  std::vector<std::string> captions() const {
    std::vector<std::string> texts;
    for (const Soundscape::Caption& caption : soundscape.captions()) texts.push_back(caption.text);
    return texts;
  }

  Soundscape soundscape;
  Dict state;
  Ears ears;
  std::vector<Hearing::Avatar> avatars{{"self"}};
  std::vector<std::string> regions;
  std::vector<glm::dmat4> to_world;
  double presence = 1;
  std::vector<std::string> started;
  std::vector<std::string> refusals;

 private:
  ALCdevice* device_ = nullptr;
  ALCcontext* context_ = nullptr;
  std::optional<Mixer> mixer_;
};

TEST_F(Listening, APlacedSoundIsLouderInTheNearerEar) {
  for (const std::string file : {"hum.wav", "Hum.ogg", "hum.flac", "stock:brook"}) {
    ears.axes = glm::dmat3(1);
    arrive(yard().thing("pump", {3, 0}, R"({"sound": ")" + file + R"("})"));
    const Loudness facing = settled();
    EXPECT_GT(facing.right, 3 * facing.left + 0.005) << file;
    ears.axes = glm::dmat3(-1, 0, 0, 0, 1, 0, 0, 0, -1);
    const Loudness turned = settled();
    EXPECT_GT(turned.left, 3 * turned.right + 0.005) << file;
  }
  EXPECT_THAT(refusals, IsEmpty());
}

TEST_F(Listening, APlacedSoundFadesWithDistanceUntilItsRangeAndMovesWithItsNode) {
  arrive(Sketch().thing("pump", {0, 0}, R"({"sound": "hum.wav", "range": 16})"));
  const double near = settled_at({0, 0, 2}).both();
  const double middling = settled_at({0, 0, 6}).both();
  const double far = settled_at({0, 0, 13}).both();
  EXPECT_GT(near, 2 * middling);
  EXPECT_GT(middling, 2 * far);
  EXPECT_GT(far, silent);
  EXPECT_LT(settled_at({0, 0, 17}).both(), silent);
  to_world = {glm::translate(glm::dmat4(1), {0, 0, 15})};
  EXPECT_NEAR(settled().both(), near, near / 10);
}

TEST_F(Listening, ASoundPlaysOnlyWhileItsConditionHolds) {
  arrive(yard().thing("pump", {0, -2}, R"({"sound": "hum.ogg", "when": "running"})"));
  EXPECT_LT(settled().both(), silent);
  state["running"] = true;
  const double at_once = listen(0.2).both();
  const double running = settled().both();
  EXPECT_GT(running, 0.1);
  EXPECT_GT(at_once, running * 0.8);
  state["running"] = false;
  EXPECT_LT(settled().both(), silent);
}

TEST_F(Listening, AmbienceIsTheSameEverywhereAndARegionsIsHeardOnlyInsideIt) {
  arrive(yard().thing("air", {4, 0}, R"({"sound": "hum.wav", "ambient": 1, "volume": 0.5})"));
  const Loudness here = settled();
  EXPECT_GT(here.left, 0.05);
  EXPECT_NEAR(here.left, here.right, here.left / 20);
  EXPECT_NEAR(settled_at({500, 0, 0}).both(), here.both(), here.both() / 20);

  arrive(yard().floor("cave", {1, 1}, {3, 3}, R"({"region": "cosmetic", "sound": "hum.wav"})"));
  EXPECT_LT(settled().both(), silent);
  regions = {"cave"};
  const double fading_in = listen(0.1).both();
  EXPECT_GT(settled().both(), 3 * fading_in + 0.1);
}

TEST_F(Listening, AScriptsSoundPlaysOnceFromItsNodeWithItsCaption) {
  arrive(yard().thing("gong", {-4, 0}));
  soundscape.play({.kind = Cue::Kind::sound, .text = "A gong", .name = "hum.flac", .place = "gong"});
  const Loudness struck = listen(0.2);
  EXPECT_GT(struck.left, 3 * struck.right + 0.01);
  ASSERT_THAT(captions(), ElementsAre("A gong"));
  EXPECT_EQ(soundscape.captions()[0].side, Soundscape::Caption::Side::left);
  EXPECT_LT(settled().both(), silent);
}

TEST_F(Listening, ACaptionComesOnceForEachApproachAndCanBeTurnedOff) {
  arrive(yard().thing("pump", {0, -18}, R"({"sound": "hum.wav", "caption": "A pump thuds"})"));
  EXPECT_THAT(captions(), IsEmpty());
  settled_at({0, 0, -12});
  EXPECT_THAT(captions(), ElementsAre("A pump thuds"));
  listen(5);
  settled_at({0, 0, -15});
  EXPECT_THAT(captions(), IsEmpty());
  settled_at({0, 0, 5});
  settled_at({0, 0, -15});
  EXPECT_THAT(captions(), ElementsAre("A pump thuds"));
  soundscape.settings.captions = false;
  EXPECT_GT(settled().both(), 0.1);
  EXPECT_THAT(captions(), IsEmpty());
}

TEST_F(Listening, EachVolumeGovernsItsOwnSounds) {
  arrive(yard().thing("air", {0, 0}, R"({"sound": "hum.wav", "ambient": true})"));
  const double full = settled().both();
  soundscape.settings = {.overall = 0.5, .effects = 0, .footsteps = 0};
  EXPECT_NEAR(settled().both(), full / 4, full / 50);
  soundscape.settings = {.ambience = 0, .footsteps = 0};
  avatars[0].pose.motion = Motion::walk;
  EXPECT_LT(settled().both(), silent);
  soundscape.play({.kind = Cue::Kind::sound, .name = "stock:bell"});
  EXPECT_GT(listen(0.5).both(), 0.05);
}

TEST_F(Listening, FootstepsFollowTheSurfaceAndComeFromWhoeverWalks) {
  arrive(yard().floor("deck", {-5, -4.5}, {5, -9}, R"({"footsteps": "Wood"})", 0.05));
  const auto walk = [&](Surface surface) {
    started.clear();
    avatars[0].pose.motion = Motion::walk;
    avatars[0].pose.surface = surface;
    EXPECT_GT(listen(2).both(), 0.005);
    return started;
  };
  EXPECT_THAT(walk(Surface::ground),
              AllOf(testing::SizeIs(testing::Ge(4)), Each(StartsWith("stock:step-stone"))));
  EXPECT_THAT(walk(Surface::ground), Contains(StartsWith("stock:step-wood")));
  EXPECT_THAT(walk(Surface::water), Each(StartsWith("stock:step-water")));
  EXPECT_THAT(walk(Surface::ladder), Each(StartsWith("stock:step-ladder")));
  avatars = {{"self"}, {"other", {.position = {3, 0, 1}}}};
  listen(3);
  EXPECT_LT(settled().both(), silent);
  avatars[1].pose.motion = Motion::walk;
  const Loudness passing = listen(1);
  EXPECT_GT(passing.right, 2 * passing.left + 0.001);
  EXPECT_THAT(refusals, IsEmpty());
}

TEST_F(Listening, ALinkIsHeardAndEndsTheSoundsOfTheAge) {
  arrive(yard().thing("air", {0, 0}, R"({"sound": "hum.wav", "ambient": true})"));
  avatars.push_back({"friend", {.position = {2, 0, 0}}});
  listen(0.1);
  avatars.pop_back();
  listen(3);
  EXPECT_THAT(started, ElementsAre(linking_in_sound, linking_in_sound, linking_out_sound));
  presence = 0;
  listen(0.1);
  soundscape.enter(std::make_shared<Files>());
  EXPECT_GT(settled().both(), 0.005);
  listen(2);
  EXPECT_LT(settled().both(), silent);
}

TEST_F(Listening, ABrokenOrMissingSoundIsRefusedOnceAndTheRestPlayOn) {
  arrive(yard().thing("a", {0, 1}, R"({"sound": "bad.ogg"})").thing("b", {0, -2}, R"({"sound": "hum.wav"})"),
         {{"bad.ogg", "OggS" + std::string(900, 'x')}});
  for (int twice = 0; twice < 2; ++twice) soundscape.play({.kind = Cue::Kind::sound, .name = "gone.wav"});
  EXPECT_GT(settled().both(), 0.1);
  EXPECT_THAT(refusals, ElementsAre(StartsWith("bad.ogg: the sound is damaged"),
                                    StartsWith("gone.wav: the package has no")));
}

TEST_F(Listening, ALoopOfAFewSamplesIsRefused) {
  arrive(yard().thing("a", {0, 1}, R"({"sound": "tick.wav"})"), {{"tick.wav", recording(".wav", 3)}});
  EXPECT_THAT(refusals, ElementsAre("tick.wav: the sound is too short to loop"));
}

TEST(StockSounds, EachIsASoundFileAndThoseThatLoopHaveNoSeam) {
  std::vector<std::string> names(stock_sounds.begin(), stock_sounds.end());
  for (const char* tread : tread_names) names.push_back(footstep_sound(tread, 0));
  for (const std::string& name : names) {
    SoundReader reader(std::make_shared<std::string>(synthesise(name)));
    const std::size_t channels = reader.channels();
    std::vector<short> samples(reader.stated_frames() * channels);
    ASSERT_EQ(reader.read(samples), reader.stated_frames()) << name;
    int steepest = 0;
    for (std::size_t at = channels; at < samples.size(); at += channels) {
      steepest = std::max(steepest, std::abs(samples[at] - samples[at - channels]));
    }
    EXPECT_GT(std::ranges::max(samples), 2000) << name;
    EXPECT_LT(std::abs(samples[0] - samples[samples.size() - channels]), steepest / 2) << name;
  }
  EXPECT_NE(synthesise(footstep_sound("stone", 0)), synthesise(footstep_sound("stone", 1)));
}

TEST(SoundExtras, ABadOneIsRefusedByItsNode) {
  const auto plan = [](const std::string& extras) {
    return [extras] {
      plan_sounds(read_gltf("scene.glb", [&](const std::string& /*path*/) {
        return yard().thing("pump", {0, 0}, extras).glb();
      }));
    };
  };
  EXPECT_THAT(plan(R"({"sound": "a.wav", "volume": 3})"), FailsWith("node \"pump\": volume = 3: expected"));
  EXPECT_THAT(plan(R"({"sound": "a.wav", "range": "far"})"), FailsWith("range = far"));
  EXPECT_THAT(plan(R"({"footsteps": "jelly"})"), FailsWith("expected stone or wood"));
  EXPECT_THAT([] { find_sound({}, "stock:wnd"); }, FailsWith("Did you mean \"stock:wind\"?"));
}

}  // namespace
}  // namespace sheaf::client
