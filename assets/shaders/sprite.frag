#version 100
precision highp float;

varying vec4 tint;
// XY is the position on the quad, Z is the radius of peak opacity, and W is how sharply the opacity
// falls from the peak.
varying vec4 spot;
// How white the sprite's edge is, from 0 to 1.
varying float edge;

void main() {
    float radius = length(spot.xy);
    float fade = clamp((1.0 - spot.z - abs(radius - spot.z)) * spot.w, 0.0, 1.0);
    gl_FragColor = mix(tint, tint.aaaa, edge * clamp(radius * 7.0 - 3.8, 0.0, 1.0)) * (fade * fade);
}
