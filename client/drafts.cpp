#include "client/drafts.h"

#include <fcntl.h>

#include "system/crypto.h"
#include "system/places.h"
#include "system/processes.h"
#include "world/faults.h"
#include "world/fields.h"
#include "world/text.h"

namespace sheaf::client {
namespace {

namespace fs = std::filesystem;

constexpr Seconds between_looks{0.05};

}  // namespace

std::size_t Drafts::fingerprint() const {
  std::size_t sum = 0;
  std::error_code gone;
  for (auto each = fs::recursive_directory_iterator(folder_, gone); each != end(each); each.increment(gone)) {
    if (each->path().filename().string().starts_with('.')) {
      each.disable_recursion_pending();
    } else if (each->is_regular_file(gone)) {
      sum += std::hash<std::string>()(fmt::format("{} {} {}", each->path().string(), each->file_size(gone),
                                                  each->last_write_time(gone).time_since_epoch().count()));
    }
  }
  return sum;
}

Draft Drafts::read(const std::string& output) {
  if (!output.starts_with('{'))
    return {.faults = {std::string(trimmed(output.substr(output.find(' ') + 1)))}};
  const Value report = parse_json(output.substr(0, output.find('\n')));
  Draft draft{.faults = from_value<std::vector<std::string>>(report["faults"]),
              .warnings = from_value<std::vector<std::string>>(report["warnings"])};
  if (!draft.faults.empty()) return draft;
  const Path package = report["package"].text();
  if (read_facts(package).kind != PackageKind::age)
    return {.faults = {"a shared package has no scene to walk"}};
  draft.age = load_local_age(report["plugin"].text(), package);
  // The view is kept if only the script has changed.
  if (const Digest digest = sha256_of_file(package); digest != art_.first)
    art_ = {digest, draft.age->package};
  draft.age->package = art_.second;
  return draft;
}

std::optional<Draft> Drafts::pack(const std::function<bool()>& is_stale) {
  packed_ = fingerprint();
  create_directories(out_.path());
  const Path log = out_.path() / "output";
  const Descriptor output = open_file(log, O_WRONLY | O_CREAT | O_TRUNC);
  Process packer({.command = {sibling_program("sheaf"), "age", "pack", absolute(folder_), "--out",
                              out_.path(), "--draft", "--json"},
                  .output = output.get(),
                  .errors = output.get()});
  while (!packer.wait(between_looks)) {
    if (!is_stale()) continue;
    packer.stop(Seconds(1));
    return std::nullopt;
  }
  return read(read_file(log));
}

Draft Drafts::first() {
  Draft draft = pack([] { return false; }).value();
  if (!draft.age) throw ManyFaults(draft.faults);
  return draft;
}

void Drafts::watch() {
  watcher_ = std::jthread([this](const std::stop_token& stop) {
    const auto is_stale = [&] { return stop.stop_requested() || fingerprint() != packed_; };
    for (std::size_t seen = packed_; !stop.stop_requested(); std::this_thread::sleep_for(between_looks)) {
      // A file that is still being written would only be refused.
      const std::size_t before = std::exchange(seen, fingerprint());
      if (seen != before || seen == packed_) continue;
      auto draft = attempt([&] { return pack(is_stale); });
      const std::scoped_lock lock(mutex_);
      if (!draft || *draft) newest_ = draft ? std::move(**draft) : Draft{.faults = {draft.error()}};
    }
  });
}

std::optional<Draft> Drafts::take() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(newest_, std::nullopt);
}

}  // namespace sheaf::client
