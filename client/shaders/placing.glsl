// What the vertex shaders of surfaces share: where a vertex is, in the world and in the shadow maps.
#include "light.glsl"
#include "bones.glsl"

uniform mat4 to_screen;
uniform mat4 to_world;
uniform mat4 normal_to_world;
uniform vec4 shadow_rows[6];  // Three for each map.

in vec3 normal;
in vec4 uv0;  // Both sets.
in vec4 colour;
#if BENT
in vec3 uv3;  // Roughness, metal, and which tint.
#endif

out vec3 place;
out vec3 facing;
out vec4 uv;
out vec4 paint;
out vec3 in_near_map;  // From -1 to 1 across the map, and a depth from 0 to 1.
out vec3 in_far_map;

invariant gl_Position;

vec3 in_map(mat3x4 rows, float radius) {
  // Looking from a little above a surface's sunny side keeps it from shading itself.
  vec3 lift = facing * sign(dot(facing, to_key)) * (0.9 + 0.55 * sqrt(float(SHADOW_TAPS))) + to_key * 0.6;
  return vec4(place + lift * (2.0 * radius / SHADOW_SIZE), 1.0) * rows;
}

void place_vertex() {
#if BENT
  mat3x4 bend = bending();
  place = vertex * bend;
  facing = normalize(vec4(normal, 0.0) * bend);
  paint = colour * palette_texel(int(palette.y + uv3.z));
  gl_Position = to_screen * vec4(place, 1.0);
#else
  place = (to_world * vertex).xyz;
  facing = normalize(mat3(normal_to_world) * normal);
  paint = colour;
  gl_Position = to_screen * vertex;
#endif
  uv = uv0;
  in_near_map = in_map(mat3x4(shadow_rows[0], shadow_rows[1], shadow_rows[2]), 14.0);
  in_far_map = in_map(mat3x4(shadow_rows[3], shadow_rows[4], shadow_rows[5]), 80.0);
}
