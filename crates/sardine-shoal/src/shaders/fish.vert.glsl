uniform sampler2D sprites;
uniform float slotsPerLayer, pixelsPerPx;
// Of the fish in each of the 32 layers, in px.
uniform vec4 lengths[8];
// The light above which a fish has a halo, and the halo's strength.
uniform vec2 halo;
// The levels by which a fish can fade, and how much longer it is at the last, in px.
uniform vec2 fading;
// From 0 to 1.
uniform float beatClock;

// In fish lengths from the centre: toward the tail, and across.
out vec2 body;
// The light caught, the layer's row of the palette, which side is up, and the halo's strength.
flat out vec4 look;
// The sine and cosine of the beat times its swing, canvas pixels per fish length, and the opacity.
flat out vec4 stroke;

void main() {
  int slot = gl_VertexID / 3, index = gl_InstanceID * int(slotsPerLayer) + slot;
  vec4 sprite = texelFetch(sprites, ivec2(index & 2047, index >> 11), 0);
  // As draw/sprites.rs packs them.
  float magnitude = length(sprite.zw), levels = floor(.5 * magnitude - .25), faded = levels / fading.x;
  float light = magnitude - 1. - 2. * levels, layer = float(gl_InstanceID);
  // An empty slot has no heading, so its triangle has no area.
  vec2 heading = sprite.zw / max(magnitude, .5);
  // Irrational strides deal each fish a size and a beat of its own, with no pattern.
  float character = fract(float(slot) * .618034 + layer * .754878);
  float size = lengths[gl_InstanceID / 4][gl_InstanceID % 4] * (.9 + .2 * character);

  float glowing = smoothstep(halo.x - .15, 1., light) * halo.y;
  // A tail beats 40 to 61 whole times before the clock wraps.
  float beat = 6.2832 * fract(beatClock * floor(40. + 22. * character) + 17. * character);
  look = vec4(light, (layer + .5) / 32., clamp(3. * heading.x, -1., 1.), glowing);
  stroke = vec4(vec2(sin(beat), cos(beat)) * (.05 + .04 * light), size * pixelsPerPx, 1. - faded);

  // The triangle holds the halo if there is one, and otherwise the body and half a pixel.
  float margin = .5 / stroke.z;
  body = glowing > 0. ? corner(1.15, vec2(.58, .62)) : corner(.9 + 4. * margin, vec2(.5, .23) + margin * vec2(1, 2));
  place(sprite.xy + vec2(-heading.y, heading.x) * body.y * size - heading * body.x * (size + faded * fading.y));
}
