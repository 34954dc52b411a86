// Ink on paper: each crest is a stroke of the brush, and calm water is a few dry lines.
float hash(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(.1031, .1030, .0973));
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

// Level strokes in rows, each pressed near its start and lifted toward its end. Gives how far inside one a point is.
float calmStroke(vec2 fromMoon) {
  float rows = 42. / (fromMoon.y + .9), across = fromMoon.x * rows * .033;
  rows += dot(waves(across * vec3(2.3, 4.9, .9) + rows * vec3(.07, .15, .04)), vec3(2., 1.1, 3.));
  float row = floor(rows), along = across * 3. + 7. * hash(vec2(row, 3.)), share = fract(along);
  // They gather under the moon, and leave the rest of the sheet bare.
  float offPath = (across + (.5 - share) / 3.) * 4.6, luck = hash(vec2(floor(along), row) + 40.);
  float pressure = sqrt(share) * (1. - share) * (1. - .6 * share) * sqrt(max(1.1 / (1. + offPath * offPath) - luck - .08, 0.));
  return pressure * .56 - abs(fract(rows) - .5 - .3 * (luck - .5) + .5 * share * (1. - share) - .1);
}

vec4 scenery(Spot spot) {
  Surface water = spot.water;
  vec2 sheet = spot.place * planeUnits;
  float tooth = hash(floor(gl_FragCoord.xy)) - .5;
  vec4 color = vec4(waterColor.rgb * (1. + .018 * tooth), waterColor.a);

  // Bristles run along a stroke, and the paper's tooth takes ink from a dry one unevenly.
  float size = length(vec3(water.tilt, water.crest)), phase = water.crest / (size + .02);
  float bristles = dot(waves(vec3(3.1, 5.3, 1.7) * spot.facing / (size + .05) + sheet.yxy * vec3(9., 7., -5.)), vec3(5., 4., 4.));
  float load = .85 + dot(waves(sheet.x * vec3(7.3, -4.1, 12.7) + sheet.y * vec3(3.9, 9.1, -8.3)), vec3(2.2, 2.2, 1.4));
  float stroke = water.crest * load + .07 * bristles + .05 * tooth - .12 - .25 * (1. - phase);
  // A pale wash lies on the flank behind it.
  color = lay(color, moonColor, .17 * smoothstep(.08, .5, -spot.facing + .05 * bristles + .03 * tooth));
  color = lay(color, moonColor, smoothstep(0., .1, stroke) * min(.45 + 1.3 * stroke, 1.));

  vec2 calm = spot.fromMoon + water.tilt * vec2(.006, .012);
  float dry = dot(waves(vec3(137., 211., 89.) * calm.y + vec3(3., -5., 9.) * calm.x), vec3(6));
  float line = calmStroke(calm) + .02 * dry + .025 * tooth - .015;
  return lay(color, moonColor, smoothstep(0., .04, line) * (.4 + 2. * line + .25 * dry + .15 * tooth) * (1. - smoothstep(.3, .55, size)));
}
