// Dawn: the far water mirrors a glowing sky, and a low sun lays a wide, broken path.
vec4 scenery(Spot spot) {
  vec2 fromSun = spot.fromMoon;
  float down = fromSun.y - .02 * spot.facing;
  float sway = combing(fromSun.x, down), slow = combing(.45 * fromSun.x + 3., .16 * down);
  vec2 mirrored = fromSun - spot.water.tilt * vec2(.45, .75) - vec2(0., (.05 * sway + .075 * slow) * (.3 + fromSun.y));
  float height = max(mirrored.y, 0.), across = mirrored.x / (.13 + .2 * fromSun.y);

  vec4 color = vec4(waterColor.rgb * (1.35 - .75 * min(height, 1.) + .5 * spot.edge), waterColor.a);
  color.rgb = min(color.rgb, color.a);
#ifdef CAUSTICS
  color = lay(color, moonColor, clamp(.07 * focusAt(spot.place) * bedShareAt(spot.place), 0., 1.));
#endif
  // The glow hugs the horizon, and is highest over the sun.
  float glow = bell(height * height * (5. + 16. * mirrored.x * mirrored.x) + 1.1 * mirrored.x * mirrored.x);
  color = lay(color, moonColor, min(.85 * glow + .12 * bell(across * across * .3) + .75 * spot.rim, 1.));

  // The path is made of the facets that catch the sun, which are fewer the further they are from it.
  float path = bell(across * across * .8 + height * height * 1.9);
  float caught = smoothstep(.5, 1.15, path * (.8 + .5 * sway + .2 * slow + 1.2 * spot.edge) + 1.3 * path * spot.rim);
  return lay(color, glintColor, min(.3 * path * path + .8 * caught, 1.));
}
