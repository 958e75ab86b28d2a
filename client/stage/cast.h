#pragma once

#include <map>

#include "client/stage/eye.h"
#include "client/stage/gait.h"
#include "package/avatar_model.h"

namespace sheaf::client {

/// Who is on the stage, with those who are still linking out, and how much care each is drawn with.
class Cast {
 public:
  struct Actor {
    Person person;
    Gait gait;
    Outfit outfit;
    int detail = AvatarModel::details - 1;
    std::vector<bool> shown;  ///< For each node of the model.
    // What the last `advance` changed.
    bool dressed = false;
    bool moved = false;

    bool present = true;
    bool hidden = false;
    Seconds until_posed{0};
  };

  /// `model` must outlive it.
  explicit Cast(const AvatarModel& model) : model_(model) {}

  /// These are all who are here now. Newcomers link in, and those who have gone link out.
  void advance(const std::vector<Person>& people, const Eye& eye, Seconds elapsed);
  /// For a change of age. Everyone goes at once, and those who are seen next, but for the player, were there
  /// already.
  void cut();
  const std::map<std::string, Actor>& actors() const { return actors_; }

 private:
  void admit(const Person& person, bool links);
  void direct(Actor& actor, int detail, const Eye& eye, Seconds elapsed) const;

  const AvatarModel& model_;
  std::map<std::string, Actor> actors_;
  std::vector<std::pair<double, Actor*>> by_distance_;
  bool settled_ = false;
  bool was_full_ = false;
};

}  // namespace sheaf::client
