#version 100
precision highp float;

// What the stripes add: surf along a shore, or dark layers in rock.
uniform vec3 foam;

// The colour, and a place among stripes.
varying vec4 tint;
varying vec4 grain;

void main() {
    gl_FragColor = vec4(tint.rgb + foam * (grain.a * step(0.6, fract(tint.a))), 1.0);
}
