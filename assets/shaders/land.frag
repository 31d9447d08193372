#version 100
precision highp float;

// The colour of the stripes that this shader draws. On water the colour is added, to draw surf
// along a shore. On rock it is subtracted, to draw dark layers.
uniform vec3 foam;

// RGB is the lit colour. Alpha is the position in the repeating stripes of surf or rock layers,
// where one unit is one stripe and its gap.
varying vec4 tint;
varying vec4 detail;

void main() {
    gl_FragColor = vec4(tint.rgb + foam * (detail.a * step(0.6, fract(tint.a))), 1.0);
}
