#pragma once

#include "package/manifest.h"
#include "world/scripting.h"

namespace sheaf {

/// The part of an age that only the shard gets.
struct Plugin {
  std::string toml;
  Manifest manifest;
  Dict sources;  ///< Python files by path. Empty for an age with no script.
};

/// Throws an Error if it is not even a ZIP file.
bool is_plugin(const Path& path);
Plugin read_plugin(const Path& path);
void write_plugin(const Path& path, const Plugin& plugin);

/// Checks that a module and a layout fit each other, and declares what only a `toggle` names.
/// Throws an Error that names the line or the node.
Module join_module(Module module, const Layout& layout);

}  // namespace sheaf
