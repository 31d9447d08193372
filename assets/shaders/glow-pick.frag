#version 100
precision highp float;

uniform sampler2D picture;
// The size of one texel of the glow texture, in texture coordinates.
uniform vec3 texel_step;

varying vec2 texel;

// The glow of one sample. A pixel glows only if its alpha marks it as glowing and it is also
// bright.
vec3 glowing(vec2 step_by) {
    vec4 colour = texture2D(picture, texel + texel_step.xy * step_by);
    return colour.rgb * colour.a * smoothstep(0.65, 1.0, max(colour.r, max(colour.g, colour.b)));
}

void main() {
    vec3 sum = glowing(vec2(0.25)) + glowing(vec2(-0.25)) + glowing(vec2(0.25, -0.25)) + glowing(vec2(-0.25, 0.25));
    gl_FragColor = vec4(sum / 4.0, 1.0);
}
