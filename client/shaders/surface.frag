// A surface on the medium and high presets.
#include "lit.glsl"
#include "maps.glsl"

#if BENT
in vec2 own_finish;
#endif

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
  vec3 glowing = own_light();
#if EMISSION_MAP
  glowing *= linear(texture(emission_map, EMISSION_UV).rgb);
#endif

#if UNLIT
  vec3 light = colour.rgb;
#else
  Received direct = direct_light(normal, to_eye, rough);
  Response response = response_of(colour.rgb, rough, metal, dot(normal, to_eye));
  vec3 light = response.scattered * (direct.spread + ambient_light(normal) * open) +
               response.mirrored * (direct.glints + surroundings(normal, to_eye, rough) * open);
#endif
  pixel = vec4(for_film(as_seen(light + glowing, to_eye, range)), BLENDED == 1 ? colour.a : gl_FragCoord.w);
}
