uniform sampler2D colour_map;
uniform float alpha_cutoff;

in vec2 uv;

void main() {
#if MASKED
  if (texture(colour_map, uv).a < alpha_cutoff) discard;
#endif
}
