// Lights the water, once a pixel. Colours are premultiplied, and each light is laid over the last and not added, so a
// dark "moon" on pale water works too.
uniform vec4 waterColor, moonColor, foamColor, glintColor;
// What the water loses when it is seen through itself, which takes dark water near black and leaves pale water pale.
uniform vec3 waterShade;
// The moon's place across the box, and how many of its column's units the box spans.
uniform vec2 moon;
// The width of the step in the light at a crest, in radians of the wave.
uniform float softness;
uniform sampler2D image;
// The share of the box by which a full tilt shifts the image.
uniform vec2 imageShift;
// 0 where the page's own picture shows through calm water, and 1 for probes, which must see what a visitor does.
uniform float leastCover;
in vec2 uv;
out vec4 result;

vec4 lay(vec4 under, vec4 color, float share) {
  return under + share * (color - under * color.a);
}

// A bell that is much cheaper than a Gaussian.
float bell(float squared) {
  float root = 1. / (1. + squared * (.5 + .25 * squared));
  return root * root;
}

void main() {
  vec2 place = vec2(uv.x, 1. - uv.y);
  Surface water = surfaceAt(place);
  float across = (place.x - moon.x) * moon.y, perWidth = 1. / (.05 + .115 * place.y);
  float noise = fract(dot(gl_FragCoord.xy, vec2(.7548777, .5698403))) - .5;

  // Real crests are sharper than their troughs. So at each crest line the light steps from the dark flank to the one
  // that faces the moon, over a pixel or two, and a thin rim shines just past the step.
  float facing = dot(water.tilt, normalize(vec2(across, place.y + .33)));
  float ridge = max(water.crest, 0.), side = facing / (softness * ridge + .025);
  float edge = ridge * clamp(side, -1., 1.), rim = ridge * bell((side - .9) * (side - .9) * 1.8);
  float sway = swell(across, place.y - .025 * facing);

#if defined(IMAGE) || defined(CLEAR)
  // A crest is a lens that gathers light on the bed, and a trough spreads it.
  float focus = water.crest * (.3 + .45 * ridge) + .15 * edge;
#ifdef IMAGE
  vec4 color = lay(waterColor, texture(image, place + water.tilt * imageShift), 1.);
  color.rgb = min(color.rgb * (1. + focus), color.a);
  // Calm water is left clear, so the real picture shows there at its own resolution, and nothing ever switches.
  color *= max(smoothstep(.012, .05, length(vec3(water.tilt, water.crest))), leastCover);
#else
  // With no pixels to bend or brighten, there is only light and shade to lay over the picture.
  vec4 color = vec4(vec3(max(.3 * focus, 0.)), max(.3 * focus, -focus));
#endif
  color = lay(color, moonColor, .6 * rim);
#else
  // Where a tilted facet looks, as the place at which level water would see the same sky.
  vec2 mirrored = vec2(across, place.y) - water.tilt * vec2(.5, .6), squared = mirrored * mirrored;
  float column = bell(squared.x * perWidth * perWidth + squared.y * .9);
  float halo = 1. / (1. + 14. * squared.x + 1.6 * squared.y);
  float pool = bell(1.2 * (across * across + place.y * place.y));
  // Fresnel: the steeper the water, the more sky it shows.
  float steepness = dot(water.tilt, water.tilt);

  float brightness = .2 + .5 * pool + (.9 + .12 * sway) * halo + 1.1 * (column + facing + edge + steepness) + 1.6 * water.foam;
  vec4 color = vec4(waterColor.rgb + (max(brightness, 0.) - 1.) * waterShade, waterColor.a);

  // The column itself, and the sky on the rims and the flanks below them.
  float shine = column * (.85 + sway * max(.33 - steepness, 0.) + .45 * edge);
  shine *= shine;
  float sky = (.9 * rim + .5 * max(edge, 0.) * facing) * (.4 + .35 * pool + .6 * halo);
  color = lay(color, moonColor, min(shine * (.2 + .5 * shine) + sky, 1.));
#endif

  // Foam whitens the rims, and between them is left as fine bubbles that thin out.
  float bubble = fract(noise * noise * 937.);
  color = lay(color, foamColor, min(water.foam * (1.2 * rim + .1 * water.foam) + max(water.foam * .3 - bubble, 0.) * 2.6, 1.));
  // The one warm light: rims that lie in the moon's path, made to twinkle by the swell.
  float offPath = across * perWidth, spark = rim * (1. + .9 * sway) / (1. + .7 * offPath * offPath);
  color = lay(color, glintColor, clamp(2.6 * spark - .5, 0., 1.));

  // Less than one level of noise, so that no gradient bands and an exact colour stays exact.
  result = vec4(color.rgb + noise * (.96 / 255.) * color.a, color.a);
}
