// Adds one press to the velocities. The ring around the dip takes up the water that it displaces.
uniform vec2 cellPx;
// Its centre, radius and depth, in px.
uniform vec4 press;
out vec4 result;

void main() {
  vec2 offset = (gl_FragCoord.xy * cellPx - press.xy) / press.z;
  float spread = .3 * dot(offset, offset);
  result = vec4(0., -press.w / press.z * (1. - 2. * spread + .5 * spread * spread) * exp(-spread), 0., 0.);
}
