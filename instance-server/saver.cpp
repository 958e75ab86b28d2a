#include "instance-server/saver.h"

#include <algorithm>

#include <fcntl.h>
#include <unistd.h>

#include "system/log.h"

namespace sheaf {
namespace {

/// Changes are gathered for this long, so that a busy instance costs few commits.
constexpr Seconds gathering{0.5};

}  // namespace

Saver::Saver(Loop& loop, const Path& journal, VaultAddress vault, std::function<void(const Record&)> refused)
    : journal_(journal),
      vault_(std::move(vault)),
      refused_(std::move(refused)),
      alarm_(loop),
      background_(loop) {
  for (const Record& record : journal_.read()) waiting_[{record.instance, record.epoch}].merge(record);
  if (waiting_.empty()) journal_.forget(journal_.seal());
  checkpoint();
}

void Saver::record(const Record& record) {
  journal_.append(record);
  waiting_[{record.instance, record.epoch}].merge(record);
  if (!alarm_.is_set()) alarm_.after(gathering, [this] { checkpoint(); });
}

void Saver::load(const InstanceId& instance, std::function<void(Result<Record>)> done) {
  ask([instance](Vault& vault) { return vault.load(instance); },
      [this, instance, done = std::move(done)](Result<Record> saved) {
        for (const Records* records : {&writing_, &waiting_}) {
          const auto later = saved ? records->find({instance, saved->epoch}) : records->end();
          if (later != records->end() && later->second.sequence > saved->sequence)
            saved->merge(later->second);
        }
        done(std::move(saved));
      });
}

std::vector<const Record*> Saver::unsaved_of(const AgeUri& age) const {
  std::vector<const Record*> found;
  for (const Records* records : {&writing_, &waiting_}) {
    for (const auto& [lease, record] : *records) {
      if (record.age == age) found.push_back(&record);
    }
  }
  return found;
}

void Saver::load_own(const AgeUri& age, AvatarId avatar, std::function<void(Result<OwnState>)> done) {
  ask([age, avatar](Vault& vault) { return vault.load_own(age, avatar); },
      [this, age, done = std::move(done)](Result<OwnState> saved) {
        for (const Record* record : unsaved_of(age)) {
          for (const OwnState& own : record->own) {
            if (saved && own.avatar == saved->avatar && own.turn >= saved->turn) saved = own;
          }
        }
        done(std::move(saved));
      });
}

void Saver::load_shared(const AgeUri& age, std::function<void(Result<Dict>)> done) {
  ask([age](Vault& vault) { return vault.load_shared(age); },
      [this, age, done = std::move(done)](Result<Dict> saved) {
        std::vector<Deed> deeds;
        for (const Record* record : unsaved_of(age))
          deeds.insert(deeds.end(), record->deeds.begin(), record->deeds.end());
        // A checkpoint that failed may have been committed all the same, and no addition may count twice.
        if (!deeds.empty() && failing_) saved = failure("the vault is catching up");
        std::ranges::stable_sort(deeds, {}, &Deed::time);
        for (const Deed& deed : deeds) {
          if (saved) deed.apply(*saved);
        }
        done(std::move(saved));
      });
}

void Saver::checkpoint() {
  if (!writing_.empty() || waiting_.empty()) return;
  writing_.swap(waiting_);
  std::vector<Record> records;
  for (const auto& [lease, record] : writing_) records.push_back(record);
  const std::vector<Path> files = journal_.seal();
  const auto write = [records = std::move(records), newest = files.back()](Vault& vault) {
    auto refused = attempt([&] { return vault.checkpoint(records); });
    // While the vault is away, the disk must hold what it would have.
    if (!refused) fdatasync(open_file(newest, O_RDONLY).get());
    return or_fail(std::move(refused));
  };
  ask(write, [this, files](const Result<std::vector<Record>>& refused) { finish(files, refused); });
}

void Saver::when_saved(const InstanceId& instance, std::function<void()> then) {
  const auto is_its = [&](const auto& each) { return each.first.first == instance; };
  if (std::ranges::none_of(waiting_, is_its) && std::ranges::none_of(writing_, is_its)) return then();
  awaited_.emplace_back(instance, std::move(then));
  checkpoint();
}

void Saver::finish(const std::vector<Path>& files, const Result<std::vector<Record>>& refused) {
  const Result<void> saved = attempt([&] {
    journal_.set_aside(or_fail(refused));
    if (!refused->empty())
      log("{} records of another lease are set aside beside the journal", refused->size());
    journal_.forget(files);
  });
  if (!saved) {
    for (const auto& [lease, record] : waiting_) writing_[lease].merge(record);
    waiting_.swap(writing_);
  }
  writing_.clear();
  if (saved) std::ranges::for_each(*refused, refused_);
  if (saved) {
    for (auto& [instance, then] : std::exchange(awaited_, {})) when_saved(instance, std::move(then));
  }
  if (std::exchange(failing_, !saved) != failing_) {
    saved ? log("checkpoints work again") : log("checkpoints wait in the journal: {}", saved.error());
  }
  if (!waiting_.empty() && !alarm_.is_set())
    alarm_.after(saved ? Seconds(0) : gathering, [this] { checkpoint(); });
}

}  // namespace sheaf
