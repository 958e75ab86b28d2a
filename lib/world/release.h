#pragma once

#include <array>
#include <string>

#include "world/calendar.h"
#include "world/ids.h"
#include "world/value.h"

namespace sheaf {

enum class Instancing { personal, group, public_ };
inline auto names_of(Instancing /*unused*/) {
  return std::array{"personal", "group", "public"};
}

/// One version of an age, as a shard has it installed.
struct Release {
  ReleaseId id{};
  AgeUri uri;
  std::string name;
  Instancing instancing = Instancing::personal;
  bool listed = true;
  std::string module_version;
  std::string package_version;
  Digest package;
  Digest layout;
  AgeDay day;
  std::string mirror;    ///< A URL that players try before the shard's.
  bool follows = false;  ///< Whether a new package at its author's URL is taken up.
  ReleaseId previous{};  ///< What going back would give.

  static void fields(auto& self, auto& field) {
    field("id", self.id);
    field("uri", self.uri);
    field("name", self.name);
    field("instancing", self.instancing);
    field("listed", self.listed);
    field("module", self.module_version);
    field("package", self.package_version);
    field("sha256", self.package);
    field("layout", self.layout);
    field("day", self.day);
    field("mirror", self.mirror);
    field("follows", self.follows);
    field("previous", self.previous);
  }
};

/// All that is kept of a release, other than its package.
struct ReleaseContent {
  std::string manifest;
  Dict sources;        ///< The Python files, by path.
  std::string module;  ///< The JSON of its Module.
  std::string layout;
};

/// Where every avatar starts, and links home to.
inline const AgeUri office_uri{"urn:sheaf:age:office"};

}  // namespace sheaf
