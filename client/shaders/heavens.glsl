// Where a direction is on the screen, at the far plane.
vec4 in_the_sky(vec3 direction) {
  float ahead = dot(direction, view_forward);
  return vec4(dot(direction, view_right) / dot(view_right, view_right),
              dot(direction, view_down) / dot(view_down, view_down), ahead * 0.9999999, ahead);
}
