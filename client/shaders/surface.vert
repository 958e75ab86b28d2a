uniform mat4 to_screen;
uniform mat4 to_world;
uniform mat4 normal_to_world;

// Ogre binds attributes by these names.
in vec4 vertex;
in vec3 normal;
in vec2 uv0;
in vec4 colour;

out vec3 place;
out vec3 facing;
out vec2 uv;
out vec4 paint;

invariant gl_Position;

void main() {
  place = (to_world * vertex).xyz;
  facing = mat3(normal_to_world) * normal;
  uv = uv0;
  paint = colour;
  gl_Position = to_screen * vertex;
}
