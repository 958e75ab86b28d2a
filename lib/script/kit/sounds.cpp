// The loops over samples behind sheaf.kit.sounds.
#include <pybind11/functional.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <numbers>

#include "script/kit/bindings.h"
#include "script/kit/encoding.h"
#include "waves/waves.h"

namespace sheaf::kit {
namespace {

namespace py = pybind11;

constexpr double longest_sound = 600;
constexpr double highest_pitch = 0.45 * Wave::rate;
/// A curve is Python, and so is asked for its value only this many samples apart.
constexpr std::size_t between_askings = 64;

struct Samples {
  std::vector<float> values;
};

using Curve = std::function<double(double time)>;

std::size_t samples_in(double seconds) {
  if (!(seconds >= 0 && seconds <= longest_sound)) throw py::value_error("a sound lasts from 0 to 600 s");
  return std::lround(seconds * Wave::rate);
}

double checked_pitch(double pitch) {
  if (!(pitch >= 1 && pitch <= highest_pitch)) throw py::value_error("a pitch is from 1 to 14,400 Hz");
  return pitch;
}

/// Calls `work(index, value)` for each sample, with a value that passes smoothly through the curve's.
void follow(const Curve& curve, std::size_t count, const auto& work) {
  double from = 0;
  double to = curve(0);
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t step = index % between_askings;
    if (step == 0) from = std::exchange(to, curve(static_cast<double>(index + between_askings) / Wave::rate));
    work(index, std::lerp(from, to, static_cast<double>(step) / between_askings));
  }
}

/// Long enough that the stroke does not come round to its start.
Wave wave_for(const Wave::Stroke& stroke, unsigned seed) {
  if (!(stroke.rise > 0 && stroke.decay > 0)) throw py::value_error("a rise and a decay must be above 0");
  const double seconds = stroke.rise + 6.3 * stroke.decay + 0.001;
  samples_in(seconds);
  return {seconds, seed};
}

Samples ring(double pitch, double rise, double decay, double glide) {
  const Wave::Stroke stroke{.rise = rise, .decay = decay};
  Wave wave = wave_for(stroke, 0);
  wave.ring(checked_pitch(pitch), stroke, glide);
  return {wave.samples()};
}

Samples rustle(double pitch, double sharpness, double rise, double decay, unsigned seed) {
  const Wave::Stroke stroke{.rise = rise, .decay = decay};
  Wave wave = wave_for(stroke, seed);
  wave.rustle(checked_pitch(pitch), sharpness, stroke);
  return {wave.samples()};
}

Samples hiss(double seconds, const Curve& pitch, double sharpness, unsigned seed) {
  const std::size_t count = samples_in(seconds);
  if (seconds < 0.1) throw py::value_error("a hiss lasts at least 0.1 s");
  // Half a sample more, since a Wave rounds its length down.
  Wave wave((static_cast<double>(count) + 0.5) / Wave::rate, seed);
  wave.hiss([&](double time) { return Wave::Band{checked_pitch(pitch(time)), sharpness}; });
  return {wave.samples()};
}

Samples oscillate(double seconds, const Curve& pitch, const std::vector<double>& harmonics) {
  Samples out{std::vector<float>(samples_in(seconds))};
  double phase = 0;
  follow(pitch, out.values.size(), [&](std::size_t index, double hertz) {
    // Each harmonic's sine follows from the two below it.
    const double twice_cosine = 2 * std::cos(phase);
    double below = 0;
    double sine = std::sin(phase);
    for (double at = checked_pitch(hertz); const double gain : harmonics) {
      if (at <= highest_pitch) out.values[index] += static_cast<float>(gain * sine);
      below = std::exchange(sine, twice_cosine * sine - below);
      at += hertz;
    }
    phase += 2 * std::numbers::pi * hertz / Wave::rate;
  });
  return out;
}

/// Each is samples, when they start, and their gain. With a `loop`, what is past its end comes round.
Samples mix(const std::vector<std::tuple<const Samples&, double, float>>& parts, double loop) {
  std::size_t length = samples_in(loop);
  if (length == 0) {
    for (const auto& [part, start, gain] : parts)
      length = std::max(length, samples_in(start) + part.values.size());
  }
  Samples out{std::vector<float>(length)};
  for (const auto& [part, start, gain] : parts) {
    std::size_t index = samples_in(start) % std::max<std::size_t>(length, 1);
    for (const float sample : part.values) {
      out.values[index] += gain * sample;
      if (++index == length) index = 0;
    }
  }
  return out;
}

Samples shape(Samples samples, const Curve& level) {
  follow(level, samples.values.size(),
         [&](std::size_t index, double gain) { samples.values[index] *= static_cast<float>(gain); });
  return samples;
}

double smoothing_at(double pitch) {
  return 1 - std::exp(-2 * std::numbers::pi * checked_pitch(pitch) / Wave::rate);
}

Samples muffle(Samples samples, double pitch) {
  const double share = smoothing_at(pitch);
  samples.values.resize(samples.values.size() + samples_in(2 / pitch));
  double first = 0;
  double second = 0;
  for (float& sample : samples.values) {
    first += share * (sample - first);
    second += share * (first - second);
    sample = static_cast<float>(second);
  }
  return samples;
}

/// What a hall gives back, which falls by 60 dB in `seconds`: delays that all feed one another.
Samples reverberate(Samples samples, double seconds) {
  struct Delay {
    std::vector<double> line;
    double kept = 0;
    double heard = 0;
  };
  if (!(seconds >= 0.1)) throw py::value_error("a hall rings for at least 0.1 s");
  samples.values.resize(samples.values.size() + samples_in(seconds + 0.1));
  std::vector<Delay> delays;
  for (const int length : {743, 947, 1153, 1361, 1597, 1871, 2143, 2521}) {
    delays.push_back({std::vector<double>(length), std::pow(0.001, length / (seconds * Wave::rate))});
  }
  const double share = smoothing_at(5000);
  // So that a long hall is no louder than a short one.
  const double gain = 0.3 / std::sqrt(seconds);
  for (std::size_t index = 0; float& sample : samples.values) {
    double sum = 0;
    double out = 0;
    for (Delay& delay : delays) {
      delay.heard += share * (delay.kept * delay.line[index % delay.line.size()] - delay.heard);
      sum += delay.heard;
      out = delay.heard - out;
    }
    // The last term keeps the arithmetic clear of subnormal numbers, which are slow.
    for (Delay& delay : delays)
      delay.line[index % delay.line.size()] = sample + delay.heard - sum / 4 + 1e-20;
    sample = static_cast<float>(gain * out);
    ++index;
  }
  return samples;
}

/// The highest sample, and the root mean square of the loudest 0.4 s.
std::pair<double, double> levels(const Samples& samples) {
  const std::vector<float>& values = samples.values;
  const std::size_t window = samples_in(0.4);
  double peak = 0;
  double power = 0;
  double most = 0;
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (!std::isfinite(values[index])) throw py::value_error("a sound has a level that is not a number");
    const double leaving = index < window ? 0 : values[index - window];
    power += double{values[index]} * values[index] - leaving * leaving;
    most = std::max(most, power);
    peak = std::max<double>(peak, std::abs(values[index]));
  }
  return {peak, std::sqrt(most / static_cast<double>(window))};
}

py::bytes vorbis(const std::vector<std::reference_wrapper<const Samples>>& sources, float gain) {
  std::vector<std::span<const float>> channels;
  channels.reserve(sources.size());
  for (const Samples& source : sources) {
    if (channels.emplace_back(source.values).size() != channels[0].size()) {
      throw py::value_error("both channels must be of one length");
    }
  }
  return encode_vorbis(channels, Wave::rate, gain);
}

}  // namespace

void bind_sounds(py::module_& module) {
  py::class_<Samples>(module, "Samples")
      .def("__len__", [](const Samples& samples) { return samples.values.size(); })
      .def("values", [](const Samples& samples) { return samples.values; })
      .def("shaped", shape)
      .def("muffled", muffle)
      .def("reverberated", reverberate)
      .def("levels", levels);
  module.attr("RATE") = Wave::rate;
  module.def("ring", ring).def("rustle", rustle).def("hiss", hiss).def("oscillate", oscillate);
  module.def("mix", mix).def("vorbis", vorbis);
}

}  // namespace sheaf::kit
