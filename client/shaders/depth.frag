#include "maps.glsl"

uniform float alpha_cutoff;

in vec4 uv;
in float alpha;

void main() {
#if COLOUR_MAP
  if (alpha * texture(colour_map, COLOUR_UV).a < alpha_cutoff) discard;
#elif MASKED
  if (alpha < alpha_cutoff) discard;
#endif
}
