#version 100
precision highp float;

varying vec4 tint;
// The place on the quad, the radius at which it is brightest, and how sharply it fades from there.
varying vec4 spot;
// How white it is towards its rim.
varying float edge;

void main() {
    float radius = length(spot.xy);
    float fade = clamp((1.0 - spot.z - abs(radius - spot.z)) * spot.w, 0.0, 1.0);
    gl_FragColor = mix(tint, tint.aaaa, edge * clamp(radius * 7.0 - 3.8, 0.0, 1.0)) * (fade * fade);
}
