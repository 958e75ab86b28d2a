#include "cli/refreshing.h"

#include <algorithm>

#include "cli/admin_link.h"
#include "cli/installing.h"
#include "cli/packing.h"
#include "package/download.h"
#include "protocol/host_messages.h"
#include "system/crypto.h"
#include "system/log.h"
#include "world/fields.h"

namespace sheaf {
namespace {

/// What has been tried, so that a fault is reported once, and a dropped file does not undo a later command.
struct Tried {
  Dict dropped;
  Dict followed;  ///< Validators, by release.

  static void fields(auto& self, auto& field) {
    field("dropped", self.dropped);
    field("followed", self.followed);
  }
};

class Refresher {
 public:
  explicit Refresher(const ShardFolder& folder) : folder_(folder), notes_(folder.ages() / ".tried.json") {
    if (exists(notes_))
      tried_ = attempt([this] { return read_json<Tried>(read_file(notes_)); }).value_or(Tried{});
  }

  void run() {
    install_dropped();
    Vault vault(folder_.vault_address());
    Dict before = std::exchange(tried_.followed, {});
    for (const InstalledAge& age : all_installed(vault)) {
      if (age.removed || !age.release.follows) continue;
      note(age.release.uri.text,
           [&] { follow(age.release, plugin_of(vault, age.release).manifest.package_url, before); });
    }
    write_file(notes_, write_json(tried_));
    if (!first_fault_.empty()) fail("{}", first_fault_);
  }

 private:
  void note(const std::string& what, const std::function<void()>& work) {
    const Result<void> done = attempt([&] { at_place(what, work); });
    if (!done) log("{}", done.error());
    if (!done && first_fault_.empty()) first_fault_ = done.error();
  }

  void install(const Path& file) const {
    const Release age = install_age(folder_, file);
    log("{} is live: module {}, package {}", age.uri, age.module_version, age.package_version);
  }

  void install_dropped() {
    const Dict before = std::exchange(tried_.dropped, dropped_files(folder_));
    const auto is_new = [&](const std::string& name) {
      return entry(before, name) != entry(tried_.dropped, name);
    };
    for (const auto& [name, stamp] : tried_.dropped) {
      const bool is_plugin = name.ends_with(plugin_suffix);
      const auto is_its_plugin = [&name = name](const auto& other) {
        return package_beside(other.first) == name;
      };
      const bool wanted = is_plugin ? is_new(name) || (tried_.dropped.contains(package_beside(name)) &&
                                                       is_new(package_beside(name)))
                                    : is_new(name) && std::ranges::none_of(tried_.dropped, is_its_plugin);
      if (!wanted) continue;
      // A shared package is installed with the first age that uses it.
      const auto kind = attempt([&, &name = name] { return read_facts(folder_.ages() / name).kind; });
      if (kind != PackageKind::shared) note(name, [&, &name = name] { install(folder_.ages() / name); });
    }
  }

  void follow(const Release& release, const std::string& url, const Dict& before) {
    const std::string key = to_json(to_value(release.id));
    Value& validators = tried_.followed[key] = before.contains(key) ? before.at(key) : Dict();
    const ScratchPath file(folder_.run());
    const auto changed = download_if_changed(url, file.path(), from_value<Validators>(validators));
    if (!changed) return;
    validators = to_value(*changed);
    if (sha256_of_file(file.path()) == release.package) return;
    // One author's site must not be able to replace another's age.
    if (is_plugin(file.path()) || read_facts(file.path()).uri != release.uri)
      fail("{} is no longer this age's package", url);
    install(file.path());
  }

  const ShardFolder& folder_;
  Path notes_;
  Tried tried_;
  std::string first_fault_;
};

}  // namespace

Dict dropped_files(const ShardPaths& paths) {
  Dict stamps;
  std::error_code gone;
  for (const auto& file : std::filesystem::directory_iterator(paths.ages(), gone)) {
    const std::string name = file.path().filename();
    if (name.starts_with('.') || !(name.ends_with(plugin_suffix) || name.ends_with(package_suffix))) continue;
    stamps.emplace(name, fmt::format("{} {}", file.file_size(gone),
                                     file.last_write_time(gone).time_since_epoch().count()));
  }
  return stamps;
}

void refresh_ages(const ShardFolder& folder) {
  // While the shard cannot take an age, no file may be marked as tried.
  check_running(folder);
  AdminLink(folder).ask(CheckHealth{});
  create_directories(folder.ages());
  Refresher(folder).run();
}

}  // namespace sheaf
