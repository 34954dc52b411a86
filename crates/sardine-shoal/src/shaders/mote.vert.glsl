// Position, radius and opacity.
uniform vec4 motes[96];
out vec3 spot;

void main() {
  vec4 mote = motes[gl_VertexID / 6];
  spot = vec3(corner(), mote.w);
  place(mote.xy + spot.xy * mote.z);
}
