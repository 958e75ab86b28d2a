// glTF's metal and roughness material, lit by the sun, the lamps and the sky.

uniform vec4 base_colour;
uniform vec3 emission;
uniform float metallic;
uniform float roughness;
uniform float alpha_cutoff;
uniform vec4 finish;  // A tint, and how much to highlight.
uniform sampler2D colour_map;
uniform sampler2D normal_map;

uniform int lamp_count;
uniform vec4 lamp_places[8];  // w: 1 / range squared.
uniform vec4 lamp_colours[8];

uniform sampler2DShadow shadow_map;
uniform vec4 shadow_axes[3];  // The sun's right, up and back. The last w: the maps' depth in metres.
uniform vec4 shadow_maps[2];  // Each map's centre along those axes, and its radius.

in vec3 place;
in vec3 facing;
in vec2 uv;
in vec4 paint;
out vec4 pixel;

const float pi = 3.14159265;
const float fog_distance = 420.0;  // Metres at which half of a colour is lost.

vec3 linear(vec3 srgb) {
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

vec3 along_sun(vec3 v) {
  return vec3(dot(v, shadow_axes[0].xyz), dot(v, shadow_axes[1].xyz), dot(v, shadow_axes[2].xyz));
}

// From 0 in shadow to 1 in the open.
float sunlit(vec3 normal) {
  vec3 here = along_sun(place);
  vec2 from_near = abs(here.xy - shadow_maps[0].xy);
  bool near = max(from_near.x, from_near.y) < shadow_maps[0].w * 0.97;
  vec4 map = near ? shadow_maps[0] : shadow_maps[1];
  vec2 size = vec2(textureSize(shadow_map, 0));

  // Looking from a little above the surface keeps it from shading itself.
  float texel = 2.0 * map.w / size.y;
  here += (along_sun(normal) * (0.9 + 0.55 * SHADOW_TAPS) + vec3(0.0, 0.0, 0.6)) * texel - map.xyz;
  vec2 within = here.xy / map.w;
  vec3 at = vec3(within * vec2(0.25, -0.5) + vec2(near ? 0.25 : 0.75, 0.5), 0.5 - here.z / shadow_axes[2].w);

  float open = 0.0;
  for (int x = 0; x < SHADOW_TAPS; ++x) {
    for (int y = 0; y < SHADOW_TAPS; ++y) {
      open += texture(shadow_map, at + vec3((vec2(x, y) - 0.5 * (SHADOW_TAPS - 1)) / size, 0.0));
    }
  }
  float beyond = near ? 0.0 : clamp(max(abs(within.x), abs(within.y)) * 10.0 - 8.9, 0.0, 1.0);
  return mix(open / (SHADOW_TAPS * SHADOW_TAPS), 1.0, beyond);
}

// The tangents come from how place and uv change across the screen, so a mesh needs none.
vec3 bumped(vec3 normal) {
  vec3 across = cross(dFdy(place), normal);
  vec3 along = cross(normal, dFdx(place));
  float hand = sign(dot(dFdx(place), across));
  vec3 tangent = across * dFdx(uv.x) + along * dFdy(uv.x);
  vec3 bitangent = across * dFdx(uv.y) + along * dFdy(uv.y);
  float scale = hand * inversesqrt(max(max(dot(tangent, tangent), dot(bitangent, bitangent)), 1e-30));
  vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
  // Green points up the image, and v runs down it.
  return normalize((tangent * bump.x - bitangent * bump.y) * scale + normal * max(bump.z, 0.01));
}

// GGX, with Kelemen's approximation of how facets hide each other.
float glint(vec3 normal, vec3 to_eye, vec3 to_light) {
  vec3 half_way = normalize(to_eye + to_light);
  float spread = squared(squared(roughness));
  float facets = squared(dot(normal, half_way)) * (spread - 1.0) + 1.0;
  return spread / (4.0 * facets * facets * max(squared(dot(to_light, half_way)), 0.1));
}

void main() {
  vec4 colour = base_colour * paint * vec4(finish.rgb, 1.0);
#if COLOUR_MAP
  vec4 texel = texture(colour_map, uv);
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
  float open = sunlit(normal);
#if NORMAL_MAP
  normal = bumped(normal);
#endif
#if MASKED
  if (colour.a < alpha_cutoff) discard;
#endif

  vec3 diffuse = sun * (open * max(dot(normal, to_sun), 0.0));
  vec3 specular = diffuse * glint(normal, to_eye, to_sun);
  for (int i = 0; i < lamp_count; ++i) {
    vec3 to_lamp = lamp_places[i].xyz - place;
    float gap = dot(to_lamp, to_lamp) + 1e-6;
    to_lamp *= inversesqrt(gap);
    // A lamp is not quite a point, so what holds it does not burn out.
    float reach = max(1.0 - squared(gap * lamp_places[i].w), 0.0) / (gap + 0.2);
    vec3 light = lamp_colours[i].rgb * (reach * max(dot(normal, to_lamp), 0.0));
    // The second term stands for what the room throws back.
    diffuse += light + lamp_colours[i].rgb * (reach * 0.08);
#if LAMPS_GLINT
    specular += light * glint(normal, to_eye, to_lamp);
#else
    specular += light * 0.6;
#endif
  }

  // Walls that face the sun's side of the sky get more of it, which gives shape to what lies in shade.
  vec3 ambient = mix(below, above, 0.5 + 0.5 * normal.y) * (1.0 + 0.25 * dot(normal.xz, to_sun.xz));
  vec3 mirrored = reflect(-to_eye, normal);
  vec3 surroundings = mix(below, mix(zenith, horizon, squared(1.0 - abs(mirrored.y))), clamp(0.6 + 4.0 * mirrored.y, 0.0, 1.0));
  float grazing = squared(squared(1.0 - clamp(dot(normal, to_eye), 0.0, 1.0)));
  vec3 reflectance = mix(vec3(0.04), colour.rgb, metallic);
  vec3 fresnel = mix(reflectance, vec3(1.0), grazing * squared(1.0 - roughness));

  vec3 light = colour.rgb * (1.0 - metallic) * (diffuse / pi + ambient) + reflectance * specular / pi +
               fresnel * mix(surroundings, ambient, roughness) + emission;
  light += finish.a * (light * 0.35 + vec3(0.05, 0.035, 0.012) * (1.0 + 4.0 * grazing));
  float fog = range / (range + fog_distance);
  light = mix(light, sky_towards(-to_eye), fog * min(range / 60.0, 1.0));
#if BLENDED
  pixel = vec4(for_screen(light), colour.a);
#else
  pixel = vec4(for_screen(light), 1.0);
#endif
}
