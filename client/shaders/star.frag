#include "light.glsl"

in vec2 corner;
in vec3 shine;
out vec4 pixel;

void main() {
  pixel = vec4(for_film(shine * squared(squared(saturated(1.0 - dot(corner, corner))))), 0.0);
}
