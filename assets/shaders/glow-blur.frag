#version 100
precision highp float;

uniform sampler2D picture;
// One texel, along the way to blur.
uniform vec3 stride;

varying vec2 texel;

vec3 pair(float texels) {
    return texture2D(picture, texel + stride.xy * texels).rgb + texture2D(picture, texel - stride.xy * texels).rgb;
}

void main() {
    gl_FragColor = vec4(pair(0.7) * 0.24 + pair(2.5) * 0.17 + pair(4.5) * 0.09, 1.0);
}
