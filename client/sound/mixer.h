#pragma once

#include <functional>
#include <set>

#include "client/sound/voice.h"

namespace sheaf::client {

/// Plays mixes through the current OpenAL context, which must outlive it. It reads, decodes and synthesises
/// as it goes, so it is not for the frame.
class Mixer {
 public:
  /// `refused` hears once of each file that cannot be played, with the cause.
  explicit Mixer(std::function<void(const std::string&)> refused) : refused_(std::move(refused)) {}

  /// Call it at least five times a second.
  void play(const Mix& mix, Seconds elapsed);

 private:
  struct Playing {
    std::unique_ptr<Voice> voice;
    std::optional<std::size_t> loop;  ///< Its key in the mix.
  };

  void change_age(std::shared_ptr<const Files> files);
  void start(const Sound& sound, std::optional<std::size_t> loop);
  std::shared_ptr<const std::string> load(const std::string& name);
  void refuse(const std::string& file, const std::string& cause);

  std::function<void(const std::string&)> refused_;
  std::shared_ptr<const Files> files_;
  std::vector<Playing> playing_;
  std::map<std::string, std::shared_ptr<const std::string>> loaded_;
  std::set<std::string> broken_;
};

}  // namespace sheaf::client
