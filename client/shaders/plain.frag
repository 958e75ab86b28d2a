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
flat in vec4 lamp_places[4];
flat in vec4 lamp_colours[4];
in vec4 lamp_depths;
out vec4 pixel;

vec3 lamplight(vec4 lamp, vec4 colour, float depth) {
  vec3 to_lamp = lamp.xyz - place;
  float gap = dot(to_lamp, to_lamp) + 1e-6;
  float nearness = inversesqrt(gap);
  float square_on = max(dot(facing, to_lamp), 0.0) * nearness;
  return colour.rgb * (lamp_reach(gap, lamp.w, colour.w + depth * nearness) * (square_on + thrown_back));
}

void main() {
#if UNLIT
  vec3 light = paint.rgb;
#else
  vec3 light = shaded;
#if OCCLUSION_MAP
  light *= mix(1.0, texture(occlusion_map, OCCLUSION_UV).r, occlusion_map_shift.w);
#endif
  light += sunlit * unshadowed() + paint.rgb * (lamplight(lamp_places[0], lamp_colours[0], lamp_depths[0]) +
                                                lamplight(lamp_places[1], lamp_colours[1], lamp_depths[1]) +
                                                lamplight(lamp_places[2], lamp_colours[2], lamp_depths[2]) +
                                                lamplight(lamp_places[3], lamp_colours[3], lamp_depths[3]));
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
