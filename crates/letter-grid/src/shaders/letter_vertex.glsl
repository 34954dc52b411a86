// Two triangles a letter, and one instance a row. This is draw/look.rs for the GPU.

uniform sampler2D motions, cells, shades, clearances, glyphs, atlas;
uniform vec3 lattice;   // The first home, and the spacing.
uniform vec4 canvas;    // Its pixels per CSS pixel, and its size.
uniform vec4 palette[2 * int(HUES)];
uniform vec4 look;      // The opacity at rest, the atlas's magnification, the seconds since the last step, and the most
                        // opacity that a swinging letter may have.
uniform vec4 emphasis;  // The opacity and the growth in full swing, the tint, and the boldness in full swing.
uniform vec3 decoding;  // The glyphs gone through, the length of the alphabet, and 0 if these are dots.
out vec2 uv;
flat out vec4 color;
flat out vec2 form;     // Its boldness, and whether it has colours of its own.

// For x and for y, a bit for each of a letter's six vertices: (0, 0), (1, 0), (0, 1), then (0, 1), (1, 0), (1, 1).
const ivec2 CORNER_BITS = ivec2(50, 44);

void main() {
  ivec2 at = ivec2(gl_VertexID / 6, gl_InstanceID);
  vec2 corner = vec2(CORNER_BITS >> gl_VertexID % 6 & 1);
  vec4 place = texelFetch(motions, ivec2(2 * at.x, at.y), 0), rate = texelFetch(motions, ivec2(2 * at.x + 1, at.y), 0);
  vec4 cell = texelFetch(cells, at, 0), shade = texelFetch(shades, at, 0), clearance = texelFetch(clearances, at, 0);
  place.xyz += rate.xyz * look.z;

  int number = int(decoding.z) * (rate.w > 0. ? int(decoding.x + cell.z * decoding.y) % int(decoding.y) : int(cell.x));
  // The table has 64 glyphs to a row, and two texels to a glyph.
  ivec2 entry = ivec2(number % 64 * 2, number / 64);
  vec4 box = texelFetch(glyphs, entry, 0), glyph = texelFetch(glyphs, entry + ivec2(1, 0), 0);

  float stir = min(place.w / FULL_SWING_PX, 1.), rest = mix(look.x, 1., shade.a);
  int hue = 2 * int(cell.z * HUES);
  color = mix(palette[hue], palette[hue + 1], stir);
  color.rgb = mix(color.rgb, shade.rgb, emphasis.z);
  color.a *= min(mix(rest, max(rest, emphasis.x), stir), mix(1., look.w, min(place.w / LIMITED_SWING_PX, 1.))) *
    smoothstep(0., FADE_MARGIN_PX, clearance.z + min(dot(place.xy, clearance.xy), 0.));
  form = vec2(mix(cell.w, emphasis.w, stir), glyph.z);

  // The outer half texel is empty, and sampling it would reach into the next glyph.
  vec2 texel = .5 + corner * (box.zw - 1.), arm = (texel - glyph.xy) * look.y * (1. + emphasis.y * stir);
  // A home lies on a whole pixel. Rounding at .51 keeps both engines off ties.
  vec2 pixel = floor((lattice.xy + vec2(at) * lattice.z) * canvas.xy + .51) + place.xy * canvas.xy +
    arm * cos(place.z) + vec2(-arm.y, arm.x) * sin(place.z);
  uv = (box.xy + texel) / vec2(textureSize(atlas, 0));
  gl_Position = vec4((pixel / canvas.zw * 2. - 1.) * vec2(1, -1), 0, 1);
}
