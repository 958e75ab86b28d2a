// One layer of cloud, which curves down to the horizon.

uniform sampler2D noise_map;

vec2 on_clouds(vec3 direction) {
  return direction.xz * (0.2 / (max(direction.y, 0.0) + 0.16)) + vec2(cloud_drift, 0.37);
}

// Above 0 inside a cloud.
float cloud_depth(vec2 where) {
  float depth = texture(noise_map, where).r + 0.5 * cloud_cover - 0.755;
#if FINE
  depth += 0.13 * (texture(noise_map, where * 5.0 + vec2(0.0, 2.0 * cloud_drift)).g - 0.5);
#endif
  return depth;
}

// How much of what lies behind it a cloud hides. Haze hides the lowest.
float cloud_opacity(float depth, vec3 direction) {
  return smoothstep(0.0, 0.11, depth) * saturated(direction.y * 9.0 - 0.1);
}

// How much of a star or an orb shows.
float clearness(vec3 direction) {
  return 1.0 - cloud_opacity(cloud_depth(on_clouds(direction)), direction);
}
