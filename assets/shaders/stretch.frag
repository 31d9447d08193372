#version 100
precision mediump float;

uniform sampler2D picture;
varying highp vec2 texel;

void main() {
    gl_FragColor = texture2D(picture, texel);
}
