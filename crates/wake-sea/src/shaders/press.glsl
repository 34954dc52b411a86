// Adds one press to the velocities. Rings around the dip take up the water that it displaces, and give a front
// several crests, which shallow water would not grow by itself.
uniform vec2 cellPx;
// Its centre, radius and depth, in px.
uniform vec4 press;
// How far a wave travels between the start of this pass and the moment of the press.
uniform float earlyPx;
out vec4 result;

void main() {
  vec2 offset = (gl_FragCoord.xy * cellPx - press.xy) / press.z;
  float spread = .11 * dot(offset, offset);
  // The fourth Laguerre polynomial.
  float rings = 1. - spread * (4. - spread * (3. - spread * (2. / 3. - spread / 24.)));
  result = vec4(earlyPx, -1., 0., 0.) * press.w / press.z * rings * exp(-spread);
}
