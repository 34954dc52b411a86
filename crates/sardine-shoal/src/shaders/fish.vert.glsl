// Two texels for each, as draw/sprites.rs lays them out.
uniform sampler2D sprites;
// A fish's colour by the light that it catches.
uniform sampler2D palette;
// The light above which a fish has a halo, and the halo's strength.
uniform vec2 halo;
// Canvas pixels per px, and the length in px above which a fish is out of focus.
uniform vec2 focus;
uniform float backLight;

// From 0 at the snout to 1 at the tips of the tail, and across in lengths.
out vec2 body;
// The length in widths of a soft edge, the opacity, the swing of the tail or wings, and the halo's strength.
flat out vec4 look;
// How the flank's share rises across it, that share at the spine, and how much the eye shows.
flat out vec3 shading;
// They are looked up here, because a fish has three vertices and hundreds of pixels.
flat out vec4 flankColor, backColor;

void main() {
  int index = gl_VertexID / 3 * 2;
  ivec2 texel = ivec2(index & 2047, index >> 11);
  vec4 spot = texelFetch(sprites, texel, 0), sprite = texelFetch(sprites, texel + ivec2(1, 0), 0);
  float size = sprite.x, blurPixels = 1. + .1 * max(size - focus.y, 0.) * focus.x;
  float light = sprite.y, bright = light * light, sharpness = size * focus.x / blurPixels;
  look = vec4(sharpness, sprite.zw, max(light - halo.x, 0.) / (1. - halo.x) * halo.y);
  float upright = clamp(3. * spot.z / size, -1., 1.);
  shading = vec3(22. * upright, .45 + .4 * bright + 4. / sharpness, smoothstep(20., 36., sharpness));
  flankColor = texture(palette, vec2(light, .5));
  backColor = texture(palette, vec2(bright * backLight, .5));

  // The triangle holds the wings or the halo if there are any, and otherwise the body and its soft edge.
  float margin = .5 / sharpness;
#ifdef BIRD
  vec2 point = corner(.9 + 2. * margin, vec2(.5, 1.1) + margin);
#else
  vec2 point = look.w > 0. ? corner(1.15, vec2(.6, .62))
    : corner(.9 + 4. * margin, vec2(.5, .2 + .4 * abs(look.z)) + margin * vec2(1, 2));
#endif
  body = point + vec2(.5, 0);
  place(spot.xy + normalize(vec2(-spot.w, spot.z)) * point.y * size - spot.zw * point.x);
}
