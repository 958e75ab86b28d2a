#pragma once

#include <array>
#include <memory>
#include <optional>

#include "package/archive.h"
#include "package/images.h"
#include "world/value.h"

namespace sheaf::limits {

inline constexpr std::size_t panel_parts = 64;
inline constexpr std::size_t panel_row_parts = 8;
inline constexpr std::size_t panel_characters = 8000;
inline constexpr std::size_t dial_faces = 60;
inline constexpr int panel_picture_side = 2048;
inline constexpr std::size_t panel_picture_bytes = 64 * mib;

}  // namespace sheaf::limits

namespace sheaf::client {

/// A page that a script has described. It is only data: the client lays it out, and works its controls.
struct Panel {
  struct Part {
    enum class Kind { text, picture, lamp, button, dial };

    Kind kind = Kind::text;
    std::string text;  ///< Or its label.
    bool italic = false;
    bool lit = false;
    std::string file;
    double height = 0;  ///< In points.
    std::vector<std::string> faces;
    std::size_t index = 0;                 ///< In `faces`.
    std::shared_ptr<const Pixels> pixels;  ///< Of `file`.

    bool is_control() const { return kind == Kind::button || kind == Kind::dial; }
    static void fields(auto& self, auto& field) {
      field("kind", self.kind);
      field("text", self.text);
      field("italic", self.italic);
      field("lit", self.lit);
      field("file", self.file);
      field("height", self.height);
      field("faces", self.faces);
      field("index", self.index);
    }
  };

  std::string title;
  std::vector<std::vector<Part>> rows;  ///< None is empty.

  /// Every text on it, run together.
  std::string letters() const;
  static void fields(auto& self, auto& field) {
    field("title", self.title);
    field("rows", self.rows);
  }
};

inline auto names_of(Panel::Part::Kind /*unused*/) {
  return std::array{"text", "picture", "lamp", "button", "dial"};
}

/// What a player has done to a control.
struct Gesture {
  std::size_t part = 0;             ///< Counting through the rows.
  std::optional<int> steps;         ///< By which a dial is turned. None for a press of a button.
  std::optional<std::size_t> face;  ///< From which those steps count, if not from where the dial is.

  static void fields(auto& self, auto& field) {
    field("part", self.part);
    field("steps", self.steps);
    field("face", self.face);
  }
};

/// Makes panels of what a script sends, with pictures from its package. Each of those is decoded once.
class PanelReader {
 public:
  explicit PanelReader(std::shared_ptr<const Files> files) : files_(std::move(files)) {}

  /// Throws an Error unless it is sound, and within the limits.
  Panel read(const Value& described);
  std::shared_ptr<const Pixels> picture(const std::string& name);

 private:
  void finish(Panel::Part& part);

  std::shared_ptr<const Files> files_;
  std::map<std::string, std::shared_ptr<const Pixels>> pictures_;
  std::size_t picture_bytes_ = 0;
};

}  // namespace sheaf::client
