// The colours of the halo and of the eye.
uniform vec4 glow, unlit;
in vec2 body;
flat in vec4 look, flankColor, backColor;
flat in vec3 shading;
out vec4 color;

// How far inside the outline a point is, in lengths: a spindle, and a forked tail. draw/brush.rs has the same.
float insideFish(float along, float offset) {
  float trunk = clamp(along, 0., .86), girth = .238 * sqrt(trunk) * (.86 - trunk) + .014 * trunk;
  return min(min(max(girth, (along - .78) * .42) - offset, .9 + offset - along), min(along, 1. - along));
}

// Likewise: a short body, and pointed wings that sweep back as they close.
float insideBird(float along, float offset, float flap) {
  float reach = offset / mix(.45, .62, flap), tip = reach * reach;
  return max((along - .12) * (.92 - along) * .5 - offset, .13 * (1. - tip) - abs(along - .42 - tip * (.2 - .1 * flap)));
}

void main() {
  float along = body.x, sharpness = look.x;
#ifdef BIRD
  float inside = insideBird(along, abs(body.y), look.z);
  vec4 skin = flankColor;
#else
  // The spine swings about two points.
  float across = body.y - look.z * (along - .15) * (along - .62), inside = insideFish(along, abs(across));
  // The back is the upper side, and the tail is dark too. A fish that is flashing or tiny shows less of its back.
  float flank = clamp(min(across * shading.x + shading.y, 3. - 2.7 * along), 0., 1.);
  float eye = clamp((.017 - length(vec2(along - .09, across))) * sharpness + .4, 0., 1.) * shading.z;
  vec4 skin = mix(mix(backColor, flankColor, flank), unlit, eye);
#endif
  skin *= clamp(inside * sharpness + .5, 0., 1.);

  // The halo is an ellipse that fits inside the sprite's triangle.
  vec2 spread = (body - vec2(.5, 0)) / vec2(.6, .36);
  float aura = max(1. - dot(spread, spread), 0.);
  color = (skin + glow * (aura * aura * .13 * look.w) * (1. - skin.a)) * look.y;
}
