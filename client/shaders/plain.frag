// A surface on the low preset. plain.vert says why it reads no uniforms.
#include "light.glsl"
#include "shadows.glsl"
#include "maps.glsl"

in vec3 facing;
in vec4 uv;
in vec4 paint;
in vec3 sunlit;
in vec3 shaded;
in vec4 haze;
flat in vec3 glowing;
#if LAMPLIT
flat in vec4 lamp_places[4];
flat in vec4 lamp_colours[4];
in vec4 lamp_depths;
#endif
out vec4 pixel;

void main() {
#if UNLIT
  vec3 light = paint.rgb;
#else
  vec3 light = shaded;
#if OCCLUSION_MAP
  light *= mix(1.0, texture(occlusion_map, OCCLUSION_UV).r, occlusion_map_shift.w);
#endif
  light += sunlit * unshadowed();
#if LAMPLIT
  // Mesa would not unroll a loop, which then costs as much as all the rest.
#define LAMP(i) lamplight(lamp_places[i], lamp_colours[i], lamp_depths[i], place, facing)
  light += paint.rgb * (LAMP(0) + LAMP(1) + LAMP(2) + LAMP(3));
#endif
#endif
  float alpha = paint.a;
#if COLOUR_MAP
  vec4 texel = texture(colour_map, COLOUR_UV);
  light *= linear(texel.rgb);
  alpha *= texel.a;
#endif
#if EMISSION_MAP
  light += glowing * linear(texture(emission_map, EMISSION_UV).rgb);
#else
  light += glowing;
#endif
  light = mix(light, haze.rgb, fog(1.0 / gl_FragCoord.w, haze.w));
  pixel = vec4(for_film(light), BLENDED == 1 ? alpha : 1.0);
}
