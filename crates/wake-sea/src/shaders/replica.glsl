// A copy of an element of the page, seen through the water or mirrored in it. Lengths are CSS px, y downward.
uniform sampler2D image;
// Its corner and its size.
uniform vec4 frame;
// The place of the target's first pixel, and the step from one pixel to the next.
uniform vec4 pixelToPx;
uniform vec2 boxPx;
// How far a full tilt shifts it, and the height in which it is mirrored.
uniform float shiftPx, waterline;
uniform vec4 moonColor;
out vec4 result;

vec4 inkAt(vec2 px) {
  vec2 share = (px - frame.xy) / frame.zw, inside = step(abs(share - .5), vec2(.5));
  return texture(image, share) * inside.x * inside.y;
}

void main() {
  vec2 px = pixelToPx.xy + gl_FragCoord.xy * pixelToPx.zw;
  Surface water = surfaceAt(px / boxPx);
#ifdef HORIZON
  // Distant waves are crowded together, and would shred it if they shifted it as far.
  float scale = mix(perspective.y, 1., nearness(px / boxPx));
  water.tilt *= scale * scale;
#endif
#ifdef MIRRORED
  // From 0 at the waterline to 1 where the top of the element is mirrored.
  float depth = (px.y - waterline) / (waterline - frame.y);
  // A ray that travels further strays further, so the reflection holds at its foot and breaks up away from it.
  float reach = shiftPx * (.25 + clamp(depth, 0., 1.));
  // Even calm water sways it a little. Lengths follow the element, so it looks the same at any size.
  vec2 calm = (px - vec2(frame.x, waterline)) / (waterline - frame.y);
  float sway = combing(.06 * calm.x, .17 * calm.y + .02 * water.tilt.y);
  vec2 seen = vec2(px.x, 2. * waterline - px.y) + reach * (water.tilt * vec2(.7, 1.3) + vec2(.11 * sway, 0.));
  // Water smears a reflection toward the eye, and tints it with the sky.
  vec2 smear = vec2(0., .03 * reach);
  vec4 ink = (inkAt(seen - smear) + inkAt(seen + smear)) / 2.;
  ink = mix(ink, moonColor * ink.a, .35);
  float strength = .56 * smoothstep(-.02, .04, depth) * (1. - .9 * smoothstep(0., .85, depth));
  result = ink * clamp(strength * (1. + .4 * sway + 1.3 * water.crest), 0., 1.);
#else
  // Level water shows it exactly. Troughs dim it, and crests glaze it with the sky.
  vec4 ink = inkAt(px + water.tilt * shiftPx);
  float ridge = max(water.crest, 0.);
  result = mix(ink, moonColor * ink.a, .4 * ridge * ridge) * (1. + .3 * min(water.crest, 0.));
#endif
}
