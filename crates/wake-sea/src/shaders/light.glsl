// Lights the water, once a pixel. Each light is laid over the last, so dark "light" on pale water works too.
// Colours are premultiplied.
uniform vec4 waterColor, moonColor, foamColor, glintColor;
// The moon's place across the box, and how many of its column's units the box spans.
uniform vec2 moon;
uniform sampler2D image;
// The shares of the image that the box shows, and that a full tilt shifts it by.
uniform vec4 imageFit;
in vec2 uv;
out vec4 result;

void lay(vec4 color, float share) {
  result += share * (color - result * color.a);
}

// A bell that is much cheaper than a Gaussian.
float bell(float squared) {
  float root = 1. / (1. + squared * (.5 + .25 * squared));
  return root * root;
}

// Four sine-like waves of period one.
vec4 waves(vec4 turns) {
  vec4 phase = fract(turns) - .5;
  return phase * (8. - 16. * abs(phase));
}

void main() {
  vec2 place = vec2(uv.x, 1. - uv.y);
  Surface water = surfaceAt(place);
  vec2 tilt = water.tilt;
  float steepness = dot(tilt, tilt);
  float across = (place.x - moon.x) * moon.y;

  vec2 at = place * cells + tilt * 1.5;
  vec4 fine = waves(at.x * vec4(.053, -.083, .109, .019) + at.y * vec4(.079, .061, -.017, -.127));
  vec4 finer = waves(at.x * vec4(.231, -.197, .347, .059) + at.y * vec4(.213, .291, -.107, -.373) + fine * .45);

  float facing = dot(tilt, normalize(vec2(across * .9, place.y + .3)));
  float ridge = max(water.crest, 0.);
  float side = facing / (.35 * ridge + .02);
  float edge = ridge * clamp(side, -1., 1.);
  float rim = ridge * bell((side - .9) * (side - .9) * 2.);
  vec2 mirrored = vec2(across, place.y) - tilt * vec2(.5, .6);
  float width = .035 + .08 * place.y;
  float offCentre = mirrored.x / width;

#ifdef IMAGE
  vec4 bed = texture(image, (place - .5) * imageFit.xy + .5 + tilt * imageFit.zw, -.6);
  result = waterColor;
  lay(bed, 1.);
  result.rgb = min(result.rgb * (1. + water.crest * (.3 + .35 * max(water.crest, 0.))), result.a);
  lay(moonColor, .22 * smoothstep(.2, .7, facing));
#else
  float far = 1. / (place.y + .5 - .025 * facing);
  vec4 swell = waves(far * vec4(5.3, 8.9, 13.1, 19.3) + across * far * vec4(3.1, -4.7, 6.9, -8.3));
  swell = waves(far * vec4(15.7, 25.1, 38.9, 57.3) + swell * .22 + across * far * vec4(-.9, 1.3, -2.3, 3.1));
  float sway = dot(swell, vec4(.27, .28, .25, .2)) * max(1. - 3. * steepness, 0.);

  vec2 fromPool = vec2(across * .9, place.y - .05);
  float pool = bell(dot(fromPool, fromPool) * 1.4);
  float column = bell(offCentre * offCentre * .5) * bell(mirrored.y * mirrored.y * 1.3);
  float halo = bell(dot(mirrored, mirrored * vec2(9., 1.)));
  result = waterColor;
  result.rgb *= mix(waterColor.rgb + 1. - waterColor.a, vec3(1.), max(.22 + .6 * pool + (.7 + .13 * sway) * halo + column * 1.1 + 1.1 * facing + 1.3 * edge + steepness * .8, 0.));

  float shine = column * (.85 + .33 * sway + .45 * edge);
  shine *= shine;
  float sky = (.8 * rim + .5 * max(edge, 0.) * facing) * (.3 + .5 * pool + .6 * halo);
  lay(moonColor, min(shine * (.2 + .5 * shine) + sky, 1.));
#endif

  float bubbles = dot(finer, vec4(.25));
  lay(foamColor, water.foam * (.14 * water.foam + .7 * clamp((water.foam * .6 - .62 + bubbles) * 2.5, 0., 1.)));
  float spark = rim * bell(across * across / (width * width) * .4) * (1. + .4 * (fine.x + fine.y + fine.w));
  spark = smoothstep(.16, .6, spark);
  lay(glintColor, spark);
  result.rgb = min(result.rgb + .3 * spark * spark * glintColor.a, result.a);

  // Under a level's worth of noise, so that no gradient bands and an exact colour stays exact.
  result.rgb += (fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5) * (.96 / 255.) * result.a;
}
