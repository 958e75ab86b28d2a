#include "client/sound/mixer.h"

#include "client/sound/stock.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

/// Footsteps leave some of these free, so that a crowd cannot drown what a script plays.
constexpr std::size_t most_voices = 96;
constexpr std::size_t most_voices_for_a_footstep = 48;
/// Files that nothing is playing are kept up to this size in all.
constexpr std::size_t kept_file_bytes = 64 * limits::mib;
constexpr std::size_t most_refusals = 8;

}  // namespace

void Mixer::play(const Mix& mix, Seconds elapsed) {
  if (mix.files != files_) change_age(mix.files);
  std::set<std::size_t> sounding;
  for (const auto& [voice, loop] : playing_) {
    if (!loop) continue;
    voice->wanted = mix.loops.contains(*loop);
    if (voice->wanted) voice->sound = mix.loops.at(*loop);
    sounding.insert(*loop);
  }
  for (const Sound& sound : mix.starts) start(sound, std::nullopt);
  for (const auto& [node, sound] : mix.loops) {
    if (!sounding.contains(node)) start(sound, node);
  }
  std::erase_if(playing_, [&](const Playing& each) {
    const Result<bool> goes_on =
        attempt([&] { return each.voice->advance(mix.ears, mix.settings, elapsed); });
    if (!goes_on) refuse(each.voice->sound.file, goes_on.error());
    return !goes_on.value_or(false);
  });
}

void Mixer::change_age(std::shared_ptr<const Files> files) {
  files_ = std::move(files);
  for (auto& [voice, loop] : playing_) {
    voice->wanted = voice->sound.file == linking_out_sound;
    loop.reset();
  }
  std::erase_if(loaded_, [](const auto& file) { return !file.first.starts_with(stock_prefix); });
  broken_.clear();
}

void Mixer::start(const Sound& sound, std::optional<std::size_t> loop) {
  const std::size_t most = sound.kind == Sound::Kind::footstep ? most_voices_for_a_footstep : most_voices;
  if (playing_.size() >= most || broken_.contains(sound.file)) return;
  const Result<void> started = attempt([&] {
    playing_.push_back({std::make_unique<Voice>(load(sound.file), sound, loop.has_value()), loop});
  });
  if (!started) refuse(sound.file, started.error());
}

std::shared_ptr<const std::string> Mixer::load(const std::string& name) {
  if (const auto found = loaded_.find(name); found != loaded_.end()) return found->second;
  std::size_t bytes = 0;
  for (const auto& file : loaded_) bytes += file.second->size();
  if (bytes > kept_file_bytes) {
    std::erase_if(loaded_, [](const auto& file) { return file.second.use_count() == 1; });
  }
  auto file = std::make_shared<const std::string>(
      name.starts_with(stock_prefix) ? synthesise(name) : files_->at(find_sound(*files_, name)).read());
  return loaded_[name] = std::move(file);
}

void Mixer::refuse(const std::string& file, const std::string& cause) {
  if (broken_.insert(file).second && broken_.size() <= most_refusals) {
    refused_(one_line(fmt::format("{}: {}", file, cause)));
  }
}

}  // namespace sheaf::client
