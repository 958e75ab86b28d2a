#include "waves/waves.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

namespace sheaf {
namespace {

constexpr double radians_a_hertz = glm::two_pi<double>() / Wave::rate;

/// A state-variable filter, which stays stable while its pitch moves.
class BandFilter {
 public:
  void tune(double pitch, double sharpness) {
    step_ = std::tan(pitch * radians_a_hertz / 2);
    share_ = 1 / (1 + step_ * (step_ + 1 / sharpness));
    // By itself the filter lets through enough treble to make a rumble hiss.
    smoothing_ = 1 - std::exp(-2 * pitch * radians_a_hertz);
    // So that a narrow or low band of noise is as strong as a wide one.
    gain_ = std::sqrt(Wave::rate / (pitch * sharpness)) / 3;
  }

  double pass(double sample) {
    const double band = share_ * (first_ + step_ * (sample - second_));
    first_ = 2 * band - first_;
    second_ += 2 * step_ * band;
    smoothed_ += smoothing_ * (band - smoothed_);
    return smoothed_ * gain_;
  }

 private:
  double step_ = 0;
  double share_ = 0;
  double gain_ = 0;
  double first_ = 0;
  double second_ = 0;
  double smoothing_ = 0;
  double smoothed_ = 0;
};

void append_little_endian(std::string& bytes, std::uint32_t number, int size) {
  for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(number >> (8 * byte));
}

}  // namespace

Wave::Wave(double seconds, unsigned seed)
    : samples_(static_cast<std::size_t>(seconds * rate)), random_((seed + 1) * 2654435761U) {}

double Wave::chance(double from, double to) {
  return from + (to - from) * static_cast<double>(random_()) / std::minstd_rand::max();
}

std::function<double(double)> Wave::drift(int turns) {
  std::vector<double> levels(turns);
  for (double& level : levels) level = chance(0, 1);
  return [levels, pace = turns / seconds()](double time) {
    const auto turn = static_cast<std::size_t>(time * pace);
    return std::lerp(levels[turn % levels.size()], levels[(turn + 1) % levels.size()],
                     glm::smoothstep(0.0, 1.0, glm::fract(time * pace)));
  };
}

void Wave::strike(const Stroke& stroke, const std::function<double()>& next) {
  const double kept = std::exp(-1 / (stroke.decay * rate));
  const auto first = static_cast<std::size_t>(stroke.start * rate);
  const double rising = stroke.rise * rate;
  double left = 1;
  for (std::size_t index = 0; left > 0.002; ++index) {
    const double risen = static_cast<double>(index) / rising;
    if (risen > 1) left *= kept;
    const double level = stroke.gain * left * glm::smoothstep(0.0, 1.0, risen);
    samples_[(first + index) % samples_.size()] += static_cast<float>(level * next());
  }
}

void Wave::ring(double pitch, const Stroke& stroke, double glide) {
  const double rise = std::exp2(glide / rate);
  double phase = 0;
  strike(stroke, [&] {
    pitch = std::min(pitch * rise, 0.45 * rate);
    return std::sin(phase += pitch * radians_a_hertz);
  });
}

void Wave::rustle(double pitch, double sharpness, const Stroke& stroke) {
  BandFilter filter;
  filter.tune(pitch, sharpness);
  strike(stroke, [&] { return filter.pass(chance(-1, 1)); });
}

void Wave::hiss(const std::function<Band(double)>& band_at) {
  constexpr std::size_t between_tunings = 32;
  // The filter first hears the end of the noise, so that it starts the wave as it ends it.
  constexpr std::size_t run_up = rate / 10;
  std::vector<double> noise(samples_.size());
  for (double& sample : noise) sample = chance(-1, 1);
  BandFilter filter;
  Band band;
  for (std::size_t count = 0; count < run_up + samples_.size(); ++count) {
    const std::size_t index = (count + samples_.size() - run_up) % samples_.size();
    if (count % between_tunings == 0) {
      band = band_at(static_cast<double>(index) / rate);
      filter.tune(band.pitch, band.sharpness);
    }
    const double sample = band.gain * filter.pass(noise[index]);
    if (count >= run_up) samples_[index] += static_cast<float>(sample);
  }
}

std::string to_wav(const std::vector<Wave>& channels, double peak) {
  float loudest = 0;
  for (const Wave& channel : channels) {
    for (const float sample : channel.samples()) loudest = std::max(loudest, std::abs(sample));
  }
  const std::size_t frames = channels[0].samples().size();
  const auto frame_bytes = static_cast<std::uint32_t>(2 * channels.size());
  std::string bytes = "RIFF";
  append_little_endian(bytes, 36 + frames * frame_bytes, 4);
  bytes += "WAVEfmt ";
  using Field = std::pair<std::uint32_t, int>;
  for (const auto& [number, size] :
       {Field(16, 4), Field(1, 2), Field(channels.size(), 2), Field(Wave::rate, 4),
        Field(Wave::rate * frame_bytes, 4), Field(frame_bytes, 2), Field(16, 2)}) {
    append_little_endian(bytes, number, size);
  }
  bytes += "data";
  append_little_endian(bytes, frames * frame_bytes, 4);
  for (std::size_t frame = 0; frame < frames; ++frame) {
    for (const Wave& channel : channels) {
      append_little_endian(bytes, static_cast<int>(32767 * peak * channel.samples()[frame] / loudest), 2);
    }
  }
  return bytes;
}

}  // namespace sheaf
