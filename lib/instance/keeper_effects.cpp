// Checking what a handler says that it did, and adding that to a draft.
#include <algorithm>

#include "instance/keeper.h"
#include "world/text.h"

namespace sheaf {
namespace {

using Kind = Effect::Kind;

void check_length(std::string_view what, const std::string& text, std::size_t most) {
  if (count_characters(text) > most) fail("{} may have at most {} characters", what, most);
}

void check_size(std::string_view what, const Value& value, std::size_t most) {
  if (to_json(value).size() > most) fail("{} would be over the limit of {} KiB", what, most / limits::kib);
}

void check_key(std::string_view what, const std::string& key) {
  if (key.empty() || key.size() > limits::key_bytes)
    fail("{} must have from 1 to {} bytes", what, limits::key_bytes);
}

Cue checked(Cue cue) {
  const bool is_page = cue.kind == Cue::Kind::page;
  check_length(is_page ? "a page" : "a line", cue.text,
               is_page ? limits::page_characters : limits::line_characters);
  for (const std::string& name : {cue.title, cue.name, cue.place})
    check_length("a name", name, limits::key_bytes);
  return cue;
}

/// No sooner than the limit, so that a timer that sets itself cannot keep the host busy.
Seconds delay_of(std::optional<Seconds> given) {
  return std::clamp(given.value_or(Seconds(0)), limits::shortest_timer, Seconds(1e12));
}

void check_callback(const Module& module, Event event, const Effect& effect) {
  if (module.handler(event, effect.handler) == nullptr)
    fail("\"{}\" is not marked @age.{}", effect.handler, name_of(event));
  if (!fits(effect.arguments, "any")) fail("an argument is not a plain value");
  check_size("the arguments", effect.arguments, limits::argument_bytes);
}

Asking asking_of(const Effect& effect, std::int64_t number) {
  const Question& question = effect.question;
  if (question.choices.empty() || question.choices.size() > limits::choices) {
    fail("a question needs from 1 to {} choices", limits::choices);
  }
  check_length("a question", question.text, limits::line_characters);
  Asking asking{{clean_text(question.text), {}, number}, effect.handler, effect.arguments};
  for (const std::string& choice : question.choices) {
    check_key("a choice", asking.question.choices.emplace_back(one_line(choice)));
  }
  return asking;
}

bool can_grow(const Dict::value_type& entry) {
  return !entry.second.is_number() && entry.second.get_if<bool>() == nullptr;
}

}  // namespace

void Keeper::take_outcome(const ScriptOutcome& outcome, Draft& draft) const {
  const auto is_no_value = [](const Effect& effect) { return effect.kind != Kind::set; };
  if (std::cmp_greater(std::ranges::count_if(outcome.effects, is_no_value), limits::effects_of_a_handler)) {
    fail("a handler may have at most {} effects", limits::effects_of_a_handler);
  }
  for (const Effect& effect : outcome.effects) {
    const auto take = [&] { take_effect(effect, draft); };
    effect.where.empty() ? take() : at_place(effect.where.substr(0, limits::key_bytes), take);
  }
  if (std::ranges::any_of(draft.values, can_grow)) {
    Dict state = state_;
    overlay(state, draft.values);
    check_size("the state", std::move(state), limits::state_bytes);
  }
  for (const auto& [avatar, own] : draft.own)
    check_size("a player's values", own.values, limits::own_state_bytes);
}

void Keeper::cue_all(const Cue& cue, Draft& draft) const {
  if (std::ranges::all_of(draft.asides, [](const auto& each) { return each.second.cues.empty(); }))
    return draft.cues.push_back(cue);
  // The broadcast is heard before an aside, so to keep their order all the cues must go as asides.
  for (const auto& [avatar, presence] : present_) {
    std::vector<Cue>& cues = draft.asides[avatar].cues;
    cues.insert(cues.begin(), draft.cues.begin(), draft.cues.end());
    cues.push_back(cue);
  }
  draft.cues.clear();
}

void Keeper::take_effect(const Effect& effect, Draft& draft) const {
  const std::optional<AvatarId> named = effect.player ? avatar_named(*effect.player) : std::nullopt;
  const auto avatar = [&] {
    if (!named) fail("\"{}\" is not here", effect.player.value_or(""));
    return *named;
  };
  switch (effect.kind) {
    case Kind::set:
    case Kind::add:
      return take_value(effect, effect.player ? std::optional(avatar()) : std::nullopt, draft);
    case Kind::cue:
      return effect.player ? draft.asides[avatar()].cues.push_back(checked(effect.cue))
                           : cue_all(checked(effect.cue), draft);
    case Kind::ask:
      check_callback(rules_->module, Event::answer, effect);
      progress_in(draft, avatar()).asking = asking_of(effect, sequence_ + 1);
      return;
    case Kind::move:
      if (const Spawn* spawn = rules_->layout.spawn(effect.name)) {
        return move(draft, avatar(), spawn->footing, spawn->heading, effect.value.text().substr(0, 32));
      }
      fail("move_to(\"{}\"): the scene has no such spawn.{}", effect.name,
           suggestion(effect.name, all_names(rules_->layout.spawns)));
    case Kind::link:
      check_key("an age's URI", effect.name);
      draft.asides[avatar()].link = effect.name;
      return;
    case Kind::page:
      check_key("an age's URI", effect.name);
      return draft.deeds.push_back({.kind = Deed::Kind::page, .name = effect.name, .avatar = avatar()});
    case Kind::timer:
    case Kind::cancel:
      return take_timer(effect, draft);
    case Kind::status:
    case Kind::cure:
      return take_status(effect, avatar(), draft);
  }
}

void Keeper::take_value(const Effect& effect, std::optional<AvatarId> avatar, Draft& draft) const {
  const Declaration* declared = rules_->module.value(effect.name);
  const Value& value = effect.value;
  const bool adds = effect.kind == Kind::add;
  if (declared == nullptr || !fits(value, declared->type) ||
      avatar.has_value() != (declared->scope == Scope::player) ||
      (adds && (declared->scope != Scope::shared || !value.is_number() || declared->type == "any"))) {
    fail("\"{}\" cannot be set to that", effect.name);
  }
  if (declared->scope == Scope::item && value.truthy() && !avatar_named(value.text())) {
    fail("\"{}\" is not here", value.text());
  }
  if (declared->scope == Scope::shared) {
    check_size(effect.name, value, limits::shared_value_bytes);
    draft.deeds.push_back(
        {adds ? Deed::Kind::add : Deed::Kind::set, effect.name, value, adds ? declared->initial : Value()});
  } else {
    (avatar ? own_in(draft, *avatar).values : draft.values).insert_or_assign(effect.name, value);
  }
}

void Keeper::take_timer(const Effect& effect, Draft& draft) const {
  std::vector<Timer>& timers = timers_in(draft);
  if (!effect.name.empty()) {
    check_key("a timer's key", effect.name);
    std::erase_if(timers, [&](const Timer& timer) { return timer.key == effect.name; });
  }
  if (effect.kind == Kind::cancel) return;
  check_callback(rules_->module, Event::timer, effect);
  if (timers.size() >= limits::timers) fail("an instance may have at most {} timers", limits::timers);
  timers.push_back({effect.handler, play_time_ + delay_of(effect.seconds), effect.arguments, effect.name,
                    effect.every ? delay_of(effect.every) : Seconds(0)});
}

void Keeper::take_status(const Effect& effect, AvatarId avatar, Draft& draft) const {
  check_key("a status's name", effect.name);
  std::vector<Status>& statuses = own_in(draft, avatar).statuses;
  auto status = std::ranges::find(statuses, effect.name, &Status::name);
  if (effect.kind == Kind::cure) {
    if (status != statuses.end()) statuses.erase(status);
    return;
  }
  if (status == statuses.end()) {
    if (statuses.size() >= limits::statuses) fail("a player may have at most {} statuses", limits::statuses);
    status = statuses.insert(statuses.end(), {effect.name});
  }
  const PlayTime now = present_.at(avatar).own.play_time;
  status->ends = effect.seconds ? std::optional(now + delay_of(effect.seconds)) : std::nullopt;
  // A status that is renewed keeps its beat, or it might never tick.
  const Seconds every = effect.every ? delay_of(effect.every) : Seconds(0);
  if (std::exchange(status->every, every) != every)
    status->next_tick = effect.every ? std::optional(now + every) : std::nullopt;
}

}  // namespace sheaf
