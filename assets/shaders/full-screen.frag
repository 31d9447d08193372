#version 100
precision highp float;

uniform sampler2D picture;
varying vec2 texel;

void main() {
    gl_FragColor = vec4(texture2D(picture, texel).rgb, 1.0);
}
