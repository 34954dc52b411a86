// A shadow on the bed, seen through the waves. Lengths are CSS px, y downward.
uniform sampler2D image;
// Its centre and half its size.
uniform vec4 frame;
uniform vec2 boxPx, pixels;
// Its corners' radius, its blur and its darkness.
uniform vec3 shadow;
out vec4 result;

const int TAPS = 10;
const float GOLDEN_RADIANS = 2.39996;

void main() {
  vec2 place = vec2(gl_FragCoord.x, pixels.y - gl_FragCoord.y) / pixels;
  vec2 offset = place * boxPx - frame.xy + 1.5 * shadow.y * surfaceAt(place).tilt;
  float cover = 0.;
#ifdef IMAGE
  // Each pixel turns its spiral of taps, so that they do not show as copies.
  float turn = 6.2832 * dither();
  for (int tap = 0; tap < TAPS; tap++) {
    float angle = turn + GOLDEN_RADIANS * float(tap), radius = shadow.y * sqrt((float(tap) + .5) / float(TAPS));
    vec2 share = (offset + radius * vec2(cos(angle), sin(angle))) / frame.zw, inside = step(abs(share), vec2(1));
    cover += texture(image, .5 + .5 * share).a * inside.x * inside.y / float(TAPS);
  }
#else
  cover = 1. - smoothstep(-shadow.y, shadow.y, length(max(abs(offset) - frame.zw + shadow.x + shadow.y, 0.)) - shadow.x - shadow.y);
#endif
  result = vec4(0., .08, .14, 1.) * cover * shadow.z * relief(place);
}
