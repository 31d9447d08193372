attribute vec3 position;
// RGB is the surface colour. On dry land, alpha is the strength of the light from nearby lava.
attribute vec4 colour;
// On water or lava: X is 255 for the landscape's own sea, and 240 for a pool of rising lava. Y is
// the triangle's animation phase, Z is the depth and W is the fraction of sunlight.
//
// On dry land: X is 0 for level ground, and 64 or 128 for a cliff that faces along X or Y. Y is the
// strength of the rock layers, Z is the ambient light and W is the direct sunlight.
attribute vec4 extra;

uniform vec3 liquid_light;
uniform float texture_range;
uniform float ripples;

varying vec4 tint;
// XY is the detail texture's coordinate. Z and W are 0 or 1, and select one of its four channels.
varying vec4 detail_at;
// RGB is the colour that the detail texture adds. Alpha is the strength of the stripes, which are
// surf on water and layers on rock.
varying vec4 detail;
// XYZ is the world position. W is 0 on dry land. On water or lava, W falls from 1 to 0 as the haze
// hides the surface. Only high quality reads `place`.
varying vec4 place;
// The part of `tint` that comes from sunlight. High quality subtracts this part in shadows.
varying vec3 sunlit;

// The thickness of a layer of rock, in metres.
const float STRATUM = 9.0;
// Brightness above SHOULDER is compressed into a range of size HEADROOM, so that the triangles of
// sunlit snow do not all clip to white.
const float SHOULDER = 0.68;
const float HEADROOM = 0.36;
const vec3 CRUST = vec3(0.1, 0.03, 0.04);

void main() {
    vec3 point = position;
    float range = length(point.xy - eye.xy);
    // Land near the view distance is flattened, so that hills rise gradually out of the haze
    // instead of appearing suddenly.
    point.z *= 1.0 - smoothstep(0.8, 1.0, range / view_distance);
    vec3 sight = normalize(point - eye);
    vec4 paint = colour / 255.0;
    vec4 given = extra / 255.0;
    float hidden = haze(range);
    float is_liquid = step(0.9, given.x);
    vec3 from_points = point_light(point);
    vec3 lit;

    if (is_liquid == 0.0) {
        sunlit = paint.rgb * sunlight * given.w;
        lit = paint.rgb * (shade * given.z + vec3(1.5, 0.3, 0.0) * paint.a + from_points) + sunlit;
        vec3 excess = max(lit - SHOULDER, 0.0);
        lit += excess / (1.0 + excess / HEADROOM) - excess;
        float is_cliff = step(0.1, given.x);
        detail_at.xy = mix(point.xy, vec2(given.x > 0.4 ? point.x : point.y, point.z * 1.5), is_cliff) / 46.0;
        detail_at.zw = vec2(is_cliff, 0.0);
        detail.rgb = lit * mix(ripples, 0.45, is_cliff);
        hidden = mix(hidden, hidden * hidden, paint.a);
    } else {
        vec2 eddy = sin(point.yx * 0.045 + time * vec2(0.7, 0.55));
        sunlit = vec3(0.0);
        if (is_molten > 0.5 || given.x < 0.97) {
            // Patches of crust drift on the lava, and fade out near the shore.
            float rafts = sin(point.x * 0.021 + eddy.x + time * 0.12) * sin(point.y * 0.017 - time * 0.1);
            float crust = (0.74 + 0.26 * rafts) * smoothstep(0.0, 0.22, given.z);
            lit = mix(paint.rgb, CRUST + from_points * 0.2, 0.5 * crust);
            detail.rgb = (CRUST - paint.rgb) * crust;
            detail_at.xy = (point.xy + eddy * 2.2 + time * vec2(4.5, 2.5)) / 74.0;
            detail_at.zw = vec2(1.0, 1.0);
            hidden *= hidden;
        } else {
            float phase = given.y * 6.2832;
            vec2 swell = vec2(sin(time * 1.1 + phase), sin(time * 0.8 + phase * 2.0));
            vec3 mirrored = normalize(vec3(sight.xy + swell * 0.05, abs(sight.z) + swell.x * 0.07));
            float grazing = 1.0 - abs(mirrored.z);
            grazing *= grazing;
            float glint = pow(max(dot(mirrored, sun_direction), 0.0), 90.0) * given.w * (1.0 - marks_glow);
            vec3 body = paint.rgb * (liquid_light + from_points * 0.6);
            lit = mix(body * (1.0 + 0.02 * swell.y), mid_sky, 0.38 * grazing * grazing) + sunlight * glint * 0.75;
            sunlit = body * 0.28 * given.w;
            detail.rgb = (liquid_light + from_points) * vec3(0.5, 0.42, 0.36);
            detail_at.xy = (point.xy + eddy * 1.8 + time * vec2(2.4, -1.5)) / 58.0;
            detail_at.zw = vec2(0.0, 1.0);
        }
    }

    float tide = 0.05 + 0.022 * sin(time * 1.3 + point.x * 0.045 + point.y * 0.03);
    vec2 surf = vec2(0.6 + (tide - 0.008 - given.z) * 0.3, 1.0 - hidden);
    vec2 strata = vec2(position.z / STRATUM, -given.y * smoothstep(-700.0, -250.0, -range));
    vec2 band = mix(strata, surf, is_liquid);

    tint = vec4(mix(lit, mix(air(sight), mist, vacuum), hidden), band.x);
    detail.a = band.y;
    detail.rgb *= (1.0 - hidden) * (1.0 - smoothstep(0.65, 1.0, range / texture_range));
    sunlit *= 1.0 - hidden;
    place = vec4(point, is_liquid * (1.0 - hidden));
    gl_Position = view_projection * vec4(point, 1.0);
}
