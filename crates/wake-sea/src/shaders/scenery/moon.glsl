// Night: dark water, and the moon's narrow column.
// What the water loses when it is seen through itself, which takes dark water near black and leaves pale water pale.
uniform vec3 waterShade;

vec4 scenery(Spot spot) {
  vec2 tilt = spot.water.tilt, fromMoon = spot.fromMoon;
  float perWidth = 1. / (.05 + .115 * fromMoon.y), sway = combing(fromMoon.x, fromMoon.y - .025 * spot.facing);
  // Where a tilted facet looks, as the place at which level water would see the same sky.
  vec2 mirrored = fromMoon - tilt * vec2(.5, .6), squared = mirrored * mirrored;
  float column = bell(squared.x * perWidth * perWidth + squared.y * .9);
  float halo = 1. / (1. + 14. * squared.x + 1.6 * squared.y);
  float pool = bell(1.2 * dot(fromMoon, fromMoon));
  // Fresnel: the steeper the water, the more sky it shows.
  float steepness = dot(tilt, tilt);

  float brightness = .2 + .5 * pool + (.9 + .12 * sway) * halo + 1.1 * (column + spot.facing + spot.edge + steepness);
  vec4 color = vec4(waterColor.rgb + (max(brightness + 1.6 * spot.water.foam, 0.) - 1.) * waterShade, waterColor.a);
#ifdef CAUSTICS
  color = lay(color, moonColor, clamp(.07 * focusAt(spot.place) * bedShareAt(spot.place) * (.4 + pool), 0., 1.));
#endif

  // The column itself, and the sky on the rims and the flanks below them.
  float shine = column * (.85 + sway * max(.33 - steepness, 0.) + .45 * spot.edge);
  shine *= shine;
  float sky = (.9 * spot.rim + .5 * max(spot.edge, 0.) * spot.facing) * (.4 + .35 * pool + .6 * halo);
  color = lay(color, moonColor, min(shine * (.2 + .5 * shine) + sky, 1.));

#ifdef SWELL
  // Glitter: facets too small to simulate, each of which catches the moon for a moment as the swell tips it.
  vec2 facet = vec2(fromMoon.x * 31., 47.) / (fromMoon.y + .7);
  vec3 tips = waves(facet.x * vec3(1., -1.37, .31) + facet.y * vec3(2.3, 1.9, -3.7) + tilt.yxy * vec3(3., 4., -5.) + .4 * sway);
  color = lay(color, foamColor, smoothstep(.62, .95, column * (.25 + dot(tips, vec3(4.4)))));
#endif

  // The one warm light: rims that lie in the moon's path, made to twinkle by the combing.
  float offPath = fromMoon.x * perWidth, spark = spot.rim * (1. + .9 * sway) / (1. + .7 * offPath * offPath);
  return lay(color, glintColor, clamp(2.6 * spark - .5, 0., 1.));
}
