uniform sampler2D colour_map;
uniform float alpha_cutoff;

in vec2 uv;
in float alpha;

void main() {
#if COLOUR_MAP
  if (alpha * texture(colour_map, uv).a < alpha_cutoff) discard;
#elif MASKED
  if (alpha < alpha_cutoff) discard;
#endif
}
