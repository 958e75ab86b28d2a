// A square around the sun or the moon.
#include "light.glsl"
#include "heavens.glsl"

uniform vec4 orb;  // Its direction, and the radians from there to an edge.

in vec4 vertex;
out vec2 corner;
out vec3 ray;

void main() {
  vec3 right = normalize(cross(orb.xyz, vec3(0.001, 1.0, 0.0)));
  corner = vertex.xy;
  ray = orb.xyz + (right * corner.x + cross(right, orb.xyz) * corner.y) * orb.w;
  gl_Position = in_the_sky(ray);
}
