// Arithmetic on whole textures, which Python could do only a pixel at a time.
#include <pybind11/stl.h>

#include <algorithm>
#include <numbers>

#include "script/kit/bindings.h"
#include "script/kit/encoding.h"
#include "script/kit/patterns.h"

namespace sheaf::kit {
namespace {

namespace py = pybind11;

constexpr int side = 512;
constexpr std::size_t area = std::size_t{side} * side;

/// A square that tiles, with a number at each pixel.
struct Swatch {
  Values values;

  explicit Swatch(double value = 0) : values(area, value) {}

  double at(int x, int y) const { return values[(y & (side - 1)) * side + (x & (side - 1))]; }
};

Swatch each_pixel(const auto& work, const std::same_as<Swatch> auto&... sources) {
  Swatch result;
  for (std::size_t pixel = 0; pixel < area; ++pixel) result.values[pixel] = work(sources.values[pixel]...);
  return result;
}

Swatch each_place(const auto& work) {
  Swatch result;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) result.values[y * side + x] = work(x, y);
  }
  return result;
}

/// Rounded down, and safe whatever a script has worked out.
int whole(double value) {
  return std::abs(value) < 1e9 ? static_cast<int>(std::floor(value)) : 0;
}

int wrapped(int index, int count) {
  return (index % count + count) % count;
}

/// From 0 to 1, and unrelated to that of any other three numbers.
double lot(std::uint32_t a, std::uint32_t b, std::uint32_t seed) {
  std::uint64_t bits = (std::uint64_t{a} << 32 | b) + (seed + 1ULL) * 0x9E37'79B9'7F4A'7C15;
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 31) * 0xD6E8'FEB8'6659'FD93;
  return static_cast<double>(bits >> 40) / (1 << 24);
}

double fraction_of(int pixel) {
  return (pixel + 0.5) / side;
}

void check_counts(int columns, int rows) {
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > side) {
    throw py::value_error("a swatch takes from 1 to 512 columns and rows");
  }
}

/// A random place in each cell of a grid that repeats, from 0 to 1 on both axes.
class Scatter {
 public:
  Scatter(int columns, int rows, unsigned seed) : columns_(columns), rows_(rows) {
    check_counts(columns, rows);
    for (int cell = 0; cell < columns * rows; ++cell)
      places_.emplace_back(lot(cell, 0, seed), lot(cell, 1, seed));
  }

  glm::dvec2 in_cells(int x, int y) const { return {fraction_of(x) * columns_, fraction_of(y) * rows_}; }
  int number(glm::ivec2 cell) const { return wrapped(cell.y, rows_) * columns_ + wrapped(cell.x, columns_); }
  glm::dvec2 at(glm::ivec2 cell) const { return places_[number(cell)]; }

 private:
  int columns_;
  int rows_;
  std::vector<glm::dvec2> places_;
};

/// Gradient noise, which shows less of its grid than blended values do.
Swatch humps(int columns, int rows, unsigned seed) {
  const Scatter slopes(columns, rows, seed);
  const int shift = whole(side * lot(0, 2, seed));
  return each_place([&](int x, int y) {
    const glm::dvec2 place = slopes.in_cells(x + shift, y + 3 * shift);
    const glm::ivec2 cell(place);
    const glm::dvec2 within = place - glm::dvec2(cell);
    const auto corner = [&](int right, int down) {
      return glm::dot(4.0 * slopes.at(cell + glm::ivec2(right, down)) - 2.0,
                      within - glm::dvec2(right, down));
    };
    const glm::dvec2 part = within * within * (3.0 - 2.0 * within);
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), part.x),
                    glm::mix(corner(0, 1), corner(1, 1), part.x), part.y);
  });
}

/// For each pixel: its cell's number, how far it is from the cell's edge, and its offset from the middle.
std::array<Swatch, 4> cells(int columns, int rows, double unevenness, unsigned seed) {
  const Scatter scatter(columns, rows, seed);
  std::array<Swatch, 4> result;
  for (std::size_t pixel = 0; pixel < area; ++pixel) {
    const glm::dvec2 place = scatter.in_cells(static_cast<int>(pixel % side), static_cast<int>(pixel / side));
    std::array<std::pair<glm::dvec2, glm::ivec2>, 9> near;
    for (int index = 0; auto& [offset, cell] : near) {
      cell = glm::ivec2(place) + glm::ivec2(index % 3 - 1, index / 3 - 1);
      offset = place - (glm::dvec2(cell) + 0.5 + unevenness * (scatter.at(cell) - 0.5));
      ++index;
    }
    const auto [offset, cell] =
        std::ranges::min(near, {}, [](const auto& each) { return glm::dot(each.first, each.first); });
    double edge = 1;
    for (const auto& [other, its_cell] : near) {
      if (its_cell != cell)
        edge = std::min(edge, glm::dot(offset + other, glm::normalize(other - offset)) / 2);
    }
    result[0].values[pixel] = scatter.number(cell);
    result[1].values[pixel] = edge;
    result[2].values[pixel] = offset.x;
    result[3].values[pixel] = offset.y;
  }
  return result;
}

