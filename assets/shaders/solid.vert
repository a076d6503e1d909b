#version 330 core
// The attributes are those of render::Vertex.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 box;
layout(location = 4) in vec4 style;

uniform mat4 view;
uniform mat4 projection;

out vec3 seenAt;
flat out vec3 seenNormal;
flat out vec4 paint;
out vec2 inBox;
flat out vec2 halfSize;
flat out vec4 look;

void main() {
  vec4 seen = view * vec4(position, 1.0);
  seenAt = seen.xyz;
  seenNormal = mat3(view) * normal;
  paint = colour;
  inBox = box.xy;
  halfSize = box.zw;
  look = style;
  gl_Position = projection * seen;
}
