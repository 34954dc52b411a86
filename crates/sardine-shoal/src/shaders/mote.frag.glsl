uniform vec4 glow;
// The offset from the mote's centre in radii, and its opacity.
in vec3 spot;
out vec4 color;

void main() {
  float inside = max(1. - length(spot.xy), 0.);
  color = glow * inside * inside * spot.z;
}
