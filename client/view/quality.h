#pragma once

namespace sheaf {

/// What drawing may cost.
struct Quality {
  int samples = 0;             ///< For each pixel, to smooth edges; 0 for one.
  int shadow_size = 0;         ///< Texels along a shadow map's side.
  int shadow_taps = 0;         ///< Along each side of the square that softens a shadow.
  int anisotropy = 0;          ///< 1 for none.
  int most_pixels = 0;         ///< A larger window shows a stretched picture.
  bool fine_surfaces = false;  ///< Normal maps, trilinear textures and the glint of lamps.

  static constexpr Quality high() { return {4, 2048, 4, 8, 3840 * 2160, true}; }
  /// For a machine that draws without a GPU.
  static constexpr Quality low() { return {0, 1536, 1, 1, 1280 * 720, false}; }
};

}  // namespace sheaf
