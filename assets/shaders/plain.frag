#version 100
precision highp float;

varying vec4 tint;

void main() {
    gl_FragColor = tint;
}
