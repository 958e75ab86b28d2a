// Letters: personal and group messages, which the vault keeps, and of which Jabber clients get a copy.
#include <algorithm>

#include "protocol/jabber.h"
#include "shard-server/clerk.h"
#include "system/crypto.h"
#include "world/text.h"

namespace sheaf {
namespace {

constexpr int letters_in_news = 100;
constexpr int lines_of_evidence = 10;

}  // namespace

void Clerk::deliver(const Person& reader, const Person& correspondent, const Person& author,
                    const std::string& text) {
  mail.add({reader.id, correspondent.id, author.id, now, reader.is_avatar(), text});
  post.nudged.insert(reader.id);
  const bool is_notice = correspondent.id == AvatarId{};
  std::string body = correspondent.is_group() && !is_notice
                         ? author.name + ": " + fmt::to_string(fmt::join(lines_of(text), "\n    "))
                         : text;
  if (people.of_account(reader.account, 2).size() > 1) body = fmt::format("[to {}] {}", reader.name, body);
  Stanza copy =
      chat_message(is_notice ? folder_.jid_of("shard") : jid_of(correspondent), {reader.account}, body);
  copy.id = (reader.is_outsider() ? outside_letter : "") + random_name(16);
  if (!is_notice) copy.children.push_back(nickname(correspondent.name));
  if (reader.is_avatar()) copy.children.push_back(write_payload(Kept{}));
  post.stanzas.push_back(std::move(copy));
}

void Clerk::notify(const Person& reader, const std::string& text) {
  if (reader.is_avatar()) deliver(reader, {}, {}, text);
}

Said Clerk::write(const Person& author, const Person& reader, const std::string& text) {
  if (trimmed(text).empty()) deny("write what?");
  if (count_characters(text) > limits::line_characters)
    deny("a line may have at most {} characters", limits::line_characters);
  if (reader.id == author.id) deny("that is you");
  if (reader.is_group() && !is_member(reader.id, author.id)) deny("you are not in {}", reader.name);

  const std::string clean = clean_text(text);
  mail.mark_read_with(author.id, reader.id);
  mail.add({author.id, reader.id, author.id, now, false, clean});
  const std::vector<People::Member> readers =
      reader.is_group() ? people.members_of(reader.id) : std::vector{People::Member{reader, true}};
  for (const auto& [person, has_joined] : readers) {
    // The author is not told of being ignored.
    if (has_joined && person.id != author.id && !people.ignores(person.id, author.name))
      deliver(person, reader.is_group() ? reader : author, author, clean);
  }
  return {.time = now.time_since_epoch().count(), .from = author.name, .to = reader.name, .text = clean};
}

News Clerk::news_for(const Person& avatar, std::int64_t after) {
  News news{.ignored = people.ignored_by(avatar.id),
            .letters = mail.unread(avatar.id, after, letters_in_news)};
  news.more = news.letters.size() == letters_in_news;
  for (const auto& [party, has_joined] : people.groups_of(avatar.id)) {
    Group& group = news.groups.emplace_back(Group{party.name});
    for (const People::Member& member : people.members_of(party.id)) {
      if (has_joined || member.person.id == avatar.id)
        (member.has_joined ? group.members : group.invited).push_back(member.person.name);
    }
  }
  return news;
}

void Clerk::report_undelivered(const Jid& account, const Person& author) {
  const std::optional<Person> outsider = people.named(account.text);
  const std::vector<Said> last = outsider ? mail.last_with(outsider->id, author.id, 1) : std::vector<Said>();
  if (!last.empty() && last[0].from == author.name && !people.ignores(author.id, account.text))
    notify(author, fmt::format("Your message did not reach {}.", account.text));
}

void Clerk::file_report(const Person& avatar, const Complain& complaint,
                        const std::vector<Said>& room_lines) {
  if (trimmed(complaint.text).empty()) deny("say what is wrong");
  if (count_characters(complaint.text) > limits::line_characters)
    deny("a line may have at most {} characters", limits::line_characters);
  Report report{now.time_since_epoch().count(), avatar.name, one_line(complaint.about), "",
                clean_text(complaint.text)};
  for (Said said : room_lines) {
    if (folded(said.from) != folded(report.about)) continue;
    report.account = said.account = folder_.account_of({said.account}).text;
    report.lines.push_back(std::move(said));
  }
  if (report.lines.empty() || people.named(report.about)) {
    const Person person = named(report.about);
    // The lines may be a guest's, who took the name.
    if (report.lines.empty()) report.account = person.account;
    std::ranges::copy(mail.last_from(avatar.id, person.id, lines_of_evidence),
                      std::back_inserter(report.lines));
  }
  std::ranges::sort(report.lines, {}, &Said::time);
  if (report.lines.size() > lines_of_evidence)
    report.lines.erase(report.lines.begin(), report.lines.end() - lines_of_evidence);
  mail.add_report(report);
}

}  // namespace sheaf
