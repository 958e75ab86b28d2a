#pragma once

#include <set>
#include <vector>

#include "system/files.h"
#include "world/saving.h"

namespace sheaf {

/// Records that may not have reached the vault, in numbered files: a line for the format, and then a line of
/// JSON for each record.
class Journal {
 public:
  explicit Journal(Path folder);

  /// What earlier runs left, oldest first. A line that a crash cut short was never acknowledged, and is left
  /// out.
  std::vector<Record> read() const;
  /// Once this returns, the record outlasts the process. If it throws, the record is not in the journal.
  void append(const Record& record);
  /// Ends the file in use, and gives every file so far. Later records go to a new one.
  std::vector<Path> seal();
  /// Removes files whose records are all in the vault.
  void forget(const std::vector<Path>& files);
  /// Keeps records that the vault refused, for the admin.
  void set_aside(const std::vector<Record>& records) const;

 private:
  Path folder_;
  std::set<Path> files_;
  std::uint64_t last_number_ = 0;
  Descriptor current_;
};

}  // namespace sheaf
