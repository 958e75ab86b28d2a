// Reads the shadow maps, in a fragment shader. It follows light.glsl.

uniform sampler2DShadow shadow_map;
uniform sampler2D noise_map;

in vec3 place;
in vec3 in_near_map;
in vec3 in_far_map;

// How much of the sun or the moon reaches here, from 0 to 1.
float unshadowed() {
  float grain = pixel_grain(gl_FragCoord.xy);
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
