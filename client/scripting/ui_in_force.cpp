#include "client/scripting/ui_in_force.h"

#include "package/ui_package.h"
#include "system/crypto.h"
#include "world/text.h"

namespace sheaf::client {

UiInForce::UiInForce(Cache cache)
    : cache_(std::move(cache)),
      standard_(contents_of(over_standard_ui({}), {})),
      contents_(standard_),
      script_([this](const std::string& cause) { fall_back(cause); }) {
  script_.start(standard_->files);
}

std::shared_ptr<const UiInForce::Contents> UiInForce::contents_of(Files files, Digest avatars) {
  Look look = read_look(files);
  Outfits outfits(read_named(files, "wardrobe.toml"));
  return std::make_shared<const Contents>(Contents{std::make_shared<const Files>(std::move(files)),
                                                   std::move(look), std::move(outfits), std::move(avatars)});
}

void UiInForce::offer(const UiAddress& address) {
  if (std::exchange(offered_, address.sha256) == address.sha256) return;
  is_opening_ = true;
  const auto is_fetched = std::make_shared<std::atomic<bool>>();
  opener_.run([this, address, is_fetched] { return open(address, *is_fetched); },
              [this, digest = address.sha256, is_fetched](const auto& contents) {
                if (digest != offered_) return;
                is_opening_ = false;
                if (contents) return put_in_force(*contents);
                put_in_force(standard_);
                tell(contents.error());
                if (!*is_fetched) offered_ = {};
              });
}

std::shared_ptr<const UiInForce::Contents> UiInForce::open(const UiAddress& address,
                                                           std::atomic<bool>& is_fetched) const {
  if (address.sha256 == sha256_of_file(standard_ui_file())) return standard_;
  std::vector<std::string> urls{address.mirror, address.url};
  std::erase(urls, "");
  const auto package = cache_.open(urls, address.sha256, {}, opener_.stop_token());
  is_fetched = true;
  if (package->facts().kind != PackageKind::ui) fail("it is not a UI package");
  Files files = over_standard_ui(package->files());
  Faults faults;
  check_ui(files, faults);
  if (!faults.all().empty()) fail("{}", faults.all().front());
  return contents_of(std::move(files), changes_avatars(package->files()) ? address.sha256 : Digest());
}

void UiInForce::put_in_force(std::shared_ptr<const Contents> contents) {
  if (contents == contents_) return;
  avatar_has_changed_ = avatar_has_changed_ || contents->avatars != contents_->avatars;
  contents_ = std::move(contents);
  ++edition_;
  script_.start(contents_->files);
}

void UiInForce::advance(const MenuSetting& setting) {
  loop_.poll();
  script_.advance(setting);
}

void UiInForce::fall_back(const std::string& cause) {
  // The plain menu has every screen, so the player loses nothing if the standard script cannot run.
  if (contents_ == standard_) return;
  put_in_force(standard_);
  tell(cause);
}

void UiInForce::tell(const std::string& cause) {
  if (std::exchange(told_of_, offered_) == offered_) return;
  notice_ = fmt::format("This shard's UI package cannot be used, so you have the standard one ({}).",
                        one_line(std::string_view(cause).substr(0, 300)));
}

FileReader UiInForce::avatar_files() const {
  return [files = contents_->files](const std::string& path) { return read_named(*files, path); };
}

}  // namespace sheaf::client