Swatch sampled(const Swatch& source, const Swatch& across, const Swatch& down) {
  const auto sample = [&](double u, double v) {
    const glm::dvec2 place = glm::dvec2(u, v) * double{side} - 0.5;
    const glm::dvec2 part = glm::fract(place);
    const int x = whole(place.x);
    const int y = whole(place.y);
    return glm::mix(glm::mix(source.at(x, y), source.at(x + 1, y), part.x),
                    glm::mix(source.at(x, y + 1), source.at(x + 1, y + 1), part.x), part.y);
  };
  return each_pixel(sample, across, down);
}

Swatch blurred(Swatch swatch, int reach) {
  if (reach < 0 || reach > side) throw py::value_error("a blur reaches from 0 to 512 pixels");
  // Each pass turns the square over, so that four of them blur both ways twice.
  for (int pass = 0; pass < 4; ++pass) {
    Swatch turned;
    for (int y = 0; y < side; ++y) {
      double sum = 0;
      for (int x = -reach - 1; x < reach; ++x) sum += swatch.at(x, y);
      for (int x = 0; x < side; ++x) {
        sum += swatch.at(x + reach, y) - swatch.at(x - reach - 1, y);
        turned.values[x * side + y] = sum / (2 * reach + 1);
      }
    }
    swatch = std::move(turned);
  }
  return swatch;
}

void bind_operator(py::class_<Swatch>& swatch, const std::string& name, auto work) {
  swatch.def(("__" + name + "__").c_str(),
             [work](const Swatch& a, const Swatch& b) { return each_pixel(work, a, b); });
  swatch.def(("__r" + name + "__").c_str(),
             [work](const Swatch& a, const Swatch& b) { return each_pixel(work, b, a); });
}

}  // namespace

void bind_swatches(py::module_& module) {
  py::class_<Swatch> swatch(module, "Swatch");
  swatch.def(py::init<double>());
  py::implicitly_convertible<double, Swatch>();
  py::implicitly_convertible<int, Swatch>();
  bind_operator(swatch, "add", std::plus());
  bind_operator(swatch, "sub", std::minus());
  bind_operator(swatch, "mul", std::multiplies());
  bind_operator(swatch, "truediv", std::divides());
  bind_operator(swatch, "mod", [](double a, double b) { return glm::mod(a, b); });
  bind_operator(swatch, "floordiv", [](double a, double b) { return std::floor(a / b); });
  bind_operator(swatch, "pow", [](double a, double b) { return std::pow(std::abs(a), b); });
  const auto method = [&](const char* name, auto work) {
    swatch.def(name, [work](const Swatch& a, const Swatch& b) { return each_pixel(work, a, b); });
  };
  method("at_most", [](double a, double b) { return std::min(a, b); });
  method("at_least", [](double a, double b) { return std::max(a, b); });
  swatch.def("__abs__", [](const Swatch& a) { return each_pixel([](double v) { return std::abs(v); }, a); });
  swatch.def("sine", [](const Swatch& a) {
    return each_pixel([](double turns) { return std::sin(2 * std::numbers::pi * turns); }, a);
  });
  swatch.def("eased", [](const Swatch& a, double start, double end) {
    return each_pixel([&](double v) { return glm::smoothstep(0.0, 1.0, (v - start) / (end - start)); }, a);
  });
  swatch.def("chance", [](const Swatch& a, unsigned seed) {
    return each_pixel([&](double v) { return 2 * lot(whole(v), 3, seed) - 1; }, a);
  });
  swatch.def("sampled", sampled).def("blurred", blurred);
  swatch.def("values", [](const Swatch& a) { return a.values; });

  module.def("ramps", [] {
    return std::pair(each_place([](int x, int /*y*/) { return fraction_of(x); }),
                     each_place([](int /*x*/, int y) { return fraction_of(y); }));
  });
  module.def("humps", humps).def("cells", cells);
  module.def("encode_painting", [](const std::array<Swatch, 3>& channels, int quality) {
    std::vector<glm::dvec3> colours(area);
    for (std::size_t pixel = 0; pixel < area; ++pixel) {
      colours[pixel] = {channels[0].values[pixel], channels[1].values[pixel], channels[2].values[pixel]};
    }
    return py::bytes(encode_jpeg(encode_colours(colours), side, quality));
  });
  module.def("encode_swatches",
             [](const Swatch& tone, const Swatch& warmth, const Swatch& height, int quality) {
               const auto [colours, normals] = relief(side, tone.values, warmth.values, height.values);
               return py::make_tuple(py::bytes(encode_jpeg(colours, side, quality)),
                                     py::bytes(encode_jpeg(normals, side, quality)));
             });
}

}  // namespace sheaf::kit
