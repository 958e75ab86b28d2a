// With BENT, a vertex follows its bones, which are in the world.

// Ogre binds attributes by these names.
in vec4 vertex;

#if BENT
uniform sampler2D palettes;
uniform vec4 palette;  // Where the figure's bones begin, and its tints.

in vec4 uv1;  // Bones.
in vec4 uv2;  // Their weights.

vec4 palette_texel(int place) {
  return texelFetch(palettes, ivec2(place & 1023, place >> 10), 0);
}

mat3x4 bone(float index) {
  int place = int(palette.x + 3.0 * index);
  return mat3x4(palette_texel(place), palette_texel(place + 1), palette_texel(place + 2));
}

// A vector times this is in the world.
mat3x4 bending() {
  return bone(uv1.x) * uv2.x + bone(uv1.y) * uv2.y + bone(uv1.z) * uv2.z + bone(uv1.w) * uv2.w;
}
#endif
