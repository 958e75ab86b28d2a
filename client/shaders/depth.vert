#include "bones.glsl"

uniform mat4 to_screen;

in vec4 uv0;  // Both sets.
in vec4 colour;
out vec4 uv;
out float alpha;

// surface.vert must arrive at exactly the same depth.
invariant gl_Position;

void main() {
  uv = uv0;
  alpha = colour.a;
#if BENT
  gl_Position = to_screen * vec4(vertex * bending(), 1.0);
#else
  gl_Position = to_screen * vertex;
#endif
}
