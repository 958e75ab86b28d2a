#pragma once

#include <span>

#include "world/layout.h"

namespace sheaf {

inline const std::string plain_floor = R"({"floor": "ground"})";

/// A scene of plain shapes. `extras` are JSON objects.
class Sketch {
 public:
  Sketch& mesh(const std::string& name, const std::vector<Triangle>& triangles, const std::string& extras);
  /// A level rectangle between two corners, seen from above.
  Sketch& floor(const std::string& name, Vec2 from, Vec2 to, const std::string& extras = plain_floor,
                double height = 0);
  Sketch& box(const std::string& name, Vec3 low, Vec3 high, const std::string& extras = "{}");
  /// A small box at hand height.
  Sketch& thing(const std::string& name, Vec2 place, const std::string& extras = R"({"use": true})");
  Sketch& spawn(const std::string& name, Vec3 place);
  /// Sets a property of the last node: its `translation`, `rotation` or `scale`.
  Sketch& with(const std::string& property, const Value& value);
  /// Makes the last node a child of an earlier one.
  Sketch& under(const std::string& parent);
  /// Gives the last node an animation through evenly spaced translations, or turns about each axis in
  /// degrees.
  Sketch& slides(double seconds, const std::vector<Vec3>& places);
  Sketch& turns(double seconds, const std::vector<Vec3>& degrees);
  /// Lists an image of the package's.
  Sketch& image(const std::string& path);
  /// A glTF node, as it is.
  Sketch& node(Dict node);

  std::string glb() const;
  Layout layout() const;

 private:
  std::size_t add_accessor(std::span<const glm::vec3> points);
  Sketch& animate(const std::string& path, double seconds, std::size_t keys, std::size_t values);
  std::size_t add_accessor(std::span<const float> numbers, const std::string& type, std::size_t count,
                           Value low, Value high);

  std::vector<Dict> nodes_;
  std::map<std::size_t, std::size_t> parents_;
  List animations_;
  List images_;
  List meshes_;
  List accessors_;
  std::string buffer_;
};

/// Two triangles that face up, if the corners go anticlockwise from above.
std::vector<Triangle> quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
/// Ten metres square about the origin, where `start` is.
Sketch yard();

}  // namespace sheaf
