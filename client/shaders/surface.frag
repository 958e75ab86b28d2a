// glTF's metal and roughness material, lit by the sun, the lamps and the sky.

uniform vec4 base_colour;
uniform vec3 emission;
uniform float metallic;
uniform float roughness;
uniform vec4 finish;  // A tint, and how much to highlight.
// Surfaces declares each map, and where to look in it.

#if LAMPS > 0
uniform vec4 lamp_places[LAMPS];  // w: 1 / range squared.
uniform vec4 lamp_colours[LAMPS];
uniform vec4 lamp_cones[LAMPS];
#endif
uniform sampler2DShadow shadow_map;

in vec3 place;
in vec3 facing;
in vec4 uv;
in vec4 paint;
in vec3 in_near_map;
in vec3 in_far_map;
in vec3 haze;
#if BENT
in vec2 own_finish;
#endif
out vec4 pixel;

const float pi = 3.14159265;
const float fog_distance = 420.0;  // Metres at which half of a colour is lost.

vec3 linear(vec3 srgb) {
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

// From 0 in shadow to 1 in the open.
float sunlit() {
  bool near = max(abs(in_near_map.x), abs(in_near_map.y)) < 0.97;
  vec3 at = near ? in_near_map : in_far_map;
  float beyond = clamp(max(abs(in_far_map.x), abs(in_far_map.y)) * 10.0 - 8.9, 0.0, 1.0);
  at.xy = at.xy * vec2(0.25, -0.5) + vec2(near ? 0.25 : 0.75, 0.5);
  const vec2 texel = vec2(0.5, 1.0) / SHADOW_SIZE;
  float open = 0.0;
  for (int x = 0; x < SHADOW_TAPS; ++x) {
    for (int y = 0; y < SHADOW_TAPS; ++y) {
      open += texture(shadow_map, at + vec3((vec2(x, y) - 0.5 * (SHADOW_TAPS - 1)) * texel, 0.0));
    }
  }
  return max(open / (SHADOW_TAPS * SHADOW_TAPS), beyond);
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

// GGX, with Kelemen's approximation of how facets hide each other.
float glint(vec3 normal, vec3 to_eye, vec3 to_light, float rough) {
  vec3 half_way = normalize(to_eye + to_light);
  float spread = squared(squared(rough));
  float facets = squared(dot(normal, half_way)) * (spread - 1.0) + 1.0;
  return spread / (4.0 * facets * facets * max(squared(dot(to_light, half_way)), 0.1));
}

// What reaches a surface. `spread` is what its roughness scatters, and `glints` what it mirrors to the eye.
struct Received {
  vec3 spread;
  vec3 glints;
};

Received receive(vec3 normal, vec3 to_eye, float rough, float open) {
  vec3 light = sun * (sunlit() * max(dot(normal, to_sun), 0.0));
  Received sum = Received(light, light * glint(normal, to_eye, to_sun, rough));
#if LAMPS > 0
  for (int i = 0; i < LAMPS; ++i) {
    vec3 to_lamp = lamp_places[i].xyz - place;
    float gap = dot(to_lamp, to_lamp) + 1e-6;
    to_lamp *= inversesqrt(gap);
    // A lamp is not quite a point, so what holds it does not burn out.
    float reach = max(1.0 - squared(gap * lamp_places[i].w), 0.0) / (gap + 0.2);
    reach *= squared(clamp(lamp_cones[i].w - dot(lamp_cones[i].xyz, to_lamp), 0.0, 1.0));
    float square_on = max(dot(normal, to_lamp), 0.0);
    // The constant stands for what the room throws back.
    sum.spread += lamp_colours[i].rgb * (reach * (square_on + 0.08));
    sum.glints += lamp_colours[i].rgb * (reach * square_on * glint(normal, to_eye, to_lamp, rough));
  }
#endif
  // Walls that face the sun's side of the sky get more of it, which gives shape to what lies in shade.
  vec3 ambient = mix(below, above, 0.5 + 0.5 * normal.y) * (1.0 + 0.25 * dot(normal.xz, to_sun.xz));
  float up = reflect(-to_eye, normal).y;
  vec3 mirrored = mix(below, mix(zenith, horizon, squared(1.0 - abs(up))), clamp(0.6 + 4.0 * up, 0.0, 1.0));
  return Received(sum.spread / pi + ambient * open, sum.glints / pi + mix(mirrored, ambient, rough) * open);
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

  Received received = receive(normal, to_eye, rough, open);
#if UNLIT
  vec3 light = colour.rgb;
#elif SHINY
  float grazing = squared(squared(1.0 - clamp(dot(normal, to_eye), 0.0, 1.0))) * squared(1.0 - rough);
  vec3 reflectance = mix(mix(vec3(0.04), colour.rgb, metal), vec3(1.0), grazing * 0.5);
  vec3 light = colour.rgb * (1.0 - metal) * received.spread + reflectance * received.glints;
#else
  vec3 light = (colour.rgb + 0.02) * received.spread;
#endif
  light = (light + own_light) * (1.0 + 0.4 * finish.a) + vec3(0.05, 0.032, 0.008) * finish.a;

  float fog = range / (range + fog_distance) * min(range / 60.0, 1.0);
#if FINE
  light = mix(light, sky_towards(-to_eye), fog);
#else
  light = mix(light, haze, fog);
#endif
  pixel = vec4(for_screen(light, gl_FragCoord.xy), BLENDED == 1 ? colour.a : 1.0);
}
