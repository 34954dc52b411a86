uniform sampler2D atlas;
in vec2 uv;
flat in vec4 color;
flat in vec2 form;
out vec4 pixel;

void main() {
  vec4 texel = texture(atlas, uv);
  float bold = clamp(texel.b * BOLD_GAIN - BOLD_CUT, 0., 1.);
  pixel = color.a * mix(vec4(color.rgb, 1) * mix(texel.r, bold, form.x), texel, form.y);
}
