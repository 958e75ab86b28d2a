// What surface.frag and water.frag share: their inputs, and the light that reaches them.
#include "light.glsl"
#include "material.glsl"
#include "shadows.glsl"

in vec3 facing;
in vec4 uv;
in vec4 paint;
out vec4 pixel;

// What reaches a surface. `spread` is what its roughness scatters, and `glints` what it mirrors to the eye.
struct Received {
  vec3 spread;
  vec3 glints;
};

// From the sun or the moon, and the lamps.
Received direct_light(vec3 normal, vec3 to_eye, float rough) {
  vec3 light = key * (unshadowed() * max(dot(normal, to_key), 0.0));
  Received sum = Received(light, light * glint(normal, to_eye, to_key, rough));
#if FINE
  for (int i = 0; i < 3 * int(lamp_count); i += 3) {
    vec3 to_lamp = lamps[i].xyz - place;
    float gap = dot(to_lamp, to_lamp) + 1e-6;
    to_lamp *= inversesqrt(gap);
    light = lamps[i + 1].rgb * lamp_reach(gap, lamps[i].w, lamps[i + 2].w - dot(lamps[i + 2].xyz, to_lamp)) /
            (gap + lamp_bulk);
    float square_on = max(dot(normal, to_lamp), 0.0);
    sum.spread += light * (square_on + thrown_back);
    sum.glints += light * (square_on * glint(normal, to_eye, to_lamp, rough));
  }
#endif
  return Received(sum.spread / pi, sum.glints / pi);
}

// Adds the highlight and the fog. The air is thinner higher up.
vec3 as_seen(vec3 light, vec3 to_eye, float range) {
  float density = fog_density / (1.0 + max(place.y - eye.y, 0.0) / 90.0);
  return mix(light * highlight_gain + highlight_glow, sky_towards(-to_eye), fog(range, density));
}
