// A water's field: r is the height in px, and g its velocity, in px per px that a wave travels.
// The texture is clamped, so a cell at an edge sees its own mirror image, and waves reflect there.
uniform sampler2D field;
// One cell, as a share of the box and in px.
uniform vec2 cellShare, cellPx;
in vec2 uv;
out vec4 result;

vec2 cell(float right, float down) {
  return texture(field, uv + vec2(right, down) * cellShare).rg;
}
