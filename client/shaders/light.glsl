// What every shader shares. view/shared_light.cpp fills it in, and stage/daylight.h says what it means.

uniform mat4 light_facts;
uniform mat4 air_facts;
uniform mat4 sky_facts;
uniform mat4 view_facts;

#define eye light_facts[0].xyz
#define clock light_facts[0].w  // From 0 to 1 in ten minutes.
#define to_key light_facts[1].xyz
#define lamp_count light_facts[1].w
#define key light_facts[2].rgb
#define fog_density light_facts[2].w
#define above light_facts[3].rgb
#define below air_facts[0].rgb
#define zenith air_facts[1].rgb
#define stars air_facts[1].w
#define horizon air_facts[2].rgb
#define glow air_facts[3].rgb
#define to_sun sky_facts[0].xyz
#define to_moon sky_facts[1].xyz
#define moonshine sky_facts[1].w
#define cloud_lit sky_facts[2].rgb
#define cloud_cover sky_facts[2].w
#define cloud_shade sky_facts[3].rgb
#define cloud_drift sky_facts[3].w
#define view_forward view_facts[0].xyz
#define mirror_level view_facts[0].w
#define view_right view_facts[1].xyz
#define view_down view_facts[2].xyz
#define pixel_size vec2(view_facts[1].w, view_facts[2].w)

const float pi = 3.14159265;

// Powers are spelt as products throughout: pow() is many times slower without a GPU.
float squared(float x) {
  return x * x;
}

float saturated(float x) {
  return clamp(x, 0.0, 1.0);
}

// Clear sky, without the sun's disc. It is the colour of fog too, so that far land melts into it.
vec3 sky_towards(vec3 direction) {
  float thick = squared(squared(1.0 - saturated(direction.y)));
  float sunward = squared(squared(0.5 + 0.5 * dot(direction, to_sun)));
  float halo = squared(squared(squared(sunward)));
  return mix(zenith, horizon, thick) + glow * (sunward * thick * (0.12 + 0.5 * thick) + halo * 0.2);
}

// How much of a colour is lost on its way to the eye. There is none within a room.
float fog(float range, float density) {
  float thickness = range * density * min(range * 0.02, 1.0);
  return thickness / (thickness + 1.0);
}

// Added to the square of the distance: a lamp is not quite a point, so what holds it does not burn out.
const float lamp_bulk = 0.2;

// What a lamp's range and cone leave of its light. `gap` is the square of the distance.
float lamp_reach(float gap, float inverse_range_squared, float in_cone) {
  return max(1.0 - squared(gap * inverse_range_squared), 0.0) * squared(saturated(in_cone));
}

// The share of a lamp's light that a room throws back on to what faces away from it.
const float thrown_back = 0.08;

// A lamp without its glints. `depth` is how far the place is along its cone, and `colour` ends with the cone's w.
vec3 lamplight(vec4 lamp, vec4 colour, float depth, vec3 place, vec3 facing) {
  vec3 to_lamp = lamp.xyz - place;
  float gap = dot(to_lamp, to_lamp);
  float nearness = inversesqrt(gap + lamp_bulk);
  float square_on = max(dot(facing, to_lamp), 0.0) * nearness;
  return colour.rgb * (lamp_reach(gap, lamp.w, colour.w + depth * nearness) * squared(nearness) * (square_on + thrown_back));
}

// A filmic curve, which encodes for the screen as well.
vec3 tone_mapped(vec3 light) {
  vec3 shown = (light * (5.6 * light + 0.48)) / (light * (5.6 * light + 1.5) + 0.085);
  // The curve pales what is bright, so some colour is given back.
  float grey = dot(shown, vec3(0.3, 0.5, 0.2));
  return shown + (shown - grey) * (0.3 * grey);
}

// It hides the bands of a smooth gradient.
float dither(vec2 pixel) {
  return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

// From 0 to 1, and unlike that of any neighbour.
float pixel_grain(vec2 pixel) {
  return fract(52.98 * fract(dot(pixel, vec2(0.0671106, 0.0058372))));
}

// What the world's shaders write. With FINE it is squeezed under 1 to be developed later, so that one bright
// sample does not swamp the others of its pixel.
vec3 for_film(vec3 light) {
#if FINE
  light = clamp(light, 0.0, 200.0);
  return light / (1.0 + light);
#else
  return tone_mapped(light);
#endif
}

vec3 from_film(vec3 stored) {
  return stored / max(1.0 - stored, 0.005);
}
