#version 100
precision highp float;

uniform sampler2D picture;
varying vec2 texel;

void main() {
    gl_FragColor = texture2D(picture, texel);
}
