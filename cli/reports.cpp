#include "cli/reports.h"

#include "cli/admin_link.h"
#include "cli/supervisor.h"
#include "protocol/host_messages.h"
#include "protocol/shard_messages.h"
#include "world/text.h"
#include "xmpp/fingerprint.h"

namespace sheaf {
namespace {

template <class Request>
typename Request::Answer ask(const ShardFolder& folder, const Request& request) {
  check_running(folder);
  return AdminLink(folder).ask(request);
}

void print_columns(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], count_characters(row[i]));
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += fmt::format("{:{}}", one_line(row[i]), widths[i] + 2);
    fmt::print("{}\n", trimmed(line));
  }
}

}  // namespace

void print_list(const std::vector<std::string>& columns, const std::vector<List>& rows, Style style) {
  std::vector<std::vector<std::string>> table{columns};
  List objects;
  for (const List& row : rows) {
    Dict object;
    table.emplace_back();
    for (std::size_t i = 0; i < columns.size(); ++i) {
      object.emplace(columns[i], row[i]);
      table.back().push_back(to_display(row[i]));
    }
    objects.emplace_back(std::move(object));
  }
  style == Style::json ? fmt::print("{}\n", to_json(objects)) : print_columns(table);
}

void report_status(const ShardFolder& folder, Style style) {
  ask(folder, CheckHealth{});
  const std::vector<RunningPart> parts = running_parts(folder);
  Dict facts{{"shard", folder.jid_of("shard").text},
             {"domain", folder.settings.domain},
             {"xmpp_port", folder.settings.port(Port::xmpp)},
             {"ca_file", folder.certificate().string()},
             {"fingerprint", fingerprint_of(folder.certificate())},
             {"http_url", folder.http_url()}};
  if (style == Style::json) {
    facts.emplace("processes", to_value(parts));
    return fmt::print("{}\n", to_json(facts));
  }
  std::vector<std::vector<std::string>> rows;
  for (const auto& [name, value] : facts) rows.push_back({name, to_display(value)});
  for (const RunningPart& part : parts) rows.push_back({part.role + " process", std::to_string(part.pid)});
  fmt::print("Players can link.\n");
  print_columns(rows);
}

void report_time(const Calendar& calendar, UnixTime time, Style style) {
  if (!(std::abs(time.time_since_epoch().count()) <= latest_unix_time)) {
    fail("--at takes seconds since 1970, up to {:.0f}", latest_unix_time);
  }
  const Date date = calendar.date(time);
  if (style == Style::json) {
    Dict facts = to_value(date).dict();
    std::erase_if(facts, [](const auto& fact) { return fact.first == "night" || fact.first == "season"; });
    return fmt::print("{}\n", to_json(facts));
  }
  fmt::print("{:02}:{:02} on day {}, in the {} of {}, a year of the {}\n", date.hour, date.minute, date.day,
             date.season, date.year, date.year_name);
}

void report_ages(const ShardFolder& folder, Style style) {
  std::vector<List> rows;
  for (const Release& age : ask(folder, ListAges{}).ages) {
    rows.push_back({age.uri.text, age.name, age.module_version, age.package_version});
  }
  print_list({"uri", "name", "module", "package"}, rows, style);
}

void report_players(const ShardFolder& folder, Style style) {
  std::vector<List> rows;
  for (const Census::Instance& instance : ask(folder, TakeCensus{}).instances) {
    for (const Whereabouts& player : instance.players) {
      const Jid account = folder.account_of(player.jid);
      const bool is_local = account.domain() == folder.settings.domain;
      rows.push_back({player.name, is_local ? account.local() : account.text, instance.id.text});
    }
  }
  print_list({"avatar", "account", "instance"}, rows, style);
}

void report_reports(const ShardFolder& folder, Style style) {
  const std::vector<Report> reports = ask(folder, ListReports{}).reports;
  if (style == Style::json) return fmt::print("{}\n", write_json(reports));
  for (const Report& report : reports) {
    fmt::print("{} {} reports {} ({}): {}\n", utc_minute(report.time), one_line(report.by),
               one_line(report.about), report.account.empty() ? "account unknown" : one_line(report.account),
               one_line(report.text));
    for (const Said& said : report.lines)
      fmt::print("    {} {}\n", utc_minute(said.time), one_line(said.text));
  }
}

void report_instances(const ShardFolder& folder, Style style) {
  std::vector<List> rows;
  for (const Census::Instance& instance : ask(folder, TakeCensus{}).instances) {
    rows.push_back({instance.id.text, instance.age.text, instance.room.text, instance.players.size()});
  }
  print_list({"instance", "age", "room", "players"}, rows, style);
}

}  // namespace sheaf
