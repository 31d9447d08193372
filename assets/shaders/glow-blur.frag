#version 100
precision highp float;

uniform sampler2D picture;
// The offset of one texel in the direction of the blur, in texture coordinates.
uniform vec3 texel_step;

varying vec2 texel;

vec3 pair(float texels) {
    return texture2D(picture, texel + texel_step.xy * texels).rgb + texture2D(picture, texel - texel_step.xy * texels).rgb;
}

void main() {
    gl_FragColor = vec4(pair(0.7) * 0.24 + pair(2.5) * 0.17 + pair(4.5) * 0.09, 1.0);
}
