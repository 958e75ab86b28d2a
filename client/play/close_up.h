#pragma once

#include "client/scripting/age_script.h"
#include "client/ui/panel_sheet.h"
#include "player/stay.h"

namespace sheaf::client {

/// The panel of an age's script that the player is looking at, if any.
class CloseUp {
 public:
  explicit CloseUp(AgeScript& script) : script_(script) {}

  bool is_open() const { return !script_.opened().empty(); }
  /// Runs to the thing unless it is in reach, and opens its panel.
  void approach(Stay& stay, const Thing& thing, Stay::Pace pace, Done done);
  /// Closes it once its thing has gone, or the player has been moved. `stay` is null while they link.
  void watch(const Stay* stay);
  void show(Paper& paper);
  Value describe() const { return sheet_ ? sheet_->describe() : Value(); }

 private:
  AgeScript& script_;
  std::optional<PanelSheet> sheet_;
  std::int64_t placement_ = 0;  ///< The player's, when it opened.
};

}  // namespace sheaf::client
