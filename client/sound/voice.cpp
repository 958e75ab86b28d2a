#include "client/sound/voice.h"

#include <AL/al.h>

#include <numeric>

namespace sheaf::client {
namespace {

constexpr Seconds voice_fade{0.4};
constexpr int buffers_a_second = 10;
constexpr int most_rounds_in_a_buffer = 20;

/// Squared, so that the middle of a slider sounds about half as loud.
double gain_of(const SoundSettings& settings, Sound::Kind kind) {
  const double own = kind == Sound::Kind::ambience ? settings.ambience
                     : kind == Sound::Kind::effect ? settings.effects
                                                   : settings.footsteps;
  return std::pow(std::clamp(settings.overall, 0.0, 1.0) * std::clamp(own, 0.0, 1.0), 2);
}

}  // namespace

Voice::Voice(std::shared_ptr<const std::string> file, Sound first, bool loops)
    : sound(std::move(first)),
      reader_(std::move(file)),
      loops_(loops),
      presence_(loops && !sound.directed ? 0 : 1) {
  if (reader_.channels() > 8 || reader_.rate() < 1000 || reader_.rate() > 192'000) {
    fail("a sound must have at most 8 channels, and from 1 to 192 kHz");
  }
  alGenSources(1, &source_);
  alGenBuffers(static_cast<int>(buffers_.size()), buffers_.data());
  spare_.assign(buffers_.begin(), buffers_.end());
  alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
  alSourcef(source_, AL_ROLLOFF_FACTOR, 0);
  alSourcef(source_, AL_PITCH, static_cast<float>(sound.pitch));
}

Voice::~Voice() {
  alDeleteSources(1, &source_);
  alDeleteBuffers(static_cast<int>(buffers_.size()), buffers_.data());
}

bool Voice::advance(const Ears& ears, const SoundSettings& settings, Seconds elapsed) {
  presence_ = std::clamp(presence_ + (wanted ? 1 : -1) * elapsed / voice_fade, 0.0, 1.0);
  if (!wanted && presence_ == 0) return false;
  const double gain = presence_ * sound.loudness_at(ears.position) * gain_of(settings, sound.kind);
  alSourcef(source_, AL_GAIN, static_cast<float>(gain));
  if (sound.directed) {
    // Drawn a little ahead, so that it does not jump from ear to ear as one walks through it.
    const glm::vec3 way = ears.towards(sound.place) - Vec3(0, 0, 0.4);
    alSource3f(source_, AL_POSITION, way.x, way.y, way.z);
  }

  // In this order, since a source that ran dry would otherwise play what it has played once more.
  int state = 0;
  int played = 0;
  alGetSourcei(source_, AL_SOURCE_STATE, &state);
  alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played);
  for (; played > 0; --played) alSourceUnqueueBuffers(source_, 1, &spare_.emplace_back());
  for (; !spare_.empty() && fill(spare_.back()); spare_.pop_back()) {
    alSourceQueueBuffers(source_, 1, &spare_.back());
  }
  if (spare_.size() == buffers_.size()) return false;
  if (state != AL_PLAYING) alSourcePlay(source_);
  return true;
}

bool Voice::fill(unsigned buffer) {
  const std::size_t channels = reader_.channels();
  const std::size_t room = reader_.rate() / buffers_a_second;
  std::vector<short> samples(room * channels);
  std::size_t frames = 0;
  for (int rounds = 0; frames < room;) {
    const std::size_t count = reader_.read(std::span(samples).subspan(frames * channels));
    if (loops_) splice_.pass(std::span(samples).subspan(frames * channels, count * channels));
    frames += count;
    if (count > 0) continue;
    if (!loops_) break;
    if (++rounds > most_rounds_in_a_buffer) fail("the sound is too short to loop");
    reader_.rewind();
    splice_.rewound();
  }
  // OpenAL places only a sound of one channel.
  const bool stereo = channels == 2 && !sound.directed;
  for (std::size_t frame = 0; !stereo && frame < frames; ++frame) {
    const auto each = std::span(samples).subspan(frame * channels, channels);
    samples[frame] = static_cast<short>(std::accumulate(each.begin(), each.end(), 0) / std::ssize(each));
  }
  alBufferData(buffer, stereo ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples.data(),
               static_cast<int>(frames * (stereo ? 2 : 1) * sizeof(short)), reader_.rate());
  return frames > 0;
}

}  // namespace sheaf::client
