// A small blur. Bloom takes it between levels, each half the size of the last.
#include "light.glsl"

uniform sampler2D source;

in vec2 screen;
out vec4 pixel;

vec3 light_at(vec2 texels) {
  vec3 stored = texture(source, screen * 0.5 + 0.5 + texels / vec2(textureSize(source, 0))).rgb;
#if FIRST
  // Only what is bright spills over.
  vec3 light = min(from_film(stored), 24.0);
  return light * smoothstep(0.25, 1.6, max(light.r, max(light.g, light.b)));
#else
  return stored;
#endif
}

void main() {
  vec3 corners = light_at(vec2(-1, -1)) + light_at(vec2(1, -1)) + light_at(vec2(-1, 1)) + light_at(vec2(1, 1));
  // On the way up, alpha is the share of the wider levels.
  pixel = vec4(0.2 * (corners + light_at(vec2(0))), 0.68);
}
