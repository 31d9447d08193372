#version 100
precision highp float;

uniform vec3 foam;
uniform sampler2D detail_texture;

varying vec4 tint;
varying vec4 detail_at;
varying vec4 detail;

void main() {
    // The mipmap bias keeps the texture sharp on ground that is seen at a grazing angle.
    vec4 texel = texture2D(detail_texture, detail_at.xy, -1.0);
    vec2 pair = mix(texel.ag, texel.rb, detail_at.z);
    float pattern = mix(pair.x, pair.y, detail_at.w) - 0.5;
    gl_FragColor = vec4(tint.rgb + foam * (detail.a * step(0.6, fract(tint.a))) + detail.rgb * pattern, 1.0);
}
