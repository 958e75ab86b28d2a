uniform sampler2D source;

in vec2 screen;
out vec4 pixel;

void main() {
  // Ogre stores what it draws in a texture top row first.
  pixel = texture(source, screen * vec2(0.5, -0.5) + 0.5);
}
