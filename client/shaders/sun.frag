#include "light.glsl"
#include "clouds.glsl"

uniform vec3 sun;

in vec2 corner;
in vec3 ray;
out vec4 pixel;

void main() {
  vec3 direction = normalize(ray);
  float gap = length(corner);
  float clear = clearness(direction);
  float disc = 40.0 * smoothstep(0.115, 0.095, gap) * squared(squared(0.2 + 0.8 * clear));
  float halo = 0.06 * squared(saturated(1.0 - gap)) / (gap * gap + 0.01) * (0.3 + 0.7 * clear);
  pixel = vec4(for_film(sun * (disc + halo) * smoothstep(-0.012, 0.0, direction.y)), 0.0);
}
