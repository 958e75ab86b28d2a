uniform mat4 to_screen;

in vec4 vertex;
in vec2 uv0;
out vec2 uv;

// surface.vert must arrive at exactly the same depth.
invariant gl_Position;

void main() {
  uv = uv0;
  gl_Position = to_screen * vertex;
}
