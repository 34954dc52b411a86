uniform sampler2D palette;
uniform vec4 glow;
in vec2 body;
flat in vec4 look;
flat in vec4 stroke;
out vec4 color;

void main() {
  // From 0 at the snout to 1 at the tips of the tail.
  float along = body.x + .5, pixels = stroke.z;
  // The spine carries a wave that grows toward the tail.
  float across = body.y - along * along * (stroke.x * (3.4 * along - 2.2) + stroke.y * 3. * (1. - along));
  float offset = abs(across);

  // The trunk is a teardrop that ends at .86, and the forked tail spreads from .73.
  float trunk = clamp(along / .86, 0., 1.);
  float girth = .25 * sqrt(trunk) * (1. - trunk) * (1. - .1 * trunk) + .012 * trunk;
  float inTrunk = min(girth - offset, min(along, .88 - along));
  float inTail = min(min((along - .73) * .44 - offset, (.9 + offset * .9 - along) * .7), 1. - along);
  float cover = max(clamp(inTrunk * pixels + .5, 0., 1.), .85 * clamp(inTail * pixels + .5, 0., 1.));

  // From -1 on the back to 1 on the belly. A flashing fish has rolled, and shows less of its back.
  float side = clamp(across / (girth + .5 / pixels), -1., 1.);
  float back = smoothstep(-.1, .6, .2 - side * look.z - .45 * look.x) + .5 * (1. - abs(look.z)) * side * side;
  // Back and belly merge toward the tail, and only a fish of 18 pixels or more has an eye.
  float flank = mix(1. - back, .5, smoothstep(.55, .85, along));
  float eye = clamp((.02 - length(vec2(along - .09, across))) * pixels + .3, 0., 1.) * smoothstep(18., 36., pixels);
  float tone = mix(look.x * look.x * .55, look.x + .17, flank) * (1. - eye);
  // The palette has seven columns, from shadow to full flash.
  vec4 skin = texture(palette, vec2(tone * 6. + .5, look.y) / vec2(7, 1));

  // The halo is an ellipse that fits inside the sprite's triangle.
  vec2 spread = body / vec2(.66, .4);
  float aura = max(1. - dot(spread, spread), 0.);
  color = (skin * cover + glow * (aura * aura * aura * .13 * look.w) * (1. - skin.a * cover)) * stroke.w;
}
