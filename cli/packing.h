#pragma once

#include "package/plugin.h"

namespace sheaf {

inline const std::string plugin_suffix = ".plugin.zip";
inline const std::string package_suffix = ".package.zip";

/// An age's folder, read, baked and checked.
struct PackedAge {
  std::string name;  ///< The folder's.
  Plugin plugin;
  PackageFacts facts;
  Layout layout;
  Files files;
};

/// Throws an Error that names the file, and the line or node, of the first fault.
PackedAge read_age(const Path& folder);
/// Gives the paths of the plugin and the package.
std::pair<Path, Path> write_age(const PackedAge& age, const Path& out);

/// Loads the plugin's script in the sandbox, and checks what it declares against the layout.
Module check_module(const Plugin& plugin, const Layout& layout);
/// The .glb that the folder's scene.py makes.
std::string model_in(const Path& folder);

}  // namespace sheaf
