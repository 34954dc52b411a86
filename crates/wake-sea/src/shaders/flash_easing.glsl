// Eases the light, from 0 to 1, wherever too much of a glance is flashing, and lets it back wherever little is.
uniform sampler2D turns, previous;
// As shares of the box: the part of a glance that fits in it, and one texel of the result.
uniform vec2 glance, texelShare;
// The share of a glance that fits in the box, and the time since the last look.
uniform float glanceFilled, seconds;
in vec2 uv;
out vec4 result;

// Each blends four probes.
const ivec2 TAPS = ivec2(12, 9);
// WCAG allows .25. The rest is room for a sudden stroke, which is eased only once it shows.
const float ALLOWED_SHARE = .175;
// The easing gained in one look for each share over that, and lost in a second for each share under it.
const float ATTACK = 1.5, RELEASE = 2.;
// Each texel has at least this much of its neighbour's easing, so that the edge of an eased patch does not show.
const float SPREAD = .7;

float easingAt(float right, float down) {
  return texture(previous, uv + vec2(right, down) * texelShare).r;
}

void main() {
  vec2 corner = clamp(uv - glance / 2., vec2(0), 1. - glance);
  float flashing = 0.;
  for (int row = 0; row < TAPS.y; row++) {
    for (int column = 0; column < TAPS.x; column++) {
      flashing += texture(turns, corner + glance * (vec2(column, row) + .5) / vec2(TAPS)).a;
    }
  }
  float excess = flashing * glanceFilled / float(TAPS.x * TAPS.y) - ALLOWED_SHARE;
  float nearby = max(max(easingAt(1., 0.), easingAt(-1., 0.)), max(easingAt(0., 1.), easingAt(0., -1.)));
  result = vec4(max(easingAt(0., 0.) + excess * (excess > 0. ? ATTACK : RELEASE * seconds), SPREAD * nearby - .5 / 255.));
}
