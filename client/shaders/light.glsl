// Comes before every shader. The uniforms are those of Lighting, in stage/lighting.h.

uniform vec3 eye;
uniform vec3 to_sun;
uniform vec3 sun;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 glow;
uniform vec3 above;
uniform vec3 below;

// Where to look in one of a material's maps. `shift` has an offset, which of the two UVs, and a strength.
vec2 mapped(vec4 uvs, vec4 turn, vec4 shift) {
  return mat2(turn) * mix(uvs.xy, uvs.zw, shift.z) + shift.xy;
}

// Powers are spelt as products throughout: pow() is many times slower without a GPU.
float squared(float x) {
  return x * x;
}

// The sky without the sun's disc. It is the colour of fog too, so that far land melts into it.
vec3 sky_towards(vec3 direction) {
  float low = 1.0 - clamp(direction.y, 0.0, 1.0);
  float thick = squared(squared(low));
  float sunward = squared(squared(0.5 + 0.5 * dot(direction, to_sun)));
  float halo = squared(squared(squared(sunward)));
  return mix(zenith, horizon, thick) + glow * (sunward * thick * thick * 0.55 + halo * 0.3);
}

// Hejl and Burgess-Dawson's filmic curve, which encodes for the screen as well. The dither hides bands.
vec3 for_screen(vec3 light, vec2 where) {
  vec3 shown = (light * (6.2 * light + 0.5)) / (light * (6.2 * light + 1.7) + 0.06);
  return shown + (fract(dot(where, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
