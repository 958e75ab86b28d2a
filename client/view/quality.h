#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace sheaf::client {

class Window;

/// What drawing may cost.
struct Quality {
  std::string_view name;
  int samples = 0;        ///< For each pixel, to smooth edges; 0 for one.
  int shadow_size = 0;    ///< Texels along a shadow map's side.
  int shadow_taps = 0;    ///< Readings that soften the edge of a shadow.
  int shadow_budget = 0;  ///< Texels of a map that moving things may have drawn again each frame.
  double sun_step = 0;    ///< Radians that the sun moves before its shadows do.
  int anisotropy = 0;     ///< 1 for none.
  int lamps = 0;          ///< That shine at once.
  int mirror_width = 0;   ///< Pixels across what water reflects; 0 for the sky alone.
  /// Normal maps, the sheen of rough things, bloom, shaded creases and clouds, and smooth edges even with one
  /// sample.
  bool fine = false;

  bool operator==(const Quality&) const = default;

  /// For a machine that draws without a GPU.
  static constexpr Quality low() { return {"low", 0, 1024, 1, 320 * 320, 0.006, 1, 4, 0, false}; }
  /// For a GPU that shares the processor's memory.
  static constexpr Quality medium() { return {"medium", 0, 2048, 6, 2048 * 2048, 0.0005, 4, 8, 640, true}; }
  static constexpr Quality high() { return {"high", 4, 3072, 16, 3072 * 3072, 0.0002, 8, 16, 1280, true}; }
  static constexpr std::array<Quality, 3> presets() { return {low(), medium(), high()}; }

  static constexpr std::optional<Quality> named(std::string_view name) {
    for (const Quality& preset : presets()) {
      if (preset.name == name) return preset;
    }
    return std::nullopt;
  }

  /// `device` is the name that OpenGL gives its renderer.
  static constexpr Quality suited_to(std::string_view device) {
    const auto has = [&](auto... words) { return (... || (device.find(words) != device.npos)); };
    if (has("llvmpipe", "softpipe", "SVGA3D", "V3D", "Mali", "Ivybridge", "Sandybridge", "IVB", "SNB"))
      return low();
    return has("GeForce", "NVIDIA", "Radeon RX", "Radeon Pro", "Arc(tm) A", "Arc(tm) B") &&
                   !has("GeForce MX", "GeForce GT ")
               ? high()
               : medium();
  }
  /// The preset to start with, for someone who has chosen none.
  static Quality suited_to(const Window& window);
};

}  // namespace sheaf::client
