// How open each place is to the sky, judged from the picture's alpha, which holds 1 / depth. That changes evenly
// across a flat surface, so two opposite readings that average nearer than the middle lie in a crease.
#include "light.glsl"

uniform sampler2D source;

in vec2 screen;
out vec4 pixel;

void main() {
  const int pairs = 8;
  const float reach = 0.8;  // Metres.
  vec2 where = screen * 0.5 + 0.5;
  float nearness = max(texture(source, where).a, 1e-3);
  float depth = 1.0 / nearness;
  float radius = min(reach, depth * 0.14);
  vec2 to_screen = 0.5 * nearness / vec2(length(view_right), length(view_down));
  float grain = pixel_grain(gl_FragCoord.xy);
  float hidden = 0.0;
  for (int i = 0; i < pairs; ++i) {
    float angle = 2.4 * float(i) + 2.0 * pi * grain;
    float metres = radius * (float(i) + 0.7 + grain) / pairs;
    vec2 offset = vec2(cos(angle), sin(angle)) * metres * to_screen;
    float around = 0.5 * (textureLod(source, where + offset, 0.0).a + textureLod(source, where - offset, 0.0).a);
    float sunk = (around - nearness) * depth * depth - 0.002 * depth;
    bool on_screen = all(lessThan(abs(where - 0.5) + abs(offset), vec2(0.5)));
    // What stands far in front is no part of the crease.
    hidden += saturated(2.0 * sunk / metres) * saturated(1.5 - 1.5 * sunk / reach) * float(on_screen);
  }
  pixel = vec4(vec3(1.0 - 0.8 * hidden / pairs * saturated(2.0 - depth / 30.0)), 1.0);
}
