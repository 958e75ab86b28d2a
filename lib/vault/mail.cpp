#include "vault/mail.h"

#include <algorithm>

#include "vault/database.h"

namespace sheaf {

void Mail::add(const Letter& letter) {
  database_.query(
      "INSERT INTO letters (holder, correspondent, author, time, unread, text) VALUES (?, ?, ?, ?, ?, ?)",
      row_of(letter.holder, letter.correspondent, letter.author, letter.time, letter.unread ? 1 : 0,
             letter.text));
}

std::vector<Said> Mail::select(const std::string& rest, const List& parameters) {
  std::vector<Said> letters;
  // A letter that the correspondent wrote is to its holder. Any other is to the correspondent.
  for (const List& row : database_.query(
           "SELECT letters.id, time, COALESCE(writer.name, ''), COALESCE(writer.account, ''), "
           "COALESCE(reader.name, ''), text FROM letters LEFT JOIN avatars writer ON writer.id = author "
           "LEFT JOIN avatars reader ON reader.id = IF(author = correspondent, holder, correspondent) "
           "WHERE holder = ? AND " +
               rest,
           parameters)) {
    const bool is_outsider = row[2].truthy() && row[2] == row[3];
    letters.push_back(
        {row[0].integer(), row[1].number(), row[2].text(), row[4].text(), is_outsider, "", row[5].text()});
  }
  std::ranges::sort(letters, {}, &Said::id);
  return letters;
}

std::vector<Said> Mail::unread(AvatarId holder, std::int64_t after, int most) {
  return select("unread = 1 AND letters.id > ? ORDER BY letters.id LIMIT ?", row_of(holder, after, most));
}

std::vector<Said> Mail::last_with(AvatarId holder, AvatarId correspondent, int most) {
  return select("correspondent = ? ORDER BY letters.id DESC LIMIT ?", row_of(holder, correspondent, most));
}

std::vector<Said> Mail::last_from(AvatarId holder, AvatarId author, int most) {
  return select("author = ? ORDER BY letters.id DESC LIMIT ?", row_of(holder, author, most));
}

void Mail::mark_read(AvatarId holder, std::int64_t upto) {
  database_.query("UPDATE letters SET unread = 0 WHERE holder = ? AND unread = 1 AND id <= ?",
                  row_of(holder, upto));
}

void Mail::mark_read_with(AvatarId holder, AvatarId correspondent) {
  database_.query("UPDATE letters SET unread = 0 WHERE holder = ? AND unread = 1 AND correspondent = ?",
                  row_of(holder, correspondent));
}

std::optional<AvatarId> Mail::last_holder(const std::string& account, AvatarId correspondent) {
  const auto rows = database_.query(
      "SELECT holder FROM avatars JOIN letters ON holder = avatars.id WHERE account = ? AND correspondent = "
      "? "
      "ORDER BY letters.id DESC LIMIT 1",
      row_of(account, correspondent));
  return rows.empty() ? std::nullopt : std::optional(from_value<AvatarId>(rows[0][0]));
}

void Mail::forget(UnixTime read_before, UnixTime unread_before) {
  database_.query("DELETE FROM letters WHERE unread = 0 AND time < ? OR unread = 1 AND time < ?",
                  row_of(read_before, unread_before));
}

void Mail::add_report(const Report& report) {
  database_.query("INSERT INTO reports (json) VALUES (?)", {write_json(report)});
}

std::vector<Report> Mail::reports(int most) {
  std::vector<Report> reports;
  for (const List& row : database_.query("SELECT json FROM reports ORDER BY id DESC LIMIT ?", {most}))
    reports.push_back(read_json<Report>(row[0].text()));
  return reports;
}

}  // namespace sheaf
