#include "client/play/soundtrack.h"

#include "package/sounds.h"

namespace sheaf::client {
namespace {

const char* words_for(Soundscape::Caption::Side side) {
  return std::array{"", "to the left", "to the right", "behind you"}.at(static_cast<std::size_t>(side));
}

}  // namespace

std::function<void(const Scene&)> Soundtrack::go_to(std::shared_ptr<const Files> files) {
  soundscape_.enter(files);
  const auto promise = std::make_shared<std::promise<SoundPlan>>();
  coming_ = promise->get_future();
  return [promise, files = std::move(files)](const Scene& scene) {
    Faults faults;
    check_sounds(*files, faults);
    faults.raise();
    promise->set_value(plan_sounds(scene));
  };
}

void Soundtrack::advance(const Situation& situation, const Outlook& outlook, Seconds elapsed) {
  if (coming_.valid() && coming_.wait_for(Seconds(0)) == std::future_status::ready) {
    // If there is none, the outlook says why.
    if (auto plan = attempt([this] { return coming_.get(); })) soundscape_.follow(std::move(*plan));
  }
  Hearing hearing{.state = situation.state,
                  .ears = {outlook.eye().position, outlook.eye().axes()},
                  .avatars = {{situation.self.name, situation.self.pose}},
                  .regions = situation.regions,
                  .presence = 1 - outlook.darkness()};
  for (const Crowd::Member& other : situation.others) hearing.avatars.push_back({other.name, other.pose});
  if (!outlook.between_ages() && outlook.scenery() != nullptr)
    hearing.to_world = outlook.scenery()->to_world();
  speakers_.play(soundscape_.advance(hearing, elapsed));
}

void Soundtrack::show_captions(Paper& paper, bool under_page) const {
  glm::vec2 at(paper.screen().x / 2, paper.screen().y - (under_page ? 8.0F : 116.0F));
  for (const Soundscape::Caption& caption : soundscape_.captions()) {
    std::vector<Words> words{{"[" + caption.text + "]", Face::italic}};
    if (caption.side != Soundscape::Caption::Side::none) {
      words.push_back({words_for(caption.side), Face::small, ink::faint});
    }
    paper.tag(at, {0.5F, 1}, words, std::min(2 * static_cast<float>(caption.left.count()), 1.0F));
    at.y -= paper.measure(words[0], paper.screen().x * 0.6F).y + 14;
  }
}

List Soundtrack::captions() const {
  List texts;
  for (const Soundscape::Caption& caption : soundscape_.captions()) texts.emplace_back(caption.text);
  return texts;
}

}  // namespace sheaf::client
