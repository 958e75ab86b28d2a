uniform mat4 to_screen;
uniform mat4 to_world;
uniform mat4 normal_to_world;
uniform vec4 shadow_axes[3];  // The sun's right, up and back. The last w: the maps' depth in metres.
uniform vec4 shadow_maps[2];  // Each map's centre along those axes, and its radius.

in vec3 normal;
in vec4 uv0;  // Both sets.
in vec4 colour;

out vec3 place;
out vec3 facing;
out vec4 uv;
out vec4 paint;
out vec3 in_near_map;  // From -1 to 1 across the map, and a depth from 0 to 1.
out vec3 in_far_map;
out vec3 haze;
#if BENT
in vec3 uv3;  // Roughness, metal, and which tint.
out vec2 own_finish;
#endif

invariant gl_Position;

vec3 along_sun(vec3 v) {
  return vec3(dot(v, shadow_axes[0].xyz), dot(v, shadow_axes[1].xyz), dot(v, shadow_axes[2].xyz));
}

vec3 in_map(vec4 map) {
  // Looking from a little above a surface's sunny side keeps it from shading itself.
  vec3 lift = along_sun(facing);
  lift = lift * sign(lift.z) * (0.9 + 0.55 * SHADOW_TAPS) + vec3(0.0, 0.0, 0.6);
  vec3 here = along_sun(place) - map.xyz + lift * (2.0 * map.w / SHADOW_SIZE);
  return vec3(here.xy / map.w, 0.5 - here.z / shadow_axes[2].w);
}

void main() {
#if BENT
  mat3x4 bend = bending();
  place = vertex * bend;
  facing = normalize(vec4(normal, 0.0) * bend);
  paint = colour * palette_texel(int(palette.y + uv3.z));
  own_finish = uv3.xy;
  gl_Position = to_screen * vec4(place, 1.0);
#else
  place = (to_world * vertex).xyz;
  facing = normalize(mat3(normal_to_world) * normal);
  paint = colour;
  gl_Position = to_screen * vertex;
#endif
  uv = uv0;
  in_near_map = in_map(shadow_maps[0]);
  in_far_map = in_map(shadow_maps[1]);
  haze = sky_towards(normalize(place - eye));
}
