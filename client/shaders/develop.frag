#include "light.glsl"

uniform sampler2D source;
uniform sampler2D bloom;

in vec2 screen;
out vec4 pixel;

void main() {
  vec2 where = screen * 0.5 + 0.5;
  vec3 light = from_film(texture(source, where).rgb) + texture(bloom, where).rgb * mix(0.2, 0.42, stars);
  float vignette = 1.0 - 0.07 * squared(dot(screen, screen));
  pixel = vec4(tone_mapped(light * vignette) + dither(gl_FragCoord.xy), 1.0);
}
