// Sprites are drawn without attributes, as two triangles from six vertex numbers.
uniform vec2 box;

// Each coordinate is -1 or 1.
vec2 corner() {
  int vertex = gl_VertexID % 6;
  return vec2(50 >> vertex & 1, 44 >> vertex & 1) * 2. - 1.;
}

void place(vec2 px) {
  gl_Position = vec4((2. * px / box - 1.) * vec2(1, -1), 0, 1);
}
