// `sheaf wilderness`, and what `sheaf age` does with a wilderness's folder.
#pragma once

#include "cli/reports.h"
#include "world/faults.h"

namespace sheaf {

/// What was typed to choose a land. With neither, it is the shipped wilderness.
struct LandChoice {
  std::optional<std::string> seed;
  std::optional<std::string> folder;
};

struct MapFlags {
  bool names = true;
  bool guides = false;
};

void draw_wilderness(const LandChoice& land, const Path& picture, MapFlags flags);
void report_cell(const LandChoice& land, const std::string& x, const std::string& y, Style style);

/// Whether it is a wilderness.toml, or a folder that has one and no age.toml.
bool is_wilderness(const Path& path);
/// Gives its name. If it has no fault, and `picture` is not empty, draws it there with its guides.
std::string check_wilderness(const Path& path, const Path& picture, Faults& faults);
/// Throws an Error if it is one, for the commands that do not take one yet.
void refuse_wilderness(const Path& path, std::string_view done);

}  // namespace sheaf
