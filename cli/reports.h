// What `sheaf` reports, in words or as JSON.
#pragma once

#include "folder/shard_folder.h"

namespace sheaf {

enum class Style { words, json };

/// As a table, or as an array of objects.
void print_list(const std::vector<std::string>& columns, const std::vector<List>& rows, Style style);

/// Throws an Error unless players can link.
void report_status(const ShardFolder& folder, Style style);
void report_time(const Calendar& calendar, UnixTime time, Style style);
void report_ages(const ShardFolder& folder, Style style);
void report_players(const ShardFolder& folder, Style style);
void report_reports(const ShardFolder& folder, Style style);
void report_instances(const ShardFolder& folder, Style style);

}  // namespace sheaf
