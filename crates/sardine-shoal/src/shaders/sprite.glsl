// A sprite is one triangle, drawn without attributes. At these sizes a second triangle costs more than spare pixels.
uniform vec2 box;

// The apex points along -x.
vec2 corner(float apex, vec2 base) {
  int vertex = gl_VertexID % 3;
  return vertex == 0 ? vec2(-apex, 0) : vec2(base.x, vertex == 1 ? base.y : -base.y);
}

void place(vec2 px) {
  gl_Position = vec4((2. * px / box - 1.) * vec2(1, -1), 0, 1);
}
