#version 100
precision highp float;

uniform sampler2D picture;
// One texel of the small picture, in shares of it.
uniform vec3 stride;

varying vec2 texel;

// Its alpha says what may glow. Of that, only what is bright does.
vec3 glowing(vec2 step_by) {
    vec4 colour = texture2D(picture, texel + stride.xy * step_by);
    return colour.rgb * colour.a * smoothstep(0.65, 1.0, max(colour.r, max(colour.g, colour.b)));
}

void main() {
    vec3 sum = glowing(vec2(0.25)) + glowing(vec2(-0.25)) + glowing(vec2(0.25, -0.25)) + glowing(vec2(-0.25, 0.25));
    gl_FragColor = vec4(sum / 4.0, 1.0);
}
