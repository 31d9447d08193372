#version 100
precision highp float;

uniform vec3 foam;
uniform sampler2D grains;

varying vec4 tint;
varying vec4 grain_at;
varying vec4 grain;

void main() {
    // The bias keeps it sharp on ground that is seen almost edge on.
    vec4 texel = texture2D(grains, grain_at.xy, -1.0);
    vec2 pair = mix(texel.ag, texel.rb, grain_at.z);
    float pattern = mix(pair.x, pair.y, grain_at.w) - 0.5;
    gl_FragColor = vec4(tint.rgb + foam * (grain.a * step(0.6, fract(tint.a))) + grain.rgb * pattern, 1.0);
}
