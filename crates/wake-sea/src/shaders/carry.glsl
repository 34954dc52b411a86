// Copies a field onto other cells. It blends by hand, because not every device can filter 32-bit floats.
void main() {
  vec2 share = fract(uv / cellShare - .5), back = -share, on = 1. - share;
  vec2 above = mix(cell(back.x, back.y), cell(on.x, back.y), share.x);
  vec2 below = mix(cell(back.x, on.y), cell(on.x, on.y), share.x);
  result = vec4(mix(above, below, share.y), 0., 0.);
}
