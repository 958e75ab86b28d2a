#include "client/sound/speakers.h"

#include <AL/alc.h>
#include <dlfcn.h>

#include "client/sound/mixer.h"

namespace sheaf::client {
namespace {

constexpr Seconds between_mixes{0.02};
/// More than this pile up only where there is no sound card.
constexpr std::size_t most_waiting_starts = 128;

void drop_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                    const char* /*format*/, ...) {}

/// OpenAL and ALSA would otherwise fill the terminal with errors where there is no sound card.
/// Setting ALSOFT_LOGLEVEL brings them back.
void hush_drivers() {
  if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) return;
  setenv("ALSOFT_LOGLEVEL", "0", 0);
  if (void* set_handler = dlsym(RTLD_DEFAULT, "snd_lib_error_set_handler")) {
    reinterpret_cast<int (*)(decltype(&drop_complaint))>(set_handler)(drop_complaint);
  }
}

void end_context(ALCcontext* context) {
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context);
}

}  // namespace

Speakers::Speakers() {
  hush_drivers();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Speakers::play(Mix mix) {
  const std::scoped_lock lock(mutex_);
  if (mix.files == mix_.files && mix_.starts.size() < most_waiting_starts) {
    mix.starts.insert(mix.starts.begin(), mix_.starts.begin(), mix_.starts.end());
  }
  mix_ = std::move(mix);
  if (!mix_.starts.empty()) has_start_.notify_one();
}

std::vector<std::string> Speakers::take_refusals() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(refusals_, {});
}

void Speakers::run(const std::stop_token& stop) {
  const std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device(alcOpenDevice(nullptr), &alcCloseDevice);
  if (!device) return;
  const std::unique_ptr<ALCcontext, decltype(&end_context)> context(alcCreateContext(device.get(), nullptr),
                                                                    &end_context);
  if (!context || alcMakeContextCurrent(context.get()) == ALC_FALSE) return;
  Mixer mixer([this](const std::string& cause) {
    const std::scoped_lock lock(mutex_);
    refusals_.push_back(cause);
  });
  for (Instant last = std::chrono::steady_clock::now(); !stop.stop_requested();) {
    std::unique_lock lock(mutex_);
    has_start_.wait_for(lock, stop, between_mixes, [this] { return !mix_.starts.empty(); });
    const Mix mix = mix_;
    mix_.starts.clear();
    lock.unlock();
    const Instant now = std::chrono::steady_clock::now();
    mixer.play(mix, now - std::exchange(last, now));
  }
}

}  // namespace sheaf::client
