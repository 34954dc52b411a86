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
  vec2 fromBloom = vec2(ahead * (ahead > 0. ? 9. : 3.), abeam * 10.);
  float bloom = exp(-dot(fromBloom, fromBloom)) * (.45 + .35 * water.crest);

  float lit = smoothstep(.15, .6, dot(water.tilt, offset) * inversesqrt(squared + 1e-3));
  float lamp = rim * rim * (.012 / (squared + .02) * .5 + .3 * lit * rim) + 1.3 * exp(-squared * 500.);
  vec4 light = glintColor * min(lamp * bow.w, 1.);
  result = light + foamColor * min(bloom * bow.w, 1.) * (1. - light.a);
}
