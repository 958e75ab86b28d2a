// From the eye to the middle of the picture, and from there to its edges.
uniform vec3 forward;
uniform vec3 right;
uniform vec3 down;

in vec2 screen;
out vec4 pixel;

void main() {
  vec3 direction = normalize(forward + screen.x * right + screen.y * down);
  vec3 off_sun = direction - to_sun;
  float gap = dot(off_sun, off_sun);
  float disc = 6.0 * smoothstep(0.00062, 0.00045, gap) + 0.0006 / (gap + 0.0008);
  float risen = smoothstep(-0.01, 0.01, direction.y);
  pixel = vec4(for_screen(sky_towards(direction) + sun * disc * risen, gl_FragCoord.xy), 1.0);
}
