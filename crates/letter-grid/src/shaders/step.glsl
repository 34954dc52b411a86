// One step of every letter. This is sim/law.rs for the GPU, and a browser test holds the two together.
// A letter is two texels: offset, angle and swing; then velocity, spin and decoding time.

uniform sampler2D motions, cells;
uniform vec3 lattice;   // The first home, and the spacing.
uniform vec4 springs[6], bodies[24], waves[4];
uniform vec4 pointers;  // Their number, their reach, the strength, and the seconds in a step.
uniform vec4 waveShape; // Their number, width, lobes and balance.
uniform vec2 mode;      // Whether these are dots, and whether letters decode.
out vec4 next;

vec2 softDirection(vec2 away) {
  return away / sqrt(dot(away, away) + CORE_PX * CORE_PX);
}

float perpDot(vec2 a, vec2 b) {
  return a.x * b.y - a.y * b.x;
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord), cell = texel >> ivec2(1, 0);
  vec4 place = texelFetch(motions, texel & ivec2(-2, -1), 0), rate = texelFetch(motions, texel | ivec2(1, 0), 0);
  vec2 home = lattice.xy + vec2(cell) * lattice.z, push = vec2(0), aside = push;
  float mass = texelFetch(cells, cell, 0).y, reach = pointers.y, seconds = pointers.w;
  float decoding = max(rate.w - seconds, 0.);

  for (int i = 0; i < int(waveShape.x); i++) {
    vec2 away = home - waves[i].xy;
    float phase = (waves[i].z - length(away)) / waveShape.y * 3.1415927;
    if (phase > 0. && phase < 3.1415927)
      push += softDirection(away) * waves[i].w * (sin(waveShape.z * phase) - waveShape.w * sin(2. * phase));
  }

  if (mode.x > 0.) {
    for (int i = 0; i < int(pointers.x); i++) {
      vec2 away = home - bodies[2 * i].xy - bodies[2 * i].zw * bodies[2 * i + 1].z;
      aside += softDirection(away) * max(1. - length(away) / reach, 0.);
    }
    vec2 target = (aside / max(length(aside), 1.) * DOT_PUSH_PX + push) * pointers.z;
    vec2 gap = (target - place.xy) * (1. - DOT_EASING);
    gap *= step(REST_PX, length(gap));
    place = vec4(target - gap, 0, length(target - gap) * DOT_EMPHASIS);
    rate = vec4(gap * DOT_EASING / seconds, 0, 0);
  } else {
    float torque = push.x * WAVE_TORQUE * (mass - .9) * 3.;
    for (int i = 0; i < int(pointers.x); i++) {
      vec4 body = bodies[2 * i + 1];
      vec2 heading = bodies[2 * i].zw, away = home + place.xy - bodies[2 * i].xy;
      float along = dot(away, heading), across = perpDot(away, heading);
      float halfChord = sqrt(max(reach * reach - across * across, 0.));
      float start = max(along - halfChord, 0.), halfStretch = (min(along + halfChord, body.z) - start) / 2.;
      if (halfStretch <= 0.) continue;
      vec2 middle = away - heading * (start + halfStretch);
      float bow = BOW_PUSH * body.w + BOW_GAIN * length(body.xy);
      for (float side = -.5; side < 1.; side++) {
        away = middle + heading * side * halfStretch;
        float closeness = 1. - dot(away, away) / (reach * reach);
        float weight = closeness * closeness * halfStretch / min(body.z, FLICK_PX);
        push += (softDirection(away) * bow + body.xy * WAKE_GAIN) * weight;
        torque += perpDot(body.xy, softDirection(away)) * TORQUE_GAIN * weight;
      }
      if (length(middle) < reach * DECODE_REACH * body.w * mode.y) decoding = DECODE_SECONDS;
    }
    vec4 kicked = rate + vec4(push, torque, 0) * (pointers.z * seconds / mass);
    rate = springs[2] * place + springs[3] * kicked;
    place = springs[0] * place + springs[1] * kicked;
    vec2 strain = push * (pointers.z * STRAIN_PX);
    place.w = sqrt(dot(springs[4], place * place) + dot(springs[5], rate * rate) + dot(strain, strain));
    if (place.w < REST_PX) place = rate = vec4(0);
    rate.w = decoding;
  }
  next = (texel.x & 1) == 0 ? place : rate;
}
