#version 330 core
in vec3 seenAt;
flat in vec3 seenNormal;
flat in vec4 paint;
in vec2 inBox;
flat in vec2 halfSize;
flat in vec4 look;

out vec4 pixel;

// The light moves with the viewer, so no side is ever in the dark.
const vec3 towardsLight = normalize(vec3(-0.35, 0.75, 0.6));

void main() {
  float radius = look.x, stroke = look.y, blur = look.z;
  vec2 beyond = abs(inBox) - halfSize + radius;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
  if (stroke > 0.0) outside = abs(outside) - stroke / 2.0;
  float pixelSize = max(length(fwidth(inBox)) * 0.7, 1e-5);
  float light = max(dot(seenNormal, towardsLight), 0.0);

  if (look.w == 0.0) {
    float shine = pow(max(dot(seenNormal, normalize(towardsLight - normalize(seenAt))), 0.0), 28.0);
    pixel = vec4(paint.rgb * (0.72 + 0.85 * light) + 0.1 * shine, 1.0);
  } else if (blur > 0.0) {
    float near = 1.0 - clamp(outside / blur, 0.0, 1.0);
    pixel = vec4(paint.rgb, paint.a * near * near);
  } else {
    // Traces give their own light, and are only a little shaded. Half a pixel of overlap hides the
    // joins between a trace's boxes.
    pixel = vec4(paint.rgb * (0.88 + 0.14 * light), paint.a * clamp(1.0 - outside / pixelSize, 0.0, 1.0));
  }
}
