// Between shares of the box and of the water's plane, as in `Perspective`.
#ifdef HORIZON
// The horizon, how much smaller things are there than at the bottom, and the share of the water that flattens into it.
uniform vec3 perspective;

// 0 at the horizon, and 1 at the bottom.
float nearness(vec2 place) {
  return max((place.y - perspective.x) / (1. - perspective.x), 0.);
}

vec2 onPlane(vec2 place) {
  float near = nearness(place);
  return vec2((place.x - .5) * perspective.y, near) / mix(perspective.y, 1., near) + vec2(.5, 0.);
}

vec2 onScreen(vec2 plane) {
  float widening = 1. / (1. - plane.y * (1. - perspective.y));
  return vec2(.5 + (plane.x - .5) * widening, mix(perspective.x, 1., plane.y * perspective.y * widening));
}

#define relief(place) smoothstep(0., perspective.z, nearness(place))
#else
#define nearness(place) place.y
#define onPlane(place) place
#define onScreen(plane) plane
#define relief(place) 1.
#endif
