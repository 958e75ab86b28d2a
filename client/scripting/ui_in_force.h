#pragma once

#include "client/scripting/menu_script.h"
#include "package/avatar_model.h"
#include "package/cache.h"
#include "package/look.h"
#include "protocol/ui_messages.h"
#include "system/background.h"

namespace sheaf::client {

/// The UI package in force: the standard one, until a shard's has been fetched and found sound. It needs no
/// screen, and nothing here waits.
class UiInForce {
 public:
  explicit UiInForce(Cache cache);

  /// What the shard has. Hearing of the same one again does nothing, unless its download failed.
  void offer(const UiAddress& address);
  void advance(const MenuSetting& setting);
  /// Goes back to the standard package, for a fault that the caller has found in the shard's.
  void fall_back(const std::string& cause);
  bool is_behind() const { return is_opening_ || script_.is_behind(); }

  MenuScript& script() { return script_; }
  const Look& look() const { return contents_->look; }
  /// Changes whenever the look may have.
  std::uint64_t edition() const { return edition_; }
  /// Reads avatar.glb, clothes.glb and wardrobe.toml.
  FileReader avatar_files() const;
  const Outfits& outfits() const { return contents_->outfits; }
  /// Whether `avatar_files` has changed since the last call.
  bool take_avatar_change() { return std::exchange(avatar_has_changed_, false); }
  /// A sentence for the player, once for each package that has failed.
  std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }

 private:
  struct Contents {
    std::shared_ptr<const Files> files;
    Look look;
    Outfits outfits;
    Digest avatars;  ///< The package that they come from. Empty for the standard one.
  };

  static std::shared_ptr<const Contents> contents_of(Files files, Digest avatars);
  /// Runs on the thread.
  std::shared_ptr<const Contents> open(const UiAddress& address, std::atomic<bool>& is_fetched) const;
  void put_in_force(std::shared_ptr<const Contents> contents);
  void tell(const std::string& cause);

  Cache cache_;
  std::shared_ptr<const Contents> standard_;
  std::shared_ptr<const Contents> contents_;
  Digest offered_;
  Digest told_of_;
  bool is_opening_ = false;
  bool avatar_has_changed_ = false;
  std::uint64_t edition_ = 0;
  std::optional<std::string> notice_;
  MenuScript script_;
  Loop loop_;
  Background opener_{loop_};
};

}  // namespace sheaf::client
