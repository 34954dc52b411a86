// Packs a height into r and g, and the steepness into b, as bytes that can be read back without waiting.
// The reading's range, as a height and as a slope.
uniform vec2 range;

void main() {
  vec2 state = cell(0., 0.);
  int height = int(round(clamp(state.r / range.x, -1., 1.) * 32767.));
  // A travelling wave's velocity, in these units, is its slope.
  result = vec4(vec2(height & 255, height >> 8 & 255) / 255., sqrt(abs(state.g) / range.y), 0.);
}
