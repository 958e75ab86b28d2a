// view/surfaces.cpp declares each of a material's maps, and where to look in it.

vec3 linear(vec3 srgb) {
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

// Where to look in one of a material's maps. `shift` has an offset, which of the two UVs, and a strength.
vec2 mapped(vec4 uvs, vec4 turn, vec4 shift) {
  return mat2(turn) * mix(uvs.xy, uvs.zw, shift.z) + shift.xy;
}
