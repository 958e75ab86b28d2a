#pragma once

namespace sheaf::client {

/// What drawing may cost.
struct Quality {
  int samples = 0;             ///< For each pixel, to smooth edges; 0 for one.
  int shadow_size = 0;         ///< Texels along a shadow map's side.
  int shadow_taps = 0;         ///< Along each side of the square that softens a shadow.
  int shadow_budget = 0;       ///< Texels of a map that moving things may have drawn again each frame.
  int anisotropy = 0;          ///< 1 for none.
  bool fine_surfaces = false;  ///< Normal maps, trilinear textures and the sheen of rough things.

  static constexpr Quality high() { return {4, 2048, 4, 2048 * 2048, 8, true}; }
  /// For a machine that draws without a GPU.
  static constexpr Quality low() { return {0, 1280, 1, 320 * 320, 1, false}; }
};

}  // namespace sheaf::client
