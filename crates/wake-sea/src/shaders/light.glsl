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

  float facing = dot(tilt, normalize(vec2(across, place.y + .35)));
  vec2 mirrored = vec2(across, place.y) - tilt * vec2(.42, .9);
  float width = .045 + .1 * place.y;
  float offCentre = mirrored.x / width;

#ifdef IMAGE
  vec4 bed = texture(image, (place - .5) * imageFit.xy + .5 + tilt * imageFit.zw, -.6);
  result = waterColor;
  lay(bed, 1.);
  result.rgb = min(result.rgb * (1. + water.crest * (.3 + .35 * max(water.crest, 0.))), result.a);
  lay(moonColor, .22 * smoothstep(.2, .7, facing));
#else
  vec2 fromPool = vec2(across * .8, place.y - .1);
  float pool = bell(dot(fromPool, fromPool) * 1.5);
  result = waterColor;
  result.rgb *= mix(waterColor.rgb + 1. - waterColor.a, vec3(1.), clamp(.15 + .85 * pool + .6 * facing, 0., 1.4));

  float far = 1. / (place.y + .55);
  vec4 swell = waves(far * vec4(7.3, 11.9, 17.1, 29.3) + across * far * vec4(1.1, -1.7, 2.9, -2.3));
  swell = waves(far * vec4(13.7, 23.1, 37.9, 53.3) + swell * .22 + across * far * vec4(-.6, .9, -1.3, 1.9));
  float sway = dot(swell, vec4(.3, .3, .25, .15)) * max(1. - 6. * steepness, 0.);
  float column = bell(offCentre * offCentre * (1. + .7 * sway)) * (1. - .25 * sway);
  float reach = bell(mirrored.y * mirrored.y * 2.2);
  float halo = bell(dot(mirrored, mirrored * vec2(7., 1.3)));
  float sky = (.1 * smoothstep(.0, .6, facing) + .3 * smoothstep(.3, .45, facing) * facing + .05 * steepness) * (.45 + .55 * pool);
  lay(moonColor, min(.5 * column * reach + .09 * halo + sky, 1.));
#endif

  lay(foamColor, .8 * smoothstep(.3, .8, water.foam));
  vec2 miss = tilt - vec2(across * 1.2, .42 + .2 * place.y);
  lay(glintColor, min(1.6 * bell(dot(miss, miss) * 70.) * bell(across * across / (width * width) * .25), 1.));

  // Under a level's worth of noise, so that no gradient bands and an exact colour stays exact.
  result.rgb += (fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5) * (.96 / 255.) * result.a;
}
