#version 100
precision highp float;

// The colour, and a place among stripes.
varying vec4 tint;
// What the stripes add: surf along a shore, or dark layers in rock.
varying vec3 stripe;

void main() {
    gl_FragColor = vec4(tint.rgb + stripe * step(0.6, fract(tint.a)), 1.0);
}
