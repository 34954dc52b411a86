// Lights the water, once a pixel: finds what every scenery needs, and lays foam over what the scenery makes of it.
// Colours are premultiplied, and each light is laid over the last and not added, so a dark "moon" on pale water works.
uniform vec4 waterColor, moonColor, foamColor, glintColor;
// The moon's place across the box, and how many of its column's units the box spans.
uniform vec2 moon;
// The width of the step in the light at a crest, in radians of the wave.
uniform float softness;
// The share of the box by which a full tilt shifts what lies under the water.
uniform vec2 bedShift;
// The water's plane, in units that grow with the square root of the box, as the waves do.
uniform vec2 planeUnits;
in vec2 uv;
out vec4 result;

struct Spot {
  // In the box from its top left, and from the moon's foot on the horizon.
  vec2 place, fromMoon;
  Surface water;
  // How much it tilts toward the moon, the step in that across a crest, and the thin rim just past the step.
  float facing, edge, rim;
};

vec4 lay(vec4 under, vec4 color, float share) {
  return under + share * (color - under * color.a);
}

// A bell that is much cheaper than a Gaussian.
float bell(float squared) {
  float root = 1. / (1. + squared * (.5 + .25 * squared));
  return root * root;
}

uniform sampler2D easing;

// What the waves do to the bed flashes far more than their own thin lights. So it is eased first, and the wake still shows.
float bedShareAt(vec2 place) {
  return exp2(-22. * texture(easing, place).r);
}

#ifdef CAUSTICS
uniform sampler2D sunlight;
// What level water reads in `sunlight`, inverted, and the strength of the net.
uniform vec2 caustics;

// What the waves add to the light of level water, which is 1.
float focusAt(vec2 place) {
  float gained = texture(sunlight, onPlane(place)).r * caustics.x - 1.;
  // Waves stand at the edges, and would line them with light.
  vec2 inland = min(60. * min(place, 1. - place), 1.);
  return gained * caustics.y * relief(place) * max(inland.x * inland.y, 0.);
}
#else
#define focusAt(place) 0.
#endif

vec4 scenery(Spot spot);

void main() {
  vec2 place = vec2(uv.x, 1. - uv.y), fromMoon = vec2((place.x - moon.x) * moon.y, nearness(place));
  Surface water = surfaceAt(place);

  // Real crests are sharper than their troughs. So at each crest line the light steps from the dark flank to the one
  // that faces the moon, over a pixel or two.
  float facing = dot(water.tilt, normalize(fromMoon + vec2(0., .33)));
  float ridge = max(water.crest, 0.), side = facing / (softness * ridge + .025);
  float rim = ridge * bell((side - .9) * (side - .9) * 1.8);
  vec4 color = scenery(Spot(place, fromMoon, water, facing, ridge * clamp(side, -1., 1.), rim));

  // Foam whitens the rims, and between them is left as a froth that opens into lace.
  color = lay(color, foamColor, min(water.foam * (1.2 * rim + .1 * water.foam) + .55 * smoothstep(.42, .85, water.foam), 1.));
  // Less than one level of noise, so that no gradient bands and an exact colour stays exact.
  result = vec4(color.rgb + (dither() - .5) * (.96 / 255.) * color.a, color.a);
}
