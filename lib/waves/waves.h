// The few ways of making a noise from which the client's stock sounds and the kit's are built.
#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

namespace sheaf {

/// One channel of sound. Times are in seconds and pitches in hertz.
/// Whatever runs past its end comes round to its start, so that it can loop without a seam.
class Wave {
 public:
  static constexpr int rate = 32000;

  /// How a sound swells and dies away.
  struct Stroke {
    double start = 0;
    double gain = 1;
    double rise = 0.001;
    double decay = 0.1;  ///< In which it falls to about a third.
  };

  /// A band of noise, at one moment.
  struct Band {
    double pitch = 1000;
    double sharpness = 1;  ///< The pitch over the band's width.
    double gain = 1;
  };

  /// The same seed always gives the same sound.
  Wave(double seconds, unsigned seed);

  double seconds() const { return static_cast<double>(samples_.size()) / rate; }
  const std::vector<float>& samples() const { return samples_; }
  double chance(double from, double to);
  /// Wanders between 0 and 1, turning that many times in the whole wave.
  std::function<double(double time)> drift(int turns);

  /// A pure tone. `glide` is how many octaves it rises in a second.
  void ring(double pitch, const Stroke& stroke, double glide = 0);
  /// A burst of noise.
  void rustle(double pitch, double sharpness, const Stroke& stroke);
  /// Noise from end to end.
  void hiss(const std::function<Band(double time)>& band_at);

 private:
  void strike(const Stroke& stroke, const std::function<double()>& next);

  std::vector<float> samples_;
  std::minstd_rand random_;
};

/// A WAV file with a channel for each wave, all of one length, whose loudest sample is `peak`.
std::string to_wav(const std::vector<Wave>& channels, double peak);

}  // namespace sheaf
