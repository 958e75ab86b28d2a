#include "script/kit/meshes.h"

#include <algorithm>
#include <map>

namespace sheaf::kit {
namespace {

struct Sheet {
  std::vector<Corners> fan;
  Vec normal;
};

std::array<double, 3> place_of(Vec point) {
  const Vec rounded = glm::round(point * 1e5);
  return {rounded.x, rounded.y, rounded.z};
}

Sheet sheet_of(const std::vector<Vec>& points, const std::vector<std::size_t>& face) {
  Sheet sheet;
  Vec area(0);
  for (std::size_t i = 2; i < face.size(); ++i) {
    const Vec spanned =
        glm::cross(points.at(face[i - 1]) - points.at(face[0]), points.at(face[i]) - points[face[0]]);
    if (!(glm::dot(spanned, spanned) > 1e-18)) continue;
    sheet.fan.push_back({face[0], face[i - 1], face[i]});
    area += spanned;
  }
  sheet.normal = unit(area);
  return sheet;
}

/// The directions in which a texture runs over a triangle.
std::pair<Vec, Vec> projection(const Part& part, Corners corners) {
  const auto [a, b, c] = corners;
  if (part.normals[a] == part.normals[b] && part.normals[b] == part.normals[c])
    return across(part.normals[a]);
  // Neighbours on a curved surface must agree, so they use the nearest axis.
  const Vec face = glm::cross(part.points[b] - part.points[a], part.points[c] - part.points[a]);
  const Vec size = glm::abs(face);
  const int axis = size.y >= std::max(size.x, size.z) ? 1 : (size.x > size.z ? 0 : 2);
  Vec nearest(0);
  nearest[axis] = face[axis] > 0 ? 1 : -1;
  return across(nearest);
}

void append(std::string& bytes, const auto& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

Vec unit(Vec a) {
  const double length = glm::length(a);
  return length > 1e-12 ? a / length : Vec(0, 1, 0);
}

std::pair<Vec, Vec> across(Vec direction) {
  const Vec right = std::abs(direction.y) < 0.999 ? unit(glm::cross(Vec(0, 1, 0), direction)) : Vec(1, 0, 0);
  return {right, unit(glm::cross(direction, right))};
}

Part make_mesh(const std::vector<Vec>& points, const std::vector<std::vector<std::size_t>>& faces,
               double smooth, const std::vector<glm::dvec2>& uvs) {
  std::vector<Sheet> sheets;
  std::map<std::array<double, 3>, std::vector<std::size_t>> touching;
  for (const std::vector<std::size_t>& face : faces) {
    Sheet sheet = sheet_of(points, face);
    if (sheet.fan.empty()) continue;
    for (const std::size_t index : face) {
      std::vector<std::size_t>& here = touching[place_of(points[index])];
      if (here.empty() || here.back() != sheets.size()) here.push_back(sheets.size());
    }
    sheets.push_back(std::move(sheet));
  }

  const double limit = std::cos(glm::radians(smooth));
  Part part;
  std::map<std::tuple<std::size_t, double, double, double>, std::size_t> known;
  const auto corner = [&](std::size_t index, Vec normal) {
    if (smooth != 0) {
      Vec total(0);
      for (const std::size_t other : touching[place_of(points[index])]) {
        if (glm::dot(sheets[other].normal, normal) >= limit) total += sheets[other].normal;
      }
      normal = unit(total);
    }
    const auto [place, is_new] = known.try_emplace({index, normal.x, normal.y, normal.z}, known.size());
    if (!is_new) return place->second;
    part.points.push_back(points[index]);
    part.normals.push_back(normal);
    part.tints.emplace_back(1);
    if (!uvs.empty()) part.uvs.push_back(uvs.at(index));
    return place->second;
  };
  for (const auto& [fan, normal] : sheets) {
    for (const auto& [a, b, c] : fan)
      part.triangles.push_back({corner(a, normal), corner(b, normal), corner(c, normal)});
  }
  return part;
}

Part divide(Part part, double length) {
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> middles;
  const auto middle = [&](std::size_t a, std::size_t b) {
    const auto [place, is_new] = middles.try_emplace(std::minmax(a, b), part.points.size());
    if (!is_new) return place->second;
    part.points.push_back((part.points[a] + part.points[b]) / 2.0);
    part.normals.push_back(part.normals[a] == part.normals[b] ? part.normals[a]
                                                              : unit(part.normals[a] + part.normals[b]));
    part.tints.push_back((part.tints[a] + part.tints[b]) / 2.0);
    if (!part.uvs.empty()) part.uvs.push_back((part.uvs[a] + part.uvs[b]) / 2.0);
    return place->second;
  };
  const auto first_side = [&](const Corners& each) {
    return glm::distance(part.points[each[0]], part.points[each[1]]);
  };
  std::vector<Corners> waiting = std::move(part.triangles);
  part.triangles.clear();
  while (!waiting.empty()) {
    const auto [p, q, r] = waiting.back();
    waiting.pop_back();
    const Corners turned =
        std::ranges::max({Corners{p, q, r}, Corners{q, r, p}, Corners{r, p, q}}, {}, first_side);
    const auto [a, b, c] = turned;
    if (first_side(turned) <= length) {
      part.triangles.push_back(turned);
    } else {
      waiting.insert(waiting.end(), {{a, middle(a, b), c}, {middle(a, b), b, c}});
    }
  }
  return part;
}

Buffers pack(const std::vector<Part>& parts, double metres) {
  Buffers out;
  std::size_t passed = 0;
  for (const Part& part : parts) {
    std::map<std::tuple<std::size_t, double, double>, std::uint32_t> known;
    const auto put = [&](std::size_t index, glm::dvec2 uv) {
      const auto [place, is_new] = known.try_emplace({index, uv.x, uv.y}, out.origins.size());
      append(out.indices, place->second);
      if (!is_new) return;
      out.origins.push_back(passed + index);
      const glm::vec3 point = part.points[index];
      out.low = glm::min(out.low, point);
      out.high = glm::max(out.high, point);
      append(out.points, point);
      append(out.normals, glm::vec3(part.normals[index]));
      append(out.tints, glm::vec3(part.tints[index]));
      if (metres != 0) append(out.uvs, glm::vec2(uv / metres));
    };
    for (const Corners& corners : part.triangles) {
      const auto [right, up] =
          metres != 0 && part.uvs.empty() ? projection(part, corners) : std::pair(Vec(0), Vec(0));
      for (const std::size_t index : corners) {
        const Vec point = part.points[index];
        put(index,
            part.uvs.empty() ? glm::dvec2(glm::dot(point, right), -glm::dot(point, up)) : part.uvs[index]);
      }
    }
    passed += part.points.size();
  }
  return out;
}

}  // namespace sheaf::kit
