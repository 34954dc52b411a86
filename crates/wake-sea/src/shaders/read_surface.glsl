// Reads what the surface pass wrote, at a place given as a share of the box from its top left.
uniform sampler2D surface;
uniform vec2 cells;

struct Surface {
  // The slope, eased so that its length stays under one.
  vec2 tilt;
  float foam;
  // From -1 in a trough to 1 on a crest.
  float crest;
};

vec4 texelAt(vec2 place) {
#ifdef MAGNIFIED
  // A cubic B-spline from four bilinear taps. Once a cell spans several pixels, one tap would show its facets.
  vec2 position = place * cells - .5, t = fract(position), s = 1. - t;
  vec2 first = s * s * s / 6., last = t * t * t / 6.;
  vec2 second = 2. / 3. - t * t * (1. - .5 * t), near = first + second;
  vec2 low = (position - t - .5 + second / near) / cells, high = (position - t + 1.5 + last / (1. - near)) / cells;
  return mix(
    mix(texture(surface, high), texture(surface, vec2(low.x, high.y)), near.x),
    mix(texture(surface, vec2(high.x, low.y)), texture(surface, low), near.x),
    near.y);
#else
  return texture(surface, place);
#endif
}

Surface surfaceAt(vec2 place) {
  vec4 texel = texelAt(onPlane(place));
  vec3 shape = (texel.rga * (255. / 127.) - 1.) * relief(place);
  return Surface(shape.xy, texel.b * relief(place), shape.z);
}
