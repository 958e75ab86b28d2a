#include "placing.glsl"

#if BENT
out vec2 own_finish;
#endif

void main() {
  place_vertex();
#if BENT
  own_finish = uv3.xy;
#endif
}
