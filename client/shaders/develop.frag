#include "light.glsl"

uniform sampler2D source;
uniform sampler2D bloom;
uniform sampler2D creases;

in vec2 screen;
out vec4 pixel;

// Shafts of light, where a low sun shines between things.
vec3 sunbeams(vec2 where) {
  float ahead = dot(to_sun, view_forward);
  vec2 sun = vec2(dot(to_sun, view_right) / dot(view_right, view_right),
                  dot(to_sun, view_down) / dot(view_down, view_down)) / max(ahead, 0.01);
  float strength = smoothstep(1.5, 0.9, max(abs(sun.x), abs(sun.y))) * smoothstep(-0.03, 0.03, to_sun.y) *
                   smoothstep(0.8, 0.2, to_sun.y) * step(0.01, ahead);
  if (strength == 0.0) return vec3(0);
  const int steps = 20;
  vec2 way = sun * 0.5 + 0.5 - where;
  float open = 0.0;
  for (int i = 0; i < steps; ++i) {
    float along = (float(i) + 0.5 + 255.0 * dither(gl_FragCoord.xy)) / steps;
    open += smoothstep(0.45, 0.7, textureLod(source, where + way * along, 0.0).r) * along;
  }
  float gap = length(way * vec2(pixel_size.y / pixel_size.x, 1.0));
  return (glow + 0.1 * key) * (open / steps * strength * 0.3 * gap / (0.06 + gap) / (1.0 + 14.0 * gap * gap));
}

void main() {
  vec2 where = screen * 0.5 + 0.5;
  vec3 light = from_film(texture(source, where).rgb);
  // A crease keeps out the sky, and not the sun or a flame.
  light *= mix(texture(creases, where).r, 1.0, smoothstep(0.2, 1.0, max(light.r, light.g)));
  light += texture(bloom, where).rgb * mix(0.2, 0.42, stars);
  light += sunbeams(where);
  float vignette = 1.0 - 0.07 * squared(dot(screen, screen));
  pixel = vec4(tone_mapped(light * vignette) + dither(gl_FragCoord.xy), 1.0);
}
