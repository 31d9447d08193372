uniform vec3 foam;
uniform sampler2D detail_texture;
// The shadow map. Red is the fraction of a texel that a shadow caster covers, and green is that
// fraction times the caster's depth.
uniform sampler2D shadows;
uniform mat4 shadow_projection;

varying vec4 tint;
varying vec4 detail_at;
varying vec4 detail;
varying vec4 place;
varying vec3 sunlit;

float pattern_in(vec4 texel) {
    vec2 pair = mix(texel.ag, texel.rb, detail_at.z);
    return mix(pair.x, pair.y, detail_at.w) - 0.5;
}

float shadow() {
    vec4 seen = shadow_projection * vec4(place.xyz, 1.0);
    vec3 at = seen.xyz / seen.w;
    vec2 cover = texture2D(shadows, at.xy * 0.5 + 0.5).rg;
    float is_behind = step(cover.g, (at.z * 0.5 + 0.51) * cover.r);
    return cover.r * is_behind * (1.0 - smoothstep(0.75, 1.0, max(abs(at.x), abs(at.y))));
}

// The surface slope of one sine wave on the water.
vec2 wave(vec2 crests, float rate) {
    return normalize(crests) * cos(dot(place.xy, crests) + time * rate);
}

void main() {
    float pattern = pattern_in(texture2D(detail_texture, detail_at.xy, -1.0));
    // A second, finer sample of the detail texture. On liquids it scrolls across the first sample.
    vec2 finer = detail_at.yx * 2.7 + step(0.001, place.w) * time * vec2(-0.05, 0.03);
    float fine_pattern = pattern_in(texture2D(detail_texture, finer));
    float shaded = shadow();
    vec3 colour = tint.rgb + foam * (detail.a * step(0.6, fract(tint.a))) + detail.rgb * (pattern + 0.3 * fine_pattern) - sunlit * shaded;
    float glow = 0.0;
    if (place.w > 0.0 && detail_at.z > 0.5) {
        float pulse = 0.5 + 0.5 * sin(time * 1.6 + wave(vec2(0.05, 0.03), 0.4).x * 3.0 + place.y * 0.06);
        colour += vec3(0.16, 0.2, 0.08) * place.w * pulse * max(-pattern * 2.0, 0.0);
        glow = 0.6 * place.w;
    } else if (place.w > 0.0) {
        float range = distance(place.xyz, eye);
        vec2 slope = wave(vec2(0.21, 0.09), 1.5) + wave(vec2(-0.13, 0.33), 1.9) + 0.7 * wave(vec2(0.61, -0.43), 2.7) + 0.5 * wave(vec2(0.4, 1.1), 3.4);
        vec3 normal = normalize(vec3(slope * 0.035 / (1.0 + range / 260.0), 1.0));
        vec3 mirrored = reflect((place.xyz - eye) / range, normal);
        mirrored.z = abs(mirrored.z);
        float grazing = pow(1.0 - mirrored.z, 6.0);
        float glint = pow(max(dot(mirrored, sun_direction), 0.0), 320.0) * (1.0 - shaded) * min(sunlit.b * 14.0, 1.0);
        colour = mix(colour, air(mirrored), 0.36 * grazing * place.w) + sunlight * glint * 1.4 * place.w;
        glow = glint;
    }
    gl_FragColor = vec4(colour, mix(1.0, glow, marks_glow));
}
