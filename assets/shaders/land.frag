#version 100
precision highp float;

uniform vec3 foam;
varying vec3 tint;
// A place among stripes, and how much foam they add: surf along a shore, or dark layers in rock.
varying vec2 band;

void main() {
    gl_FragColor = vec4(tint + foam * (band.y * step(0.6, fract(band.x))), 1.0);
}
