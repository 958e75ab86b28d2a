#pragma once

#include <compare>
#include <map>
#include <memory>

#include "package/images.h"

namespace sheaf::client {

/// Text in any script, and how it is to be set. Lengths are in pixels.
struct Copy {
  std::string text;
  std::string family;  ///< Fontconfig finds others for the letters that it lacks.
  bool italic = false;
  int line_height = 0;
  int ascent = 0;
  int wrap = 0;            ///< 0 for none.
  bool is_edited = false;  ///< Whether its `letters` are wanted.

  auto operator<=>(const Copy&) const = default;
};

struct Glyph {
  Pixels pixels;  ///< White, unless it `is_coloured`.
  bool is_coloured = false;
  glm::ivec2 corner{0};  ///< From its origin on the baseline.
};

struct Shaped {
  struct Placed {
    std::shared_ptr<const Glyph> glyph;
    glm::ivec2 origin;
  };
  /// What a caret steps over. It begins on the right in a script that runs from the right.
  struct Letter {
    std::size_t byte = 0;
    float begins = 0;
    float ends = 0;
  };

  glm::vec2 size{0};
  std::vector<Placed> glyphs;   ///< Line by line, from the left.
  std::vector<Letter> letters;  ///< In the text's order.
  int unknown = 0;              ///< Letters that no font has, which show as boxes.
};

/// Has Pango order, join, wrap and draw text. It may take tens of milliseconds to open a font.
class Shaper {
 public:
  Shaper();
  Shaper(const Shaper&) = delete;
  Shaper& operator=(const Shaper&) = delete;
  ~Shaper();

  Shaped shape(const Copy& copy);

 private:
  struct Pango;
  std::unique_ptr<Pango> pango_;
};

}  // namespace sheaf::client
