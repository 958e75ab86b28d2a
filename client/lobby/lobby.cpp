#include "client/lobby/lobby.h"

#include "client/lobby/frontispiece.h"
#include "client/lobby/wording.h"
#include "world/fields.h"

namespace sheaf::client {
namespace {

using Step = WayIn::Step;

void explain(Paper& paper, const std::string& text) {
  paper.paragraph({text, Face::italic, ink::faint});
  paper.gap(2);
}

/// In lines of eight pairs, so that it can be read out.
void show_fingerprint(Paper& paper, const std::string& fingerprint, Face face, ImU32 colour) {
  constexpr std::size_t pair = 3;
  constexpr float pitch = 34;
  const float line = paper.measure({"0", face}).y;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float left = (ImGui::GetContentRegionAvail().x / paper.scale() - 8 * pitch) / 2;
  for (std::size_t index = 0; index * pair < fingerprint.size(); ++index) {
    const Words digits{fingerprint.substr(index * pair, 2), face, colour};
    const glm::vec2 cell(glm::uvec2(index % 8, index / 8));
    const ImVec2 offset =
        paper.pixels({left + (cell.x + 0.5F) * pitch - paper.measure(digits).x / 2, cell.y * line});
    paper.draw(*ImGui::GetWindowDrawList(), {corner.x + offset.x, corner.y + offset.y}, digits);
  }
  paper.gap(4 * line + 4);
}

}  // namespace

void Lobby::show(const LobbyFrame& frame) {
  Paper& paper = frame.paper;
  Dict& facts = frame.facts;
  if (way_.is_unattended()) return paper.veil(1);
  const Step step = way_.step();
  if (const std::pair seen(step, way_.failure()); std::exchange(last_seen_, seen) != seen) form_.restart();
  const bool is_waiting = !way_.waiting_for().empty();
  if (std::exchange(was_waiting_, is_waiting) && !is_waiting) form_.restart();
  const Words said = notice();
  facts.merge(Dict{{"lobby", name_of(step)},
                   {"notice", said.text},
                   {"waiting", is_waiting},
                   {"keyring", name_of(way_.keeping())}});
  if (step == Step::trust || step == Step::changed) facts["fingerprint"] = way_.shown_fingerprint();
  draw_table(paper);
  if (step == Step::cache) {
    if (!cache_) cache_.emplace();
    if (!cache_->show(paper)) way_.go_back();
  } else if (step == Step::settings) {
    if (!frame.show_settings(paper)) way_.go_back();
  } else {
    cache_.reset();
    book(
        paper, "lobby", ink::leather, [&] { show_shard(paper); },
        [&] { scope(name_of(step), [&] { show_step(paper); }); });
  }
  facts["shard"] = shown_shard().value_or(ListedShard()).address;
}

Words Lobby::notice() const {
  if (const std::string waiting = way_.waiting_for(); !waiting.empty())
    return {waiting, Face::italic, ink::blue};
  const bool shows_list = way_.step() == Step::shards && way_.failure().empty();
  if (shows_list && way_.directory().is_fetching()) return {"Fetching the list…", Face::italic, ink::blue};
  return {as_sentence(shows_list ? way_.directory().trouble() : way_.failure()), Face::italic, ink::red};
}

std::optional<ListedShard> Lobby::shown_shard() const {
  const Step step = way_.step();
  if (step == Step::add_shard || step == Step::list || step == Step::cache || step == Step::settings)
    return std::nullopt;
  return step == Step::shards ? pointed_ : way_.shard();
}

void Lobby::show_shard(Paper& paper) {
  const std::optional<ListedShard> shard = shown_shard();
  paper.centred({"Sheaf", Face::title});
  const float share = way_.step() == Step::changed ? 0.36F : 0.54F;
  draw_frontispiece(paper, shard ? shard->address : "", book_page_height(paper) * share);
  paper.gap(4);
  if (shard) {
    paper.centred({shard->name, Face::heading});
    if (shard->name != shard->address) paper.centred({shard->address, Face::small, ink::faint});
  }
  if (way_.step() == Step::changed) {
    paper.centred({"The fingerprint that you trusted", Face::small, ink::red});
    return show_fingerprint(paper, way_.login().address.fingerprint, Face::small, ink::faint);
  }
  paper.centred({shard ? shard->about : "Every book is a way to somewhere.", Face::italic, ink::faint});
}

void Lobby::show_step(Paper& paper) {
  form_.begin();
  switch (way_.step()) {
    case Step::add_shard:
      return show_adding(paper);
    case Step::list:
      return show_list(paper);
    case Step::trust:
      return show_trust(paper);
    case Step::changed:
      return show_change(paper);
    case Step::login:
      return show_login(paper);
    case Step::sign_up:
      return show_sign_up(paper);
    case Step::avatars:
      return show_avatars(paper);
    case Step::new_avatar:
      return show_new_avatar(paper);
    default:
      return show_shards(paper);
  }
}

bool Lobby::show_ways(Paper& paper, const char* other) {
  if (action(paper, way_.waiting_for().empty() ? "Back" : "Stop")) way_.go_back();
  const bool is_taken = other != nullptr && action(paper, other);
  end_line();
  paper.paragraph(notice());
  return is_taken;
}

void Lobby::show_shards(Paper& paper) {
  paper.heading("Shards");
  const std::vector<Directory::Entry> shards = way_.directory().entries();
  const bool is_waiting = !way_.waiting_for().empty();
  const Words said = notice();
  const float room = ImGui::GetContentRegionAvail().x / paper.scale();
  const float foot = 88 + (said.text.empty() ? 0 : paper.measure(said, room).y + 8);
  std::optional<Directory::Entry> hovered;
  pointed_.reset();
  pane(paper, "shards", ImGui::GetContentRegionAvail().y / paper.scale() - foot, [&] {
    if (shards.empty()) {
      explain(paper,
              "A shard is a world that someone hosts. Add one by the address that its admin gave you, or "
              "take up a list that someone publishes.");
    }
    for (const Directory::Entry& shard : shards) {
      const bool is_chosen = is_waiting && shard.address == way_.shard().address;
      const std::string note = shard.name == shard.address ? "" : shard.address;
      if (list_entry(paper, shard.address, {shard.name}, note, is_chosen)) way_.choose(shard);
      if (&shard == shards.data()) focus_first();
      if (ImGui::IsItemFocused()) pointed_ = shard;
      if (ImGui::IsItemHovered()) hovered = shard;
    }
  });
  if (hovered) pointed_ = hovered;
  if (!said.text.empty()) paper.paragraph(said);
  rule(paper);
  if (action(paper, "Add a shard")) way_.go_to(Step::add_shard);
  if (shards.empty()) focus_first();
  if (action(paper, "Take up a list")) way_.go_to(Step::list);
  end_line();
  if (action(paper, "Cache")) way_.go_to(Step::cache);
  if (action(paper, "Settings")) way_.go_to(Step::settings);
}

void Lobby::show_adding(Paper& paper) {
  paper.heading("Add a shard");
  explain(paper, "An address is a domain, and maybe a port:\nexample.org or example.org:5300");
  const bool is_sent = form_.fields(
      paper, {{"Address", way_.draft.shard.address}, {"A name for it, if you like", way_.draft.shard.name}});
  if (form_button(paper, "Add it") || is_sent) way_.add_shard();
  show_ways(paper);
}

void Lobby::show_list(Paper& paper) {
  paper.heading("Take up a list");
  explain(paper,
          "Anyone can publish a list of shards on the web. Its shards appear under your own. Leave the line "
          "empty to have no list.");
  const bool is_sent = form_.fields(paper, {{"The list's URL", way_.draft.url}});
  if (form_button(paper, "Use it") || is_sent) way_.set_list();
  show_ways(paper);
}

void Lobby::show_trust(Paper& paper) {
  paper.heading("Is this the shard?");
  paper.paragraph(
      {"No authority vouches for its certificate. Check this SHA-256 fingerprint against the one "
       "that its admin gave you."});
  paper.gap(2);
  show_fingerprint(paper, way_.shown_fingerprint(), Face::body, ink::blue);
  explain(paper, "Nothing about you has been sent.");
  if (form_button(paper, "It matches: trust it")) way_.trust();
  if (form_button(paper, "Back", Paper::Button::quiet)) way_.go_back();
  focus_first();
  paper.paragraph(notice());
}

void Lobby::show_change(Paper& paper) {
  paper.heading("Its certificate has changed");
  paper.paragraph(
      {"Someone may be posing as this shard, to steal your password. Go on only if its admin "
       "tells you that this is the new fingerprint.",
       Face::body, ink::red});
  paper.gap(2);
  show_fingerprint(paper, way_.shown_fingerprint(), Face::body, ink::blue);
  if (form_button(paper, "Back to safety")) way_.go_back();
  focus_first();
  if (form_button(paper, "The admin confirms it: trust it", Paper::Button::quiet)) way_.trust();
  paper.paragraph(notice());
}

void Lobby::show_keeping(Paper& paper) {
  if (way_.keeping() != WayIn::Keeping::no_keyring) {
    toggle(paper, "Keep it in the keyring", way_.draft.keeps_password);
  } else {
    paper.paragraph({"This machine has no keyring, so you will be asked for the password each time.",
                     Face::small, ink::faint});
  }
}

void Lobby::show_login(Paper& paper) {
  paper.heading("Log in");
  const bool is_sent =
      form_.fields(paper, {{"Account", way_.draft.account}, {"Password", way_.draft.password, true}});
  if (way_.keeping() == WayIn::Keeping::password)
    paper.paragraph({"Leave it empty to use the one in the keyring.", Face::small, ink::blue});
  show_keeping(paper);
  if (form_button(paper, "Log in") || is_sent) way_.log_in();
  if (form_button(paper, "New here? Sign up", Paper::Button::quiet)) way_.go_to(Step::sign_up);
  const bool is_remembered =
      way_.shard().source == Directory::Entry::Source::own || !way_.login().address.fingerprint.empty();
  if (show_ways(paper, is_remembered ? "Forget this shard" : nullptr)) way_.forget_shard();
}

void Lobby::show_sign_up(Paper& paper) {
  paper.heading("Sign up");
  const bool is_sent = form_.fields(paper, {{"Account", way_.draft.account},
                                            {"Password", way_.draft.password, true},
                                            {"The same again", way_.draft.again, true}});
  show_keeping(paper);
  if (form_button(paper, "Make the account") || is_sent) way_.sign_up();
  show_ways(paper);
}

void Lobby::show_avatars(Paper& paper) {
  paper.heading("Who will you be?");
  const bool is_waiting = !way_.waiting_for().empty();
  pane(paper, "avatars", ImGui::GetContentRegionAvail().y / paper.scale() - 130, [&] {
    for (const std::string& name : way_.avatars()) {
      const bool is_last = &name == way_.avatars().data();
      if (list_entry(paper, name, {name}, is_last ? "last played" : "",
                     is_waiting && name == way_.login().avatar))
        way_.enter(name);
      if (is_last) focus_first();
    }
  });
  rule(paper);
  if (show_ways(paper, "Make a new avatar")) way_.go_to(Step::new_avatar);
}

void Lobby::show_new_avatar(Paper& paper) {
  paper.heading("A new avatar");
  explain(paper,
          "Other players see this name, and never your account. Each avatar has its own office, books and "
          "friends. You choose its looks once you are in.");
  const bool is_sent = form_.fields(paper, {{"Name", way_.draft.avatar}});
  if (form_button(paper, "Step into your office") || is_sent) way_.enter(way_.draft.avatar);
  show_ways(paper);
}

}  // namespace sheaf::client
