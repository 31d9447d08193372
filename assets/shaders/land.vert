attribute vec3 position;
attribute vec4 colour;
// For water and lava: 255, the facet's phase, the depth and the sunlight that reaches it.
// For land: 0, and how strongly its layers of rock show.
attribute vec4 extra;

uniform vec3 foam;

varying vec4 tint;
varying vec3 stripe;

// The thickness of a layer of rock, in metres.
const float STRATUM = 9.0;

void main() {
    vec3 point = position;
    float range = length(point.xy - eye.xy);
    // Hills rise out of the haze as they come into range, rather than pop up whole.
    point.z *= 1.0 - smoothstep(0.8, 1.0, range / view_distance);
    vec3 sight = normalize(point - eye);
    vec4 liquid = extra / 255.0;

    float phase = liquid.y * 6.2832;
    vec2 swell = vec2(sin(time * 1.1 + phase), sin(time * 0.8 + phase * 2.0));
    vec3 mirrored = normalize(vec3(sight.xy + swell * 0.05, abs(sight.z) + swell.x * 0.07));
    float grazing = 1.0 - abs(mirrored.z);
    grazing *= grazing;
    float glint = pow(max(dot(mirrored, sun_direction), 0.0), 90.0) * liquid.w;
    vec3 base = colour.rgb / 255.0;
    vec3 water = mix(base * (1.0 + 0.035 * swell.y), mid_sky, 0.38 * grazing * grazing) + sunlight * glint * 0.75;
    vec3 lava = base * (0.92 + vec3(0.1, 0.26, 0.1) * swell.x);
    vec3 lit = mix(base, mix(water, lava, is_molten), liquid.x);

    float hidden = haze(range);
    // What glows shines through the haze.
    hidden = mix(hidden, hidden * hidden, is_molten * colour.a / 255.0);

    float tide = 0.05 + 0.022 * sin(time * 1.3 + point.x * 0.045 + point.y * 0.03);
    vec2 surf = vec2(0.6 + (tide - 0.008 - liquid.z) * 0.3, 1.0 - hidden);
    vec2 strata = vec2(position.z / STRATUM, -liquid.y * smoothstep(-700.0, -250.0, -range));
    vec2 band = mix(strata, surf, liquid.x);
    tint = vec4(mix(lit, air(sight), hidden), band.x);
    stripe = foam * band.y;
    gl_Position = view_projection * vec4(point, 1.0);
}
