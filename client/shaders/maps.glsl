// Where to look in one of a material's maps. `shift` has an offset, which of the two UVs, and a strength.
vec2 mapped(vec4 uvs, vec4 turn, vec4 shift) {
  return mat2(turn) * mix(uvs.xy, uvs.zw, shift.z) + shift.xy;
}
