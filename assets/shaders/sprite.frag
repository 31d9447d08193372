#version 100
precision highp float;

varying vec4 tint;
// The place on the quad, the radius at which it is brightest, and how sharply it fades from there.
varying vec4 spot;

void main() {
    float fade = clamp((1.0 - spot.z - abs(length(spot.xy) - spot.z)) * spot.w, 0.0, 1.0);
    gl_FragColor = tint * (fade * fade);
}
