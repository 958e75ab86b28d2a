#include "light.glsl"
#include "clouds.glsl"

uniform float phase;  // Radians from full.

in vec2 corner;
in vec3 ray;
out vec4 pixel;

void main() {
  const float radius = 0.2;
  float gap = length(corner);
  vec2 across = corner / radius;
  vec3 normal = vec3(across, sqrt(saturated(1.0 - dot(across, across))));
  float lit = smoothstep(-0.04, 0.3, dot(normal, vec3(sin(phase) * vec2(0.94, -0.34), cos(phase))));
  vec2 grain = texture(noise_map, across / (1.0 + normal.z) * 0.24 + 0.6).rg;
  float seas = mix(0.3, 1.0, smoothstep(0.4, 0.6, grain.r)) * (0.6 + 0.8 * grain.g);
  float clear = clearness(normalize(ray));
  float disc = smoothstep(radius, radius - 0.008, gap) * (0.012 + 1.9 * lit * seas) * squared(0.2 + 0.8 * clear);
  float halo = 0.045 * squared(saturated(1.0 - gap)) / (gap + 0.3) * (0.6 + 0.4 * cos(phase));
  pixel = vec4(for_film((vec3(1.0, 0.97, 0.88) * disc + vec3(0.5, 0.7, 1.0) * halo) * moonshine), 0.0);
}
