#version 100
precision mediump float;

varying lowp vec4 tint;

void main() {
    gl_FragColor = tint;
}
