#version 100
precision highp float;

uniform sampler2D atlas;
varying vec3 field;
varying vec4 tint;

void main() {
    float depth = texture2D(atlas, field.xy).r - 0.5;
    gl_FragColor = tint * clamp(depth * field.z + 0.5, 0.0, 1.0);
}
