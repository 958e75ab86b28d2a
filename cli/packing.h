#pragma once

#include "package/plugin.h"
#include "world/faults.h"

namespace sheaf {

inline const std::string plugin_suffix = ".plugin.zip";
inline const std::string package_suffix = ".package.zip";

/// An age's folder, or a shared package's, read, baked and checked. Its large files are still on the disk.
struct PackedAge {
  std::string name;  ///< The folder's.
  Plugin plugin;
  PackageFacts facts;
  Layout layout;
  Files files;
  /// The shared packages that it pins, each packed, by the name of its file.
  std::map<std::string, std::shared_ptr<const ScratchPath>> shared;
  std::vector<std::string> warnings;
};

std::string name_of_folder(const Path& folder);

/// Notes each fault with its file, and its line or node. Whatever a fault spoils is left empty.
/// With a folder for `models`, what scene.py makes is kept there, and used again while the script is
/// unchanged.
PackedAge read_age(const Path& folder, Faults& faults, const Path& models = {});
/// Throws ManyFaults.
PackedAge read_age(const Path& folder);
/// Gives the paths of the plugin and the package. Its shared packages are written beside them.
std::pair<Path, Path> write_age(const PackedAge& age, const Path& out, Squeeze squeeze = Squeeze::well);

/// Loads the plugin's script in the sandbox, and checks what it declares against the layout.
Module check_module(const Plugin& plugin, const Layout& layout);
/// The .glb that scene.py makes, with its images inside it. The folder is an age's, or the script's own.
std::string model_in(const Path& folder);

}  // namespace sheaf
