#include "instance-server/saver.h"

#include <fcntl.h>
#include <unistd.h>

#include "system/log.h"

namespace sheaf {
namespace {

/// Changes are gathered for this long, so that a busy instance costs few commits.
constexpr Seconds gathering{0.5};

}  // namespace

Saver::Saver(Loop& loop, const Path& journal, VaultAddress vault)
    : journal_(journal), vault_(std::move(vault)), alarm_(loop), background_(loop) {
  for (const Record& record : journal_.read()) waiting_[record.instance].merge(record);
  if (waiting_.empty()) journal_.forget(journal_.seal());
  checkpoint();
}

void Saver::record(const Record& record) {
  journal_.append(record);
  waiting_[record.instance].merge(record);
  if (!alarm_.is_set()) alarm_.after(gathering, [this] { checkpoint(); });
}

void Saver::load(const InstanceId& instance, std::function<void(Result<Record>)> done) {
  ask([instance](Vault& vault) { return vault.load(instance); },
      [this, instance, done = std::move(done)](Result<Record> saved) {
        for (const Records* records : {&writing_, &waiting_}) {
          const auto later = records->find(instance);
          if (!saved || later == records->end()) continue;
          if (later->second.epoch == saved->epoch && later->second.sequence > saved->sequence) {
            saved->merge(later->second);
          }
        }
        done(std::move(saved));
      });
}

void Saver::checkpoint() {
  if (!writing_.empty() || waiting_.empty()) return;
  writing_.swap(waiting_);
  std::vector<Record> records;
  for (const auto& [instance, record] : writing_) records.push_back(record);
  const std::vector<Path> files = journal_.seal();
  const auto write = [records = std::move(records), newest = files.back()](Vault& vault) {
    auto refused = attempt([&] { return vault.checkpoint(records); });
    // While the vault is away, the disk must hold what it would have.
    if (!refused) fdatasync(open_file(newest, O_RDONLY).get());
    return or_fail(std::move(refused));
  };
  ask(write, [this, files](const Result<std::vector<Record>>& refused) { finish(files, refused); });
}

void Saver::finish(const std::vector<Path>& files, const Result<std::vector<Record>>& refused) {
  const Result<void> saved = attempt([&] {
    journal_.set_aside(or_fail(refused));
    if (!refused->empty())
      log("{} records of another lease are set aside beside the journal", refused->size());
    journal_.forget(files);
  });
  if (!saved) {
    for (const auto& [instance, record] : waiting_) writing_[instance].merge(record);
    waiting_.swap(writing_);
  }
  writing_.clear();
  if (std::exchange(failing_, !saved) != failing_) {
    saved ? log("checkpoints work again") : log("checkpoints wait in the journal: {}", saved.error());
  }
  if (!waiting_.empty() && !alarm_.is_set())
    alarm_.after(saved ? Seconds(0) : gathering, [this] { checkpoint(); });
}

}  // namespace sheaf
