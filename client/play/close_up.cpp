#include "client/play/close_up.h"

#include "world/things.h"

namespace sheaf::client {

void CloseUp::approach(Stay& stay, const Thing& thing, Stay::Pace pace, Done done) {
  const auto open = [this, &stay, name = thing.name, done = std::move(done)](const Result<void>& there) {
    if (there && script_.open_panel(name)) {
      sheet_.reset();
      placement_ = stay.placement();
    }
    done(there);
  };
  if (stay.has_errand() || !thing.stand.empty() || !can_reach(stay.floor(), thing, stay.footing())) {
    return stay.go(thing.name, open, pace);
  }
  open({});
}

void CloseUp::watch(const Stay* stay) {
  if (!is_open()) return sheet_.reset();
  const Thing* thing = stay != nullptr ? stay->layout().thing(script_.opened()) : nullptr;
  if (thing == nullptr || !thing->when.holds(stay->state()) || stay->placement() != placement_) {
    script_.close_panel();
  }
}

void CloseUp::show(Paper& paper) {
  if (script_.panel() == nullptr) return;
  if (!sheet_) sheet_.emplace();
  const PanelSheet::Worked worked = sheet_->show(paper, *script_.panel());
  for (const Gesture& gesture : worked.gestures) script_.work(gesture);
  if (worked.closed) script_.close_panel();
}

}  // namespace sheaf::client
