// The work that is done once a cell: slope, foam and the focus of light. It fills bytes, which every device can draw to.
uniform sampler2D previous, easing, swell;
// How far a shallow wave has travelled since the last step, and how much foam has melted since it was last gathered.
uniform float leadPx, melted;
// The most foam that this pass may add. It is 0 in one that only shows the water again.
uniform float mostNewFoam;
// The radius of the waves' source, which sets the scale of their curves.
uniform float radiusPx;
// Smaller waves are left out, so that water which they alone have reached need not be drawn.
uniform float levelSlope;
// Where the fastest hull is, and the way back along its track to before the last gathering, in px.
uniform vec4 track;

// The size of a wave that gets half of the full light and shade. Full easing doubles it this many times, which takes
// the light from faint waves first and leaves it longest on the freshest.
const float HALF_LIT_SLOPE = .1, EASING_OCTAVES = 8.;

float height(float right, float down) {
  float stirred = dot(cell(right, down), vec2(1., leadPx));
#ifdef SWELL
  // Shallow water does not hold the swell itself.
  stirred += texture(swell, uv + vec2(right, down) * cellShare).r;
#endif
  return stirred;
}

// Only a moment of the water is drawn, so foam from steep water alone would dot a fast hull's track. This joins the dots.
float wash() {
  vec2 offset = gl_FragCoord.xy * cellPx - track.xy;
  float squaredRun = dot(track.zw, track.zw) + 1e-3;
  offset = (offset - track.zw * clamp(dot(offset, track.zw) / squaredRun, 0., 1.)) / radiusPx;
  return min(sqrt(squaredRun) / radiusPx, .75) - .45 * length(offset);
}

void main() {
  float middle = height(0., 0.);
  vec2 ahead = vec2(height(1., 0.), height(0., 1.)), behind = vec2(height(-1., 0.), height(0., -1.));
  vec2 slope = (ahead - behind) / (2. * cellPx);
  float crest = dot(2. * middle - ahead - behind, radiusPx / (cellPx * cellPx));

  float halfLitSlope = HALF_LIT_SLOPE * exp2(EASING_OCTAVES * texture(easing, onScreen(uv)).r);

  // Slope and curvature are a quarter of a wave apart, so together they give its size. Easing both by that spends the
  // bytes on faint waves, and keeps strong ones round enough to interpolate. Level water is exactly 127.
  vec3 shape = vec3(slope, crest);
  float size = length(shape), shown = clamp(size / levelSlope - 1., 0., 1.);
  size *= shown;
  // Waves whiten from about .3 steeper than half lit, but less than a hull's wash, which needs only a ripple.
  float whipped = max(min(1.7 * (size - halfLitSlope) - .53, .6), wash() * min(12. * size, 1.));
  // It is laid unevenly, so it melts into lace.
  vec2 spot = gl_FragCoord.xy * cellPx / radiusPx;
  vec3 bends = waves(spot.x * vec3(.23, -.31, .11) + spot.y * vec3(.19, .13, -.37));
  whipped *= 1. + dot(waves(spot.x * vec3(.61, -.27, -.37) + spot.y * vec3(.07, .59, -.47) + 7. * bends), vec3(2));
  float foam = max(texelFetch(previous, ivec2(gl_FragCoord), 0).b - melted, min(whipped, mostNewFoam));
  shape *= shown / (size + halfLitSlope);
  // At the box's edge, a wave crosses its own reflection. Sharp crests would show that as steps, so they round off.
  vec2 inland = smoothstep(0., 24. * radiusPx, min(uv, 1. - uv) * cellPx / cellShare);
  shape *= mix(vec3(.6, .6, .1), vec3(1), inland.x * inland.y);
  shape = (shape + 1.) * (127. / 255.);
  result = vec4(shape.xy, foam, shape.z);
}
