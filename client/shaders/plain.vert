// A surface on the low preset, where all that can be is worked out for each vertex. Even what is the same
// everywhere is passed on from here: in Mesa's software renderer, a uniform costs a fragment shader ten times
// what a flat input does.
#include "placing.glsl"
#include "material.glsl"

out vec3 sunlit;  // Its colour in the key light alone,
out vec3 shaded;  // and in the sky's.
out vec4 haze;    // The colour of fog, and its density.
flat out vec3 glowing;
#if LAMPLIT
flat out vec4 lamp_places[4];
flat out vec4 lamp_colours[4];
out vec4 lamp_depths;  // How far it is along each cone.
#endif

void main() {
  place_vertex();
  vec3 to_eye = normalize(eye - place);
#if TWO_SIDED
  if (dot(facing, to_eye) < 0.0) facing = -facing;
#endif
#if BENT
  vec2 surface = uv3.xy;
#else
  vec2 surface = vec2(roughness, metallic);
#endif
  // A sharp glint would fall between the vertices.
  float rough = max(surface.x, 0.35);
  paint *= base_colour * vec4(finish.rgb * highlight_gain, 1.0);
  Response response = response_of(paint.rgb, rough, surface.y, dot(facing, to_eye));
  sunlit = key * (max(dot(facing, to_key), 0.0) / pi) *
           (response.scattered + response.mirrored * glint(facing, to_eye, to_key, rough));
  shaded = response.scattered * ambient_light(facing) + response.mirrored * surroundings(facing, to_eye, surface.x);
  haze = vec4(sky_towards(-to_eye), fog_density);
  glowing = own_light() * highlight_gain + highlight_glow;
  for (int i = 0; i < 4; ++i) {
    vec4 lamp_colour = vec4(lamps[3 * i + 1].rgb / pi, lamps[3 * i + 2].w);
    float depth = dot(lamps[3 * i + 2].xyz, place - lamps[3 * i].xyz);
#if BENT
    // Its triangles are small enough to be lit at their corners.
    shaded += paint.rgb * lamplight(lamps[3 * i], lamp_colour, depth, place, facing);
#elif LAMPLIT
    lamp_places[i] = lamps[3 * i];
    lamp_colours[i] = lamp_colour;
    lamp_depths[i] = depth;
#endif
  }
}
