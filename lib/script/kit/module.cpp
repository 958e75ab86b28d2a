// sheaf.kit._native: the kit's heavy work. It is loaded before a worker is confined, and runs inside it.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "script/kit/bindings.h"
#include "script/kit/meshes.h"
#include "script/kit/patterns.h"

namespace py = pybind11;

/// The kit's points are tuples.
template <int Length>
struct py::detail::type_caster<glm::vec<Length, double>> {
  using Vector = glm::vec<Length, double>;
  using Numbers = std::array<double, Length>;
  PYBIND11_TYPE_CASTER(Vector, const_name("tuple"));

  bool load(handle source, bool convert) {
    make_caster<Numbers> numbers;
    if (!numbers.load(source, convert)) return false;
    value = std::bit_cast<Vector>(static_cast<Numbers&>(numbers));
    // Sorting and rounding have no meaning for anything else.
    if (!glm::all(glm::lessThan(glm::abs(value), Vector(1e12))))
      throw value_error("a number is not finite, or too large");
    return true;
  }

  static handle cast(const Vector& vector, return_value_policy /*policy*/, handle /*parent*/) {
    tuple numbers(Length);
    for (int i = 0; i < Length; ++i) numbers[i] = vector[i];
    return numbers.release();
  }
};

namespace sheaf::kit {
namespace {

/// Gives a TypeError that a writer can act on, where pybind11's own would list every argument.
template <class T>
T read(py::handle source, const char* wanted) {
  py::detail::make_caster<T> caster;
  if (!caster.load(source, true)) throw py::type_error(std::string("expected ") + wanted);
  return py::detail::cast_op<T&&>(std::move(caster));
}

std::vector<Vec> read_points(py::handle source) {
  return read<std::vector<Vec>>(source, "three numbers for each point or colour");
}

std::vector<glm::dvec2> read_uvs(py::handle source) {
  return source.is_none() ? std::vector<glm::dvec2>()
                          : read<std::vector<glm::dvec2>>(source, "two numbers for each UV");
}

Part read_part(py::handle source) {
  Part part{read_points(source.attr("points")), read_points(source.attr("normals")),
            read_points(source.attr("tints")), read_uvs(source.attr("uvs")),
            read<std::vector<Corners>>(source.attr("triangles"), "triangles")};
  const std::size_t count = part.points.size();
  const auto is_whole = [&](const Corners& each) { return std::ranges::max(each) < count; };
  if (part.normals.size() != count || part.tints.size() != count ||
      (!part.uvs.empty() && part.uvs.size() != count) || !std::ranges::all_of(part.triangles, is_whole)) {
    throw py::value_error("a part's lists do not match");
  }
  return part;
}

std::vector<Part> read_parts(const py::sequence& sources) {
  std::vector<Part> parts;
  for (const auto& source : sources) parts.push_back(read_part(py::object(source)));
  return parts;
}

py::tuple as_lists(const Part& part) {
  py::list triangles;
  for (const auto& [a, b, c] : part.triangles) triangles.append(py::make_tuple(a, b, c));
  return py::make_tuple(part.points, part.normals, part.tints,
                        part.uvs.empty() ? py::none() : py::cast(part.uvs), triangles);
}

py::tuple mesh(py::handle points, py::handle faces, double smooth, py::handle uvs) {
  const std::vector<Vec> places = read_points(points);
  const auto indices = read<std::vector<std::vector<std::size_t>>>(faces, "indices from 0 for each face");
  for (const std::vector<std::size_t>& face : indices) {
    if (!face.empty() && std::ranges::max(face) >= places.size())
      throw py::index_error("a face names a point that is not there");
  }
  return as_lists(make_mesh(places, indices, smooth, read_uvs(uvs)));
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  bind_sounds(module);
  bind_swatches(module);
  module.def("mesh", mesh);
  module.def("divide",
             [](py::handle part, double length) { return as_lists(divide(read_part(part), length)); });
  module.def("pack", [](const py::sequence& parts, double metres) {
    const Buffers out = pack(read_parts(parts), metres);
    return py::make_tuple(py::bytes(out.points), py::bytes(out.normals), py::bytes(out.tints),
                          py::bytes(out.uvs), py::bytes(out.indices), out.origins, Vec(out.low),
                          Vec(out.high));
  });
  module.def("occlude",
             [](const py::sequence& parts, const std::vector<bool>& solid, double reach, double within,
                double strength) { return occlude(read_parts(parts), solid, reach, within, strength); });
  py::class_<Noise>(module, "Noise").def(py::init<Values>()).def("at", &Noise::at);
  module.def("blend_knots", blend_knots);
  module.def("interleave",
             [](const std::vector<Values>& channels) { return py::bytes(interleave(channels)); });
  module.def("encode_colours",
             [](py::handle colours) { return py::bytes(encode_colours(read_points(colours))); });
  module.def("relief",
             [](std::size_t size, const Values& tones, const Values& warmths, const Values& heights) {
               const auto [colours, normals] = relief(size, tones, warmths, heights);
               return py::make_tuple(py::bytes(colours), py::bytes(normals));
             });
}

}  // namespace sheaf::kit
