// glTF's metal and roughness material. view/surfaces.cpp declares each map, and where to look in it.
#include "lit.glsl"
#include "maps.glsl"

#if BENT
in vec2 own_finish;
#endif

vec3 linear(vec3 srgb) {
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

// The tangents come from how place and uv change across the screen, so a mesh needs none.
vec3 bumped(vec3 normal, vec2 uv) {
  vec3 across = cross(dFdy(place), normal);
  vec3 along = cross(normal, dFdx(place));
  float hand = sign(dot(dFdx(place), across));
  vec3 tangent = across * dFdx(uv.x) + along * dFdy(uv.x);
  vec3 bitangent = across * dFdx(uv.y) + along * dFdy(uv.y);
  float scale = hand * inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
  vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
  bump.xy *= normal_map_shift.w;
  // Green points up the image, and v runs down it.
  return normalize((tangent * bump.x - bitangent * bump.y) * scale + normal * max(bump.z, 0.01));
}

// The sky and the ground as a surface mirrors them, the more blurred the rougher it is.
vec3 surroundings(vec3 normal, vec3 to_eye, float rough) {
  vec3 ray = reflect(-to_eye, normal);
#if FINE
  vec3 sky = sky_towards(ray);
#else
  vec3 sky = mix(zenith, horizon, squared(1.0 - abs(ray.y)));
#endif
  return mix(mix(below, sky, saturated(0.6 + 4.0 * ray.y)), ambient_light(normal), rough);
}

void main() {
  vec4 colour = base_colour * paint * vec4(finish.rgb, 1.0);
#if COLOUR_MAP
  vec4 texel = texture(colour_map, COLOUR_UV);
  colour *= vec4(linear(texel.rgb), texel.a);
#endif
  float range = length(eye - place);
  vec3 to_eye = (eye - place) / range;
  vec3 normal = normalize(facing);
#if TWO_SIDED
  // gl_FrontFacing would be wrong for a mirrored node.
  vec3 plane = cross(dFdx(place), dFdy(place));
  if (dot(plane, normal) * dot(plane, to_eye) < 0.0) normal = -normal;
#endif
#if NORMAL_MAP
  normal = bumped(normal, NORMAL_UV);
#endif

#if BENT
  vec2 surface = own_finish;
#else
  vec2 surface = vec2(roughness, metallic);
#endif
#if FINISH_MAP
  surface *= texture(finish_map, FINISH_UV).gb;
#endif
  float rough = max(surface.x, 0.08);
  float metal = surface.y;
  float open = 1.0;
#if OCCLUSION_MAP
  open = mix(1.0, texture(occlusion_map, OCCLUSION_UV).r, occlusion_map_shift.w);
#endif
  vec3 own_light = emission;
#if EMISSION_MAP
  own_light *= linear(texture(emission_map, EMISSION_UV).rgb);
#endif

  // To an eye that has grown used to the night, a flame is brighter.
  own_light *= 1.0 + 4.0 * stars * saturated(own_light.r + own_light.b - 0.3);

  Received direct = direct_light(normal, to_eye, rough);
  vec3 spread = direct.spread + ambient_light(normal) * open;
#if UNLIT
  vec3 light = colour.rgb;
#elif SHINY
  // Schlick's approximation of how much more is mirrored at a glancing angle, which roughness undoes.
  float glancing = squared(squared(1.0 - saturated(dot(normal, to_eye)))) * squared(1.0 - rough);
  vec3 reflectance = mix(mix(vec3(0.04), colour.rgb, metal), vec3(1.0), glancing * 0.7);
  vec3 mirrored = direct.glints + surroundings(normal, to_eye, rough) * open;
  vec3 light = colour.rgb * (1.0 - metal) * (1.0 - glancing * 0.7) * spread + reflectance * mirrored;
#else
  vec3 light = (colour.rgb + 0.02) * spread;
#endif
  light = highlighted(light + own_light);
#if FINE
  light = mix(light, sky_towards(-to_eye), fog(range));
#else
  light = mix(light, haze, fog(1.0 / gl_FragCoord.w));
#endif
  pixel = vec4(for_film(light), BLENDED == 1 ? colour.a : 1.0);
}
