uniform mat4 to_screen;

in vec4 vertex;
in vec2 uv0;
in vec4 colour;
out vec2 uv;
out float alpha;

// surface.vert must arrive at exactly the same depth.
invariant gl_Position;

void main() {
  uv = uv0;
  alpha = colour.a;
  gl_Position = to_screen * vertex;
}
