#include "instance-server/journal.h"

#include <fcntl.h>

#include "world/fields.h"

namespace sheaf {
namespace {

constexpr std::string_view format_name = "sheaf journal ";
constexpr std::string_view format_line = "sheaf journal 1";

}  // namespace

Journal::Journal(Path folder) : folder_(std::move(folder)) {
  std::filesystem::create_directories(folder_);
  for (const Path& file : std::filesystem::directory_iterator(folder_)) {
    if (file.extension() == ".journal") files_.insert(file);
  }
  if (!files_.empty()) last_number_ = std::stoull(files_.rbegin()->stem());
}

std::vector<Record> Journal::read() const {
  std::vector<Record> records;
  for (const Path& file : files_) {
    const std::string bytes = read_file(file);
    std::string_view rest = bytes;
    for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;
         rest.remove_prefix(end + 1)) {
      const std::string_view line = rest.substr(0, end);
      if (line == format_line) continue;
      if (line.starts_with(format_name)) fail("{} is from a later release of Sheaf", file.string());
      // A power cut can leave zeros where lines should be. What follows a hole would tear changes apart.
      auto record = attempt([&] { return read_json<Record>(line); });
      if (!record) return records;
      records.push_back(std::move(*record));
    }
  }
  return records;
}

void Journal::append(const Record& record) {
  std::string lines = write_json(record) + '\n';
  if (!current_) {
    const Path file = folder_ / fmt::format("{:016}.journal", ++last_number_);
    current_ = open_file(file, O_WRONLY | O_CREAT | O_EXCL);
    files_.insert(file);
    lines.insert(0, std::string(format_line) + '\n');
  }
  const Result<void> written = attempt([&] { write_all(current_, lines); });
  if (written) return;
  // Nothing may follow half a line.
  current_ = {};
  fail("the journal in {}: {}", folder_.string(), written.error());
}

std::vector<Path> Journal::seal() {
  current_ = {};
  return {files_.begin(), files_.end()};
}

void Journal::forget(const std::vector<Path>& files) {
  for (const Path& file : files) {
    std::filesystem::remove(file);
    files_.erase(file);
  }
}

void Journal::set_aside(const std::vector<Record>& records) const {
  for (const Record& record : records) {
    write_all(open_file(folder_ / "set-aside.jsonl", O_WRONLY | O_CREAT | O_APPEND),
              write_json(record) + '\n');
  }
}

}  // namespace sheaf
