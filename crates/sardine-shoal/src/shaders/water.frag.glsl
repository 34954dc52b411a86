uniform sampler2D water;
in vec2 uv;
out vec4 color;

void main() {
  color = texture(water, vec2(uv.x, 1. - uv.y));
  // Half a level of grain hides the steps of the gradient.
  color.rgb += (fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5) / 255. * color.a;
}
