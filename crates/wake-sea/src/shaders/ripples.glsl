// Sine-like waves of period one and height 1/16.
vec3 waves(vec3 turns) {
  vec3 phase = fract(turns) - .5;
  return phase * (.5 - abs(phase));
}

// The long, low ripples that comb even a still reflection into streaks. They crowd together with distance.
float combing(float across, float down) {
  float far = 1. / (down + .5);
  across *= far;
  vec3 bends = waves(far * vec3(5.3, 9.7, 16.1) + across * vec3(3.7, -5.3, 4.3));
  return dot(waves(far * vec3(17.7, 31.1, 52.3) + bends * vec3(4., 4.5, -4.)), vec3(5., 5.5, 4.5));
}

// Even noise from 0 to 1, for each pixel.
float dither() {
  return fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403)));
}
