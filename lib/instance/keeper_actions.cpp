// What a player may do, and what comes of it.
#include <algorithm>

#include "instance/keeper.h"
#include "world/text.h"
#include "world/things.h"

namespace sheaf {

void Keeper::act(AvatarId avatar, Action action, Instant now, Replied reply) {
  const auto presence = present_.find(avatar);
  if (presence != present_.end() && !presence->second.allowance.take(now)) {
    return reply({fmt::format("too fast: the limit is {} actions a second", limits::actions_a_second)});
  }
  if (commands_.size() >= limits::waiting_actions) {
    return reply({fmt::format("the age is busy: {} actions are waiting", limits::waiting_actions)});
  }
  enqueue(now, [this, avatar, action = std::move(action), reply = std::move(reply)] {
    if (!is_here(avatar)) return reply({"you are not in this instance"});
    const Progress& progress = progress_.at(avatar);
    // The number is saved only with a change that is. An action that saved nothing is safe to do again.
    if (action.number <= progress.action) return repeat_answer(avatar, action, reply);
    if (action.said) {
      if (count_characters(*action.said) > limits::line_characters)
        return reply({"that line is too long", number_});
      return handle(avatar, action, {.event = Event::say, .arguments = {*action.said}}, {}, reply);
    }
    if (!action.choice.empty()) return choose(avatar, action, reply);
    if (!action.item.empty()) return pass_item(avatar, action, reply);
    if (action.placement != progress.placement) return reply({"you were moved first", number_});
    if (action.crossing) return cross(avatar, action, reply);
    action.thing.empty() ? land(avatar, action, reply) : use(avatar, action, reply);
  });
}

void Keeper::repeat_answer(AvatarId avatar, const Action& action, const Replied& reply) {
  const Progress& progress = progress_.at(avatar);
  const bool is_last = action.number == progress.action && !progress.answer.is_null();
  Outcome outcome = is_last ? from_value<Outcome>(progress.answer) : Outcome{};
  outcome.number = number_;
  if (outcome.aside) open_book(avatar, outcome.aside->link);
  reply(std::move(outcome));
}

void Keeper::use(AvatarId avatar, const Action& action, const Replied& reply) {
  const Layout& layout = rules_->layout;
  const Thing* thing = layout.thing(action.thing);
  const LiveFloor view = floor_for(avatar, {});
  const auto input = attempt([&] {
    if (thing == nullptr || !view.holds(thing->when)) fail("that is not there");
    const Spawn* stand = layout.spawn(thing->stand);
    const bool is_near =
        action.footing && is_in_zone(avatar, *action.footing) &&
        (stand != nullptr ? is_in_zone(avatar, stand->footing) : can_reach(view, *thing, *action.footing));
    if (!is_near) fail("{} is out of reach", thing->name);
    return action.lifts ? Value() : read_input(*thing, action.input);
  });
  if (!input) return reply({input.error(), number_});
  if (action.lifts) return lift_page(avatar, action, *thing, reply);

  Draft draft;
  progress_in(draft, avatar).footing = *action.footing;
  if (const Declaration* toggle = rules_->module.value(thing->toggle)) {
    Dict& values = toggle->scope == Scope::player ? own_in(draft, avatar).values : draft.values;
    values[toggle->name] = !toggle->in(toggle->scope == Scope::player ? values : state_).truthy();
  }
  if (!thing->link.empty()) draft.asides[avatar].link = thing->link;
  handle(avatar, action,
         {.event = Event::use, .target = thing->name, .arguments = input->is_null() ? List() : List{*input}},
         std::move(draft), reply);
}

void Keeper::lift_page(AvatarId avatar, const Action& action, const Thing& book, const Replied& reply) {
  if (book.link.empty()) return reply({"that is not a linking book", number_});
  if (book.pageless) return reply({"that book has no page to give", number_});
  Draft draft;
  draft.deeds.push_back(
      {.kind = Deed::Kind::page, .name = split_link(book.link).first.text, .avatar = avatar});
  conclude(avatar, action, std::move(draft), "", reply);
}

void Keeper::choose(AvatarId avatar, const Action& action, const Replied& reply) {
  const std::optional<Asking>& asking = progress_.at(avatar).asking;
  if (!asking || std::ranges::count(asking->question.choices, action.choice) == 0) {
    return reply({"that is no longer the question", number_});
  }
  ScriptCall call{.event = Event::answer, .target = asking->handler, .arguments = asking->arguments};
  call.arguments.insert(call.arguments.begin(), action.choice);
  Draft draft{.must_save = true};
  progress_in(draft, avatar).asking.reset();
  handle(avatar, action, std::move(call), std::move(draft), reply);
}

void Keeper::pass_item(AvatarId avatar, const Action& action, const Replied& reply) {
  const Declaration* item = rules_->module.value(action.item);
  const std::string& name = present_.at(avatar).name;
  if (item == nullptr || item->scope != Scope::item || state_.at(item->name) != name) {
    return reply({"you are not carrying that", number_});
  }
  Draft draft{.values = {{item->name, action.receiver}}};
  if (!action.receiver.empty()) {
    const std::optional<AvatarId> receiver = avatar_named(action.receiver);
    // Or a key could be passed through the door that it opens.
    if (!receiver || !is_here(*receiver) || !is_in_zone(avatar, progress_.at(*receiver).footing)) {
      return reply({fmt::format("{} is out of reach", action.receiver), number_});
    }
    draft.asides[*receiver].cues.push_back({.text = fmt::format("{} gives you: {}", name, item->label)});
  }
  conclude(avatar, action, std::move(draft), "", reply);
}

void Keeper::handle(AvatarId avatar, const Action& action, ScriptCall call, Draft draft,
                    const Replied& reply) {
  call.player = present_.at(avatar).name;
  run_handler(std::move(call), std::move(draft), [this, avatar, action, reply](Result<Draft> drafted) {
    drafted ? conclude(avatar, action, std::move(*drafted), "", reply) : reply({handler_failed, number_});
  });
}

void Keeper::conclude(AvatarId avatar, const Action& action, Draft draft, std::string refusal,
                      const Replied& reply) {
  Outcome outcome{std::move(refusal)};
  if (draft.asides.contains(avatar)) outcome.aside = draft.asides.at(avatar);
  Progress& progress = progress_in(draft, avatar);
  progress.action = action.number;
  progress.answer = outcome.aside || !outcome.refusal.empty() ? to_value(outcome) : Value();
  const Result<Change> change = attempt([&] { return commit(draft); });
  if (!change) {
    surroundings_.report(change.error());
    return reply({"that did not work: it could not be saved", number_});
  }
  outcome.number = number_;
  if (!change->empty()) outcome.caused = *change;
  if (auto own = draft.asides.extract(avatar)) outcome.aside = std::move(own.mapped());
  reply(std::move(outcome));
  announce(*change, draft, avatar);
}

}  // namespace sheaf
