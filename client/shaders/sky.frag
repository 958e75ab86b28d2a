#include "light.glsl"
#include "clouds.glsl"

uniform mat4 star_turn;

in vec2 screen;
out vec4 pixel;

// The glow of the band along which the faint stars lie.
vec3 star_river(vec3 direction) {
  vec3 among = direction * mat3(star_turn);
  vec2 grain = textureLod(noise_map, vec2(atan(among.y, among.z), among.x) * (1.5 / pi), 0.0).rg;
  float band = exp(-squared(among.x + 0.22 * (grain.r - 0.5)) * 50.0);
  float rift = smoothstep(0.0, 0.09, abs(among.x + 0.3 * (grain.r + grain.g - 1.0)));
  return vec3(0.026, 0.028, 0.046) * band * (0.4 + 0.6 * rift) * (0.3 + 1.5 * grain.g) * saturated(direction.y * 3.0);
}

void main() {
  vec3 direction = normalize(view_forward + screen.x * view_right + screen.y * view_down);
  vec3 light = sky_towards(direction);
  vec2 where = on_clouds(direction);
  float depth = cloud_depth(where);
  float thin = 1.0 - saturated(depth * 4.5);
  float sunward = squared(squared(saturated(dot(direction, to_sun))));
  float moonward = squared(squared(squared(squared(saturated(dot(direction, to_moon)))))) * moonshine;
  light += vec3(0.012, 0.02, 0.036) * moonward;
#if FINE
  light += star_river(direction) * stars;
  // A cloud is bright where there is less of it towards the light, and on its upper side.
  vec2 lightward = normalize(to_key.xz - direction.xz * to_key.y / (direction.y + 0.3) + 1e-4);
  float lit = saturated(0.25 + 0.45 * thin + 3.2 * (depth - cloud_depth(where + (lightward - direction.xz) * 0.012)));
#else
  float lit = 0.15 + 0.7 * thin;
#endif
  vec3 cloud = mix(cloud_shade, cloud_lit, lit * (0.75 + 0.25 * sunward));
  cloud += (glow * (0.35 * sunward) + vec3(0.1, 0.13, 0.19) * moonward) * thin;
  light = mix(light, cloud, cloud_opacity(depth, direction) * 0.96);
  pixel = vec4(for_film(light) + dither(gl_FragCoord.xy) * float(FINE == 0), 0.0);
}
