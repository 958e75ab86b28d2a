#pragma once

#include "client/play/outlook.h"
#include "client/sound/soundscape.h"
#include "client/sound/speakers.h"
#include "client/ui/paper.h"

namespace sheaf::client {

/// All that the player hears, and its captions.
class Soundtrack {
 public:
  /// A change is heard from the next frame.
  SoundSettings& settings() { return soundscape_.settings; }

  /// Leaves the present age. What it gives is to be called with the next one's scene, on any thread, and
  /// throws an Error if a sound of that age is broken.
  std::function<void(const Scene&)> go_to(std::shared_ptr<const Files> files);
  void play(const Cue& cue) { soundscape_.play(cue); }
  void advance(const Situation& situation, const Outlook& outlook, Seconds elapsed);
  /// Why sounds could not be played, since the last call.
  std::vector<std::string> take_refusals() { return speakers_.take_refusals(); }

  /// They keep to the foot of the screen while a page is open.
  void show_captions(Paper& paper, bool under_page) const;
  /// For the screen log.
  List captions() const;

 private:
  Soundscape soundscape_;
  std::future<SoundPlan> coming_;
  Speakers speakers_;
};

}  // namespace sheaf::client
