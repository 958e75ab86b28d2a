// Smooths stair-stepped edges, by blurring along them and never across.

uniform sampler2D source;

in vec2 screen;
out vec4 pixel;

vec3 colour_at(vec2 texels) {
  return texture(source, screen * 0.5 + 0.5 + texels / vec2(textureSize(source, 0))).rgb;
}

float brightness(vec3 colour) {
  return dot(colour, vec3(0.3, 0.55, 0.15));
}

void main() {
  vec3 middle = colour_at(vec2(0));
  vec4 corners = vec4(brightness(colour_at(vec2(-0.5, -0.5))), brightness(colour_at(vec2(0.5, -0.5))),
                      brightness(colour_at(vec2(-0.5, 0.5))), brightness(colour_at(vec2(0.5, 0.5))));
  vec2 slope = vec2(dot(corners, vec4(-1, 1, -1, 1)), dot(corners, vec4(-1, -1, 1, 1)));
  float steepness = length(slope);
  vec2 along = vec2(-slope.y, slope.x) / (steepness + 1e-5);
  // The nearer an edge is to level or upright, the longer its steps.
  float reach = min(0.35 / (min(abs(along.x), abs(along.y)) + 1e-3), 2.5);
  vec3 near = 0.5 * (colour_at(along * 0.5) + colour_at(along * -0.5));
  vec3 far = 0.5 * (colour_at(along * reach) + colour_at(along * -reach));
  bool same_edge = abs(brightness(far) - brightness(near)) < 0.45 * steepness;
  pixel = vec4(mix(middle, same_edge ? 0.5 * (near + far) : near, smoothstep(0.04, 0.12, steepness)), 1.0);
}
