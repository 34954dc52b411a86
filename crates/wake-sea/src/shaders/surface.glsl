// The work that is done once a cell: slope, foam and the focus of light. It fills bytes, which every device can draw to.
uniform sampler2D previous;
// How far a shallow wave has travelled since the last step, and how much foam has melted since the last drawing.
uniform float leadPx, melted;
// The radius of the waves' source, which sets the scale of their curves.
uniform float radiusPx;
// The size of a wave that gets half of the full light and shade.
uniform float halfLitSlope;
// Where the fastest hull is, and the way back along its track to before the last drawing, in px.
uniform vec4 track;

float height(float right, float down) {
  return dot(cell(right, down), vec2(1., leadPx));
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

  // Slope and curvature are a quarter of a wave apart, so together they give its size. Easing both by that spends the
  // bytes on faint waves, and keeps strong ones round enough to interpolate. Level water is exactly 127.
  vec3 shape = vec3(slope, crest);
  float size = length(shape), whipped = max(min(1.7 * (size - halfLitSlope) - .53, .6), wash() * min(12. * size, 1.));
  float foam = max(texture(previous, uv).b - melted, whipped);
  shape /= size + halfLitSlope;
  shape = (shape + 1.) * (127. / 255.);
  result = vec4(shape.xy, foam, shape.z);
}
