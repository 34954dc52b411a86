// Position, radius and opacity.
uniform vec4 motes[96];
out vec3 spot;

void main() {
  vec4 mote = motes[gl_VertexID / 3];
  spot = vec3(corner(2., vec2(1, 1.74)), mote.w);
  place(mote.xy + spot.xy * mote.z);
}
