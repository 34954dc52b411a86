// One leapfrog pass of the wave equation.
uniform float travelPx, retained;
// The travel over the square of a cell's width, and of its height.
uniform vec2 stiffness;
uniform sampler2D openness;

// Half floats round a slow decay away, and would leave a residue for ever. This much is always taken.
const vec2 FRICTION = vec2(2e-5, 1e-5);

void main() {
  vec2 state = cell(0., 0.);
  vec2 bend = vec2(cell(1., 0.).r + cell(-1., 0.).r, cell(0., 1.).r + cell(0., -1.).r) - 2. * state.r;
  state.g += dot(bend, stiffness);
  state.r += travelPx * state.g;
  state *= retained;
#ifdef OBSTACLES
  state *= texture(openness, uv).r;
#endif
  result = vec4(state - clamp(state, -FRICTION, FRICTION), 0., 0.);
}
