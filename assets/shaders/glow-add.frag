#version 100
precision highp float;

uniform sampler2D picture;
uniform sampler2D glow;

varying vec2 texel;

void main() {
    vec3 colour = texture2D(picture, texel).rgb;
    gl_FragColor = vec4(colour + (1.0 - 0.6 * colour) * texture2D(glow, texel).rgb * 0.7, 1.0);
}
