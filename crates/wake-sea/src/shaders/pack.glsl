// Packs a height into r and g, and the steepness into b, as bytes that can be read back without waiting.
// The sounding's range, as a height and as a slope.
uniform vec2 range;

void main() {
  vec2 state = cell(0., 0.);
  float steps = floor(clamp(state.r / range.x, -1., 1.) * 32767. + 32768.5), high = floor(steps / 256.);
  // A travelling wave's velocity, in these units, is its slope.
  result = vec4(vec2(high, steps - 256. * high) / 255., sqrt(abs(state.g) / range.y), 0.);
}
