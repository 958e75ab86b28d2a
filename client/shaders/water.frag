// Rippling water. The material gives the colour of its depths.
#include "lit.glsl"

uniform sampler2D mirror_map;

vec2 ripples(float metres, vec2 laps) {
  return texture(noise_map, place.xz / metres + laps * clock).ba - 0.502;
}

void main() {
  float range = length(eye - place);
  vec3 to_eye = (eye - place) / range;
  vec2 slope = 0.3 * ripples(61.0, vec2(4, 3)) + 0.25 * ripples(9.0, vec2(-11, 14));
#if FINE
  slope += 0.18 * ripples(23.0, vec2(7, -8)).yx + 0.1 * ripples(2.9, vec2(31, 9));
#endif
  slope *= 0.3 + 2.0 * roughness;
  vec3 level = normalize(facing) * sign(dot(facing, to_eye));
  vec3 normal = normalize(level + vec3(slope.x, 0.0, slope.y));

  vec3 ray = reflect(-to_eye, normal);
  vec3 mirrored = sky_towards(vec3(ray.x, abs(ray.y), ray.z));
#if MIRROR
  vec2 where = gl_FragCoord.xy * pixel_size + vec2(dot(slope, view_right.xz) * 0.06, dot(slope, view_forward.xz) * 0.16);
  if (abs(place.y - mirror_level) < 0.1) mirrored = from_film(texture(mirror_map, where).rgb);
#endif
  float glancing = 1.0 - saturated(dot(normal, to_eye));
  float reflectance = 0.05 + 0.8 * squared(squared(glancing)) * glancing;

  // Ripples too far off to be told apart still widen the glitter.
  Received direct = direct_light(normal, to_eye, 0.13 + 0.2 * range / (range + 120.0));
  vec3 depths = (base_colour * paint).rgb * finish.rgb * (direct.spread * 0.6 + ambient_light(level));
  vec3 light = mix(depths + emission, mirrored, reflectance) + direct.glints * (0.02 + 0.2 * reflectance) / (0.1 + to_key.y);
  light = as_seen(light, to_eye, range * 0.6);
  pixel = vec4(for_film(light), BLENDED == 1 ? mix(base_colour.a * paint.a, 1.0, reflectance) : gl_FragCoord.w);
}
