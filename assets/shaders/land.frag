#version 100
precision highp float;

// The colour of the stripes, which are added as surf along a shore or subtracted as layers in rock.
uniform vec3 foam;

// RGB is the lit colour, and alpha is the coordinate across the stripes.
varying vec4 tint;
varying vec4 detail;

void main() {
    gl_FragColor = vec4(tint.rgb + foam * (detail.a * step(0.6, fract(tint.a))), 1.0);
}
