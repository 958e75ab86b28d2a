in vec4 vertex;
out vec2 screen;  // From -1 to 1.

void main() {
  screen = vertex.xy;
  // At the far plane, so that the sky is shaded only where nothing covers it.
  gl_Position = vec4(vertex.xy, 1.0, 1.0);
}
