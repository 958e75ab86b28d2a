// What the fragment shaders of surfaces share: their inputs, the light that reaches them, and fog.
#include "light.glsl"

uniform vec4 base_colour;
uniform vec3 emission;
uniform float metallic;
uniform float roughness;
uniform vec4 finish;  // A tint, and how much to highlight.

// For each: its place, with 1 / range squared; its colour; its cone.
#if LAMPS == 4
uniform vec4 lamps[12];
#elif LAMPS == 8
uniform vec4 lamps[24];
#else
uniform vec4 lamps[48];
#endif
uniform sampler2DShadow shadow_map;
uniform sampler2D noise_map;

in vec3 place;
in vec3 facing;
in vec4 uv;
in vec4 paint;
in vec3 in_near_map;
in vec3 in_far_map;
#if !FINE
in vec3 haze;
#endif
out vec4 pixel;

// How much of the sun or the moon reaches here, from 0 to 1.
float unshadowed() {
  float grain = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))));
  bool near = max(abs(in_near_map.x), abs(in_near_map.y)) < (FINE == 1 ? 0.97 - 0.12 * grain : 0.97);
  vec3 at = near ? in_near_map : in_far_map;
  float beyond = saturated(max(abs(in_far_map.x), abs(in_far_map.y)) * 10.0 - 8.9);
  at.xy = at.xy * vec2(0.25, -0.5) + vec2(near ? 0.25 : 0.75, 0.5);
#if SHADOW_TAPS == 1
  return max(texture(shadow_map, at), beyond);
#else
  // A spiral of readings, turned differently for each pixel. Each is at the depth that the surface has there.
  vec3 across = dFdx(near ? in_near_map : in_far_map), along = dFdy(near ? in_near_map : in_far_map);
  vec3 plane = cross(across, along);
  vec2 slope = clamp(-plane.xy / plane.z, -0.05, 0.05) * vec2(4.0, -2.0) * float(near && abs(plane.z) > 1e-20);
  vec2 spread = vec2(0.5, 1.0) * (near ? 1.0 : 0.45) * sqrt(float(SHADOW_TAPS)) / SHADOW_SIZE;
  vec2 spoke = vec2(cos(2.0 * pi * grain), sin(2.0 * pi * grain));
  float open = 0.0;
  for (int i = 0; i < SHADOW_TAPS; ++i) {
    vec2 offset = spoke * spread * sqrt((float(i) + 0.5) / SHADOW_TAPS);
    open += texture(shadow_map, at + vec3(offset, min(dot(slope, offset), 0.0)));
    spoke = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688) * spoke;
  }
  // The shadows of clouds are drawn nearer and smaller than the clouds, so that they are seen to pass.
  vec2 overhead = (place.xz - to_key.xz * place.y) / 700.0 + vec2(2.0 * cloud_drift, 0.11);
  float cloud = smoothstep(0.02, 0.14, texture(noise_map, overhead).r + 0.5 * cloud_cover - 0.755);
  return max(open / SHADOW_TAPS, beyond) * (1.0 - 0.45 * cloud);
#endif
}

// GGX, with Kelemen's approximation of how facets hide each other.
float glint(vec3 normal, vec3 to_eye, vec3 to_light, float rough) {
  vec3 half_way = normalize(to_eye + to_light);
  float spread = squared(squared(rough));
  float facets = squared(dot(normal, half_way)) * (spread - 1.0) + 1.0;
  return spread / (4.0 * facets * facets * max(squared(dot(to_light, half_way)), 0.1));
}

// What reaches a surface. `spread` is what its roughness scatters, and `glints` what it mirrors to the eye.
struct Received {
  vec3 spread;
  vec3 glints;
};

void add_lamp(int lamp, vec3 normal, vec3 to_eye, float rough, inout Received sum) {
  vec3 to_lamp = lamps[3 * lamp].xyz - place;
  float gap = dot(to_lamp, to_lamp) + 1e-6;
  to_lamp *= inversesqrt(gap);
  // A lamp is not quite a point, so what holds it does not burn out.
  float reach = max(1.0 - squared(gap * lamps[3 * lamp].w), 0.0) / (gap + 0.2);
  reach *= squared(saturated(lamps[3 * lamp + 2].w - dot(lamps[3 * lamp + 2].xyz, to_lamp)));
  float square_on = max(dot(normal, to_lamp), 0.0);
  // The constant stands for what the room throws back.
  sum.spread += lamps[3 * lamp + 1].rgb * (reach * (square_on + 0.08));
#if FINE
  sum.glints += lamps[3 * lamp + 1].rgb * (reach * square_on * glint(normal, to_eye, to_lamp, rough));
#else
  sum.glints += lamps[3 * lamp + 1].rgb * (reach * square_on);
#endif
}

// From the sun or the moon, and the lamps.
Received direct_light(vec3 normal, vec3 to_eye, float rough) {
  vec3 light = key * (unshadowed() * max(dot(normal, to_key), 0.0));
  Received sum = Received(light, light * glint(normal, to_eye, to_key, rough));
#if FINE
  for (int lamp = 0; lamp < int(lamp_count); ++lamp) add_lamp(lamp, normal, to_eye, rough, sum);
#else
  // Without a GPU, a loop over uniforms costs several times as much.
  add_lamp(0, normal, to_eye, rough, sum);
  add_lamp(1, normal, to_eye, rough, sum);
  add_lamp(2, normal, to_eye, rough, sum);
  add_lamp(3, normal, to_eye, rough, sum);
#endif
  return Received(sum.spread / pi, sum.glints / pi);
}

// Walls that face the bright side of the sky get more of it, which gives shape to what lies in shade.
vec3 ambient_light(vec3 normal) {
  return mix(below, above, 0.5 + 0.5 * normal.y) * (1.0 + 0.25 * dot(normal.xz, to_key.xz));
}

vec3 highlighted(vec3 light) {
  return light * (1.0 + 0.4 * finish.a) + vec3(0.05, 0.032, 0.008) * finish.a;
}

// How much of a colour is lost on its way to the eye. The air is thinner higher up.
float fog(float range) {
  float thickness = range * fog_density * min(range / 50.0, 1.0);
#if FINE
  thickness /= 1.0 + max(place.y - eye.y, 0.0) / 90.0;
#endif
  return thickness / (thickness + 1.0);
}
