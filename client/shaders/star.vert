#include "light.glsl"
#include "clouds.glsl"
#include "heavens.glsl"

uniform mat4 star_turn;

in vec4 vertex;  // A corner of its square.
in vec3 normal;  // Its direction at noon.
in vec3 uv0;     // Its colour.
out vec2 corner;
out vec3 shine;

void main() {
  vec3 direction = mat3(star_turn) * normal;
  float twinkle = 1.0 + 0.25 * sin(2.0 * pi * fract(clock * floor(400.0 + 300.0 * normal.y) + 37.0 * normal.z));
  float past_moon = 1.0 - moonshine * smoothstep(0.985, 0.998, dot(direction, to_moon));
  corner = vertex.xy;
  shine = uv0 * (squared(stars) * twinkle * past_moon * saturated(direction.y * 5.0) * clearness(direction));
  gl_Position = in_the_sky(direction);
  // Never so small that it would flicker between pixels.
  vec2 size = max(pixel_size, pixel_size / (pixel_size.y * 900.0)) * (3.2 + 0.5 * uv0.g);
  gl_Position.xy += corner * size * gl_Position.w;
}
