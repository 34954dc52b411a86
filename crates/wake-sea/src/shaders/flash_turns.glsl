// Follows the luminance at each probe, and counts its turns as WCAG 2.3.1 does. Two turns make a flash.
// It keeps the last extreme in r, whether that was a peak in g, and the recent turns in b. a is the flashing now.
uniform sampler2D probes, previous;
// The grey that is taken to lie behind clear water, and the share of the recent turns that is still remembered.
uniform float page, remembered;
in vec2 uv;
out vec4 result;

// WCAG's are .1 and .8. A byte rounds the extreme, so these allow for that.
const float LEAST_CHANGE = .097, BRIGHTEST_TROUGH = .803;
const float MOST_TURNS = 16.;
// A probe counts from the first of these recent turns, and fully from the second, which is before WCAG's seventh.
const vec2 COUNTED_TURNS = vec2(2., 5.);

void main() {
  // The probes are drawn as the canvas is, with the bottom row first.
  vec4 color = texture(probes, vec2(uv.x, 1. - uv.y)), state = texture(previous, uv);
  vec3 linear = pow((color.rgb + page * (1. - color.a) + .055) / 1.055, vec3(2.4));
  float luminance = dot(linear, vec3(.2126, .7152, .0722)), onward = (luminance - state.r) * (2. * state.g - 1.);
  float turned = float(onward < -LEAST_CHANGE && min(luminance, state.r) < BRIGHTEST_TROUGH);
  float turns = state.b * MOST_TURNS * remembered + turned;
  result = vec4(
    onward > 0. || turned > 0. ? luminance : state.r,
    abs(state.g - turned),
    turns / MOST_TURNS,
    turned * smoothstep(COUNTED_TURNS.x, COUNTED_TURNS.y, turns));
}
