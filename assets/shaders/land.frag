#version 100
precision mediump float;

uniform mediump vec3 foam;
varying lowp vec3 tint;
// A place among stripes, and how much foam they add: surf along a shore, or dark layers in rock.
varying mediump vec2 band;

void main() {
    gl_FragColor = vec4(tint + foam * (band.y * step(0.6, fract(band.x))), 1.0);
}
