#include "client/text/typesetter.h"

#include <optional>
#include <utility>

namespace sheaf::client {
namespace {

constexpr std::uint64_t frames_kept = 120;

}  // namespace

Typesetter::Typesetter() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

std::shared_ptr<const Shaped> Typesetter::find(Copy copy) {
  auto& [key, kept] = *kept_.try_emplace(std::move(copy)).first;
  if (std::exchange(kept.last_used, frame_) != frame_ && !kept.shaped) lacking_.push_back(key);
  return kept.shaped;
}

void Typesetter::begin_frame() {
  std::unique_lock lock(mutex_);
  auto ready = std::exchange(ready_, {});
  lock.unlock();
  for (auto& [copy, shaped] : ready) {
    const auto found = kept_.find(copy);
    if (found != kept_.end() && !found->second.shaped) found->second.shaped = std::move(shaped);
  }
}

void Typesetter::end_frame() {
  std::erase_if(kept_, [this](const auto& each) { return each.second.last_used + frames_kept < frame_; });
  ++frame_;
  const std::scoped_lock lock(mutex_);
  wanted_ = std::exchange(lacking_, {});
  if (!wanted_.empty()) woken_.notify_one();
}

void Typesetter::work(const std::stop_token& stop) {
  std::optional<Shaper> shaper;
  std::unique_lock lock(mutex_);
  while (woken_.wait(lock, stop, [this] { return !wanted_.empty(); }) && !stop.stop_requested()) {
    Copy copy = std::move(wanted_.front());
    wanted_.pop_front();
    lock.unlock();
    if (!shaper) shaper.emplace();
    auto shaped = std::make_shared<const Shaped>(shaper->shape(copy));
    lock.lock();
    std::erase(wanted_, copy);
    ready_.emplace_back(std::move(copy), std::move(shaped));
  }
}

}  // namespace sheaf::client
