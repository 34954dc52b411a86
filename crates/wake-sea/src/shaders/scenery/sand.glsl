// Daylight: clear water over rippled sand, which shelves away toward the top.
const vec3 SAND = vec3(1.04, 1.02, .89);

vec4 scenery(Spot spot) {
  Surface water = spot.water;
  vec2 seen = spot.place + water.tilt * bedShift, bed = onPlane(seen) * planeUnits;
  vec3 banks = waves(bed.x * vec3(.71, -.43, 1.27) + bed.y * vec3(.53, 1.13, -.91) + vec3(.1, .4, .8));
  vec3 bends = waves(bed.x * vec3(4.3, -2.9, 7.1) + bed.y * vec3(1.7, 3.7, -3.1) + 4. * banks);
  float ripple = dot(waves(dot(bed, vec2(9., 31.)) * vec3(1., .83, 2.) + bends.xyx * vec3(7., 8., 14.) + 22. * banks.xyx), vec3(9., 6., 2.));

  // Water takes the red first, so with depth the bed goes from sand through its own colour to that colour squared.
  float depth = max(1.9 - 1.85 * nearness(seen) * (1.25 - .4 * nearness(seen)) - .3 * spot.fromMoon.x + dot(banks, vec3(1.3, 1., .5)), 0.) + .04;
  vec3 tint = pow(waterColor.rgb + (1.001 - waterColor.a), vec3(depth));
  // A sharp crest gathers light of its own. The net is brightest in the shallows.
  float focus = focusAt(seen) + .9 * water.crest * abs(water.crest), lit = max(focus + .3, 0.), bedShare = mix(bedShareAt(spot.place), 1., .3);
  lit = lit * lit / (lit + .25) / (lit + 2.1) * bedShare / (.78 + .24 * depth * depth - 3. * banks.y);
  float light = .98 + .13 * bedShare * min(focus, 0.) + (.045 * ripple + .04 * (dither() - .5)) / (.6 + depth * depth);
  vec4 color = vec4(min(SAND * tint * light, 1.), 1.);
  color = lay(color, vec4(mix(sqrt(tint), glintColor.rgb, min(.2 + .9 * lit, 1.)), 1.), min(lit, 1.));

  // Flanks that face away show deeper water, and the others the sky.
  float rough = smoothstep(.2, .6, length(vec3(water.tilt, water.crest)));
  color.rgb *= mix(vec3(1), waterColor.rgb * .8, clamp(rough * (.3 - .75 * spot.facing - .4 * spot.edge), 0., 1.));
  color = lay(color, moonColor, min(rough * (.3 * max(spot.facing, 0.) + 1.7 * spot.rim), 1.));
  return color * waterColor.a;
}
