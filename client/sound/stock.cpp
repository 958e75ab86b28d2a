#include "client/sound/stock.h"

#include "package/sounds.h"
#include "waves/waves.h"

namespace sheaf::client {
namespace {

constexpr unsigned takes_of_a_step = 4;

void wind(Wave& wave) {
  const auto gust = wave.drift(7);
  const auto flutter = wave.drift(41);
  wave.hiss([&](double time) { return Wave::Band{110 + 90 * gust(time), 0.9, 0.5 + 0.5 * gust(time)}; });
  wave.hiss([&](double time) {
    const double force = 0.8 * gust(time) + 0.2 * flutter(time);
    return Wave::Band{320 + 480 * force, 3, 0.1 + 0.6 * force * force};
  });
}

void surf(Wave& wave) {
  wave.hiss([](double /*time*/) { return Wave::Band{150, 0.8, 0.25}; });
  for (int breaker = 0; breaker < 3; ++breaker) {
    const double start = wave.seconds() * breaker / 3 + wave.chance(0, 0.5);
    const double size = 1 - 0.2 * breaker;
    wave.rustle(240, 0.8, {start, 0.8 * size, 2.0, 1.2});
    wave.rustle(800, 0.7, {start + 1.0, 0.6 * size, 1.3, 1.5});
    wave.rustle(2600, 0.8, {start + 1.6, 0.2 * size, 1.5, 1.7});
  }
}

void bubble(Wave& wave, double start, double gain) {
  const double pitch = 380 * std::exp2(wave.chance(0, 2.6));
  wave.ring(pitch, {start, gain * wave.chance(0.1, 1), 0.002, 9 / pitch}, wave.chance(6, 18));
}

void brook(Wave& wave) {
  const auto swirl = wave.drift(90);
  wave.hiss([&](double time) { return Wave::Band{900 + 700 * swirl(time), 1.2, 0.22}; });
  for (int count = 0; count < 90 * wave.seconds(); ++count)
    bubble(wave, wave.chance(0, wave.seconds()), 0.35);
}

void birds(Wave& wave) {
  for (int song = 0; song < 6; ++song) {
    double time = wave.seconds() * (song + wave.chance(0, 0.8)) / 6;
    const double pitch = wave.chance(2300, 4000);
    const double gain = wave.chance(0.25, 1);
    const double pace = wave.chance(0.08, 0.2);
    const double glide = wave.chance(-6, 4);
    for (int note = static_cast<int>(wave.chance(2, 7)); note > 0; --note) {
      const double sung = pitch * wave.chance(0.9, 1.15);
      wave.ring(sung, {time, gain, pace / 4, pace / 9}, glide);
      wave.ring(sung, {time + 0.13, gain / 9, pace / 3, pace / 4}, glide);
      time += pace;
    }
  }
}

void crickets(Wave& wave) {
  for (int cricket = 0; cricket < 3; ++cricket) {
    const double pitch = wave.chance(3900, 4700);
    const auto eagerness = wave.drift(9);
    const int chirps = static_cast<int>(wave.seconds() * wave.chance(1.3, 2.2));
    for (int chirp = 0; chirp < chirps; ++chirp) {
      const double time = wave.seconds() * (chirp + wave.chance(0, 0.1)) / chirps;
      for (int pulse = 0; pulse < 4; ++pulse) {
        wave.ring(pitch, {time + 0.031 * pulse, eagerness(time) / (1 + cricket), 0.008, 0.005}, -1);
      }
    }
  }
}

void fire(Wave& wave) {
  const auto flicker = wave.drift(70);
  wave.hiss([&](double time) { return Wave::Band{130, 1, 0.12 + 0.15 * flicker(time)}; });
  for (int count = 0; count < 14 * wave.seconds(); ++count) {
    const double size = std::pow(wave.chance(0.3, 1), 4);
    wave.rustle(wave.chance(1200, 5000), 1.5, {wave.chance(0, wave.seconds()), size, 0.0003, 0.003});
  }
}

void bell(Wave& wave) {
  // A cast bell's partials, with the minor third that gives it its sadness.
  for (const auto& [ratio, gain] :
       {std::pair(0.5, 0.35), {1, 0.7}, {1.19, 0.55}, {1.5, 0.2}, {2, 1}, {3, 0.4}, {4.1, 0.2}}) {
    const double decay = 0.42 / std::sqrt(ratio);
    wave.ring(440 * ratio, {0, gain, 0.002, decay});
    wave.ring(440 * ratio + wave.chance(0.8, 3), {0, gain / 3, 0.002, decay});
  }
  wave.rustle(3000, 1, {0, 0.8, 0.0005, 0.006});
}

void chime(Wave& wave) {
  for (double start = 0; const double pitch : {784.0, 1175.0, 1568.0}) {
    wave.ring(pitch, {start, 1, 0.003, 0.3});
    wave.ring(pitch * 2.76, {start, 0.15, 0.002, 0.08});
    start += 0.12;
  }
}

void click(Wave& wave) {
  wave.rustle(2400, 3, {0, 1, 0.0003, 0.003});
  wave.rustle(1100, 5, {0.022, 0.7, 0.0003, 0.007});
}

/// A riffle of pages, and a run of glassy notes that climbs away or settles.
void link(Wave& wave, bool leaves) {
  double time = 0;
  for (int page = 0; page < 12; ++page) {
    wave.rustle(wave.chance(1800, 3800), 1.1, {time, 0.3 - 0.02 * page, 0.008, 0.018});
    time += leaves ? 0.06 - 0.003 * page : 0.025 + 0.004 * page;
  }
  wave.rustle(420, 1.2, {0, 0.3, leaves ? 0.5 : 0.1, 0.2});
  constexpr std::array notes{293.7, 440.0, 587.3, 659.3, 880.0};
  for (std::size_t note = 0; note < notes.size(); ++note) {
    const double pitch = notes.at(leaves ? note : notes.size() - 1 - note);
    const double start = 0.1 + 0.09 * static_cast<double>(note);
    for (const double beat : {0.0, 2.5}) wave.ring(pitch + beat, {start, 0.12, 0.06, 0.26});
  }
}

/// The heel, and then the ball of the foot.
void tread(Wave& wave, const std::function<void(double start, double gain)>& touch) {
  touch(0, 1);
  touch(wave.chance(0.05, 0.075), wave.chance(0.35, 0.55));
}

void step_on_stone(Wave& wave) {
  tread(wave, [&](double start, double gain) {
    wave.rustle(wave.chance(130, 170), 1.5, {start, gain, 0.002, 0.018});
    wave.rustle(wave.chance(900, 1400), 1.2, {start, 0.5 * gain, 0.001, 0.009});
    wave.rustle(3200, 1, {start, 0.08 * gain, 0.006, 0.022});
  });
}

void step_on_wood(Wave& wave) {
  const double board = wave.chance(105, 135);
  tread(wave, [&](double start, double gain) {
    for (const double mode : {1.0, 2.3, 3.9}) wave.ring(board * mode, {start, gain / mode, 0.002, 0.035});
    wave.rustle(700, 1.5, {start, 0.5 * gain, 0.001, 0.01});
  });
}

void step_on_grass(Wave& wave) {
  tread(wave, [&](double start, double gain) {
    wave.rustle(100, 1.2, {start, gain, 0.008, 0.025});
    wave.rustle(wave.chance(2200, 3200), 0.8, {start, 0.4 * gain, 0.025, 0.04});
  });
}

void step_on_gravel(Wave& wave) {
  tread(wave, [&](double start, double gain) {
    wave.rustle(120, 1.2, {start, 0.6 * gain, 0.005, 0.02});
    for (int stone = 0; stone < 40; ++stone) {
      const double late = std::pow(wave.chance(0, 1), 2);
      wave.rustle(wave.chance(900, 4500), 3, {start + 0.14 * late, 0.6 * gain * (1 - late), 0.0004, 0.003});
    }
  });
}

void step_on_metal(Wave& wave) {
  const double plate = wave.chance(190, 220);
  tread(wave, [&](double start, double gain) {
    for (const double mode : {1.0, 2.7, 4.6, 7.3}) wave.ring(plate * mode, {start, 0.4 * gain, 0.001, 0.07});
    wave.rustle(1800, 1, {start, 0.6 * gain, 0.001, 0.007});
  });
}

void step_on_ladder(Wave& wave) {
  const double rung = wave.chance(260, 330);
  for (const double mode : {1.0, 2.76}) wave.ring(rung * mode, {0, 1 / mode, 0.002, 0.022});
  wave.rustle(1500, 1, {0.09, 0.15, 0.03, 0.03});
}

void step_in_water(Wave& wave) {
  wave.rustle(wave.chance(500, 700), 1, {0, 0.8, 0.09, 0.09});
  wave.rustle(2400, 0.9, {0.04, 0.3, 0.08, 0.09});
  for (int count = 0; count < 14; ++count) bubble(wave, wave.chance(0.08, 0.5), 0.4);
}

struct Recipe {
  void (*make)(Wave&) = nullptr;
  double seconds = 0;
  double peak = 0;
  unsigned channels = 1;
};

}  // namespace

std::string footstep_sound(std::string_view surface, unsigned take) {
  return fmt::format("{}step-{}#{}", stock_prefix, surface, take % takes_of_a_step);
}

std::string synthesise(const std::string& name) {
  static const std::map<std::string, Recipe> recipes{
      {"stock:wind", {wind, 24, 0.5, 2}},
      {"stock:surf", {surf, 24, 0.6, 2}},
      {"stock:brook", {brook, 12, 0.5, 2}},
      {"stock:birds", {birds, 29, 0.3, 2}},
      {"stock:crickets", {crickets, 17, 0.2, 2}},
      {"stock:fire", {fire, 11, 0.6}},
      {"stock:bell", {bell, 3.8, 0.8}},
      {"stock:chime", {chime, 2.2, 0.45}},
      {"stock:click", {click, 0.1, 0.4}},
      {linking_out_sound, {[](Wave& wave) { link(wave, true); }, 2.2, 0.4}},
      {linking_in_sound, {[](Wave& wave) { link(wave, false); }, 2.2, 0.3}},
      {"stock:step-stone", {step_on_stone, 0.25, 0.4}},
      {"stock:step-wood", {step_on_wood, 0.32, 0.4}},
      {"stock:step-grass", {step_on_grass, 0.38, 0.22}},
      {"stock:step-gravel", {step_on_gravel, 0.28, 0.35}},
      {"stock:step-metal", {step_on_metal, 0.55, 0.35}},
      {"stock:step-ladder", {step_on_ladder, 0.35, 0.3}},
      {"stock:step-water", {step_in_water, 0.75, 0.3}}};
  const std::size_t mark = name.find('#');
  const auto found = recipes.find(name.substr(0, mark));
  if (found == recipes.end()) fail("there is no such stock sound");
  const Recipe& recipe = found->second;
  const unsigned take = mark == std::string::npos ? 0 : static_cast<unsigned char>(name.back());
  std::vector<Wave> channels;
  channels.reserve(recipe.channels);
  for (unsigned channel = 0; channel < recipe.channels; ++channel) {
    recipe.make(channels.emplace_back(recipe.seconds, take + channel));
  }
  return to_wav(channels, recipe.peak);
}

}  // namespace sheaf::client
