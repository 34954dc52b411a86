// The foam and the lamp at a hull's bow, drawn over a small patch of the lit water.
uniform vec4 foamColor, glintColor;
// The bow's place and the patch's radius, in canvas pixels, then its brightness.
uniform vec4 bow;
uniform vec2 heading, pixels;
out vec4 result;

void main() {
  vec2 pixel = vec2(gl_FragCoord.x, pixels.y - gl_FragCoord.y), offset = (pixel - bow.xy) / bow.z;
  Surface water = surfaceAt(pixel / pixels);
  float squared = dot(offset, offset), rim = max(1. - squared, 0.);

  // The bloom is round ahead of the bow and trails astern.
  float ahead = dot(offset, heading), abeam = dot(offset, vec2(-heading.y, heading.x));
  vec2 fromBloom = vec2(ahead * (ahead > 0. ? 8. : 3.), abeam * 7.);
  float bloom = exp(-dot(fromBloom, fromBloom)) * (.3 + .5 * max(water.crest, 0.));

  // A white-hot core, a tight halo, and warm light on the crests nearby.
  float core = exp(-squared * 900.), halo = .0035 / (squared + .0025), lit = max(water.crest, 0.);
  vec4 lamp = mix(glintColor, foamColor, .7 * core) * min(rim * rim * (halo + .5 * lit * lit * rim) * bow.w, 1.);
  result = lamp + foamColor * min(bloom * bow.w, 1.) * (1. - lamp.a);
}
