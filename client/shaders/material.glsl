// glTF's metal and roughness material, and the light that the sky gives it. It follows light.glsl.

uniform vec4 base_colour;
uniform vec3 emission;
uniform float metallic;
uniform float roughness;
uniform vec4 finish;  // A tint, and how much to highlight.

// For each: its place, with 1 / range squared; its colour; its cone.
uniform vec4 lamps[LAMP_VECTORS];

// GGX, with Kelemen's approximation of how facets hide each other.
float glint(vec3 normal, vec3 to_eye, vec3 to_light, float rough) {
  vec3 half_way = normalize(to_eye + to_light);
  float spread = squared(squared(rough));
  float facets = squared(dot(normal, half_way)) * (spread - 1.0) + 1.0;
  return spread / (4.0 * facets * facets * max(squared(dot(to_light, half_way)), 0.1));
}

// Walls that face the bright side of the sky get more of it, which gives shape to what lies in shade.
vec3 ambient_light(vec3 normal) {
  return mix(below, above, 0.5 + 0.5 * normal.y) * (1.0 + 0.25 * dot(normal.xz, to_key.xz));
}

// The sky and the ground as a surface mirrors them, the more blurred the rougher it is.
vec3 surroundings(vec3 normal, vec3 to_eye, float rough) {
  vec3 ray = reflect(-to_eye, normal);
  return mix(mix(below, sky_towards(ray), saturated(0.6 + 4.0 * ray.y)), ambient_light(normal), rough);
}

// The shares of light that a surface scatters, and that it mirrors.
struct Response {
  vec3 scattered;
  vec3 mirrored;
};

Response response_of(vec3 colour, float rough, float metal, float square_on) {
  // After Schlick: more is mirrored at a glancing angle, though roughness undoes that.
  float glancing = 0.7 * squared(squared(1.0 - saturated(square_on))) * squared(1.0 - rough);
  return Response(colour * (1.0 - metal) * (1.0 - glancing), mix(mix(vec3(0.04), colour, metal), vec3(1), glancing));
}

// To an eye that has grown used to the night, a flame is brighter.
vec3 own_light() {
  return emission * (1.0 + 3.0 * stars * saturated(emission.r + emission.b - 0.3));
}

#define highlight_gain (1.0 + 0.4 * finish.a)
#define highlight_glow (vec3(0.05, 0.032, 0.008) * finish.a)
