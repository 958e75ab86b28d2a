#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sheaf {

/// A table of a TOML file that someone typed. Each fault is an Error that names the file and line.
class TomlTable {
 public:
  TomlTable(std::string_view text, const std::string& file);

  /// Refuses any other key, so that a misspelt one is not passed over.
  void allow_only(const std::vector<std::string>& allowed) const;

  /// In the file's order.
  std::vector<std::string> keys() const;
  bool has(std::string_view key) const;
  std::optional<std::string> text(std::string_view key) const;
  std::string required_text(std::string_view key) const;
  std::optional<bool> flag(std::string_view key) const;
  std::optional<std::int64_t> integer(std::string_view key, std::int64_t least, std::int64_t most) const;
  /// With or without a decimal point.
  std::optional<double> number(std::string_view key, double least, double most) const;
  /// `[[1, 2], [3, 4]]`, or `[1, 2]` for one pair. Empty if the key is absent.
  std::vector<std::array<int, 2>> pairs(std::string_view key, int least, int most) const;
  TomlTable table(std::string_view key) const;

  /// `age.toml:3: name`, for a message about the key's value.
  std::string place(std::string_view key) const;

 private:
  struct Parts;
  explicit TomlTable(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

  std::shared_ptr<const Parts> parts_;
};

}  // namespace sheaf
