// The page's picture as the bed. With CLEAR, its pixels cannot be read, and only light and shade are laid over it.
uniform sampler2D image;
// 0 where the page's own picture shows through calm water, and 1 for probes, which must see what a visitor does.
uniform float leastCover;

vec4 scenery(Spot spot) {
  Surface water = spot.water;
  float steepness = dot(water.tilt, water.tilt), size = sqrt(steepness + water.crest * water.crest);
  float bedShare = bedShareAt(spot.place);
  // Short, steep waves would fold the picture over itself and saw its edges, so they shift it less.
  vec2 seen = spot.place + water.tilt * bedShift * bedShare * (1.4 - 1.15 * size);
  float net = focusAt(seen) * bedShare;
  // A crest is a lens that gathers light on the bed, and a trough spreads it.
  float focus = bedShare * (.16 * water.crest + .14 * spot.facing) + .15 * net / (1. + .25 * abs(net));
#ifdef IMAGE
#ifdef HORIZON
  seen.y = max(seen.y, perspective.x);
#endif
  vec4 color = lay(waterColor, texture(image, seen), 1.);
  color.rgb = min(color.rgb * (1. + focus), color.a);
  // Calm water is left clear, so the real picture shows there at its own resolution, and nothing ever switches.
  color *= max(smoothstep(.012, .05, size + .2 * abs(net)), leastCover);
#else
  vec4 color = vec4(vec3(max(.3 * focus, 0.)), max(.3 * focus, -focus));
#endif
  // Rough water veils the bed with the sky, the more so where a busy picture would hide the wake.
  color = lay(color, mix(waterColor, moonColor, .36), smoothstep(.25, .7, size) * (.52 - .4 * bedShare));
  // What makes it wet: a sheen on one flank, depth on the other, and a highlight that comes and goes along the crest.
  float sheen = max(spot.facing, 0.), gleam = spot.rim * (1.05 + dot(waves(spot.place.xyx * planeUnits.xyx * vec3(9., 11., -5.) + 2.5 * water.tilt.yxx), vec3(5)));
  color = lay(color, vec4(.4 * waterColor.rgb, waterColor.a), .42 * smoothstep(.15, .8, -spot.facing));
  color = lay(color, moonColor, min(.4 * sheen * sheen + .03 * max(net, 0.), 1.));
  return lay(color, foamColor, .8 * smoothstep(.06, .85, gleam));
}
