#version 100
precision highp float;

varying vec4 plate;
varying vec2 band;
varying vec4 tint;

void main() {
    float from_box = length(max(abs(plate.xy) - plate.zw, 0.0));
    gl_FragColor = tint * clamp(band.y - abs(from_box - band.x), 0.0, 1.0);
}
