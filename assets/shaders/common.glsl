#version 100
// This file is prepended to every shader that has no version line of its own.
//
// Below high quality, light and haze are computed per vertex, so that the fragment shaders are
// cheap enough for a weak phone. All shaders use full precision: every OpenGL ES 3.0 device
// supports it, and a software renderer is about 14% slower at half precision.

precision highp float;

uniform mat4 view_projection;
uniform vec3 eye;
uniform float time;
uniform float view_distance;
// The thickness of the haze, from 0 (clear air) to 1 (even nearby objects are dimmed).
uniform float haze_thickness;
// 1 in a world with no air. Only the farthest land then fades, into a plain of the colour `mist`.
uniform float vacuum;
uniform float is_molten;
uniform vec3 sun_direction;
uniform vec3 light_direction;
uniform vec3 sunlight;
uniform vec3 shade;
uniform vec3 zenith;
uniform vec3 mid_sky;
uniform vec3 horizon;
uniform vec3 mist;
uniform vec3 sun_glow;
// 1 if the output's alpha marks the pixels that glow, and 0 if the scene has no glow pass.
uniform float marks_glow;
uniform vec3 blast_at;
uniform vec3 blast_light;
uniform vec3 ship_at;
uniform vec3 ship_light;

// The light at a point from the two point lights: an explosion and the ship's engines.
vec3 point_light(vec3 point) {
    vec2 reach = max(1.0 - vec2(distance(point, blast_at) / 150.0, distance(point, ship_at) / 62.0), 0.0);
    return blast_light * reach.x * reach.x + ship_light * reach.y * reach.y;
}

// The sky's colour in a unit direction. Distant objects fade to this colour, so they blend into the
// sky with no visible edge.
vec3 air(vec3 direction) {
    float up = direction.z;
    vec3 colour = mix(horizon, mist, smoothstep(0.0, 0.2, -up));
    float low = 1.0 - clamp(up * 4.2, 0.0, 1.0);
    colour = mix(mid_sky, colour, low * low);
    colour = mix(colour, zenith, smoothstep(0.1, 0.56, up));
    colour = mix(colour, mist, vacuum * (1.0 - smoothstep(-0.02, 0.0, up)));
    float glow = max(dot(direction, sun_direction), 0.0);
    glow *= glow;
    glow *= glow;
    glow *= glow;
    return colour + sun_glow * glow * (0.35 + 0.65 * glow * glow);
}

// The fraction of an object's colour that the haze replaces at a distance of `range` metres.
float haze(float range) {
    float fraction = clamp(range / view_distance, 0.0, 1.0);
    float hidden = mix(fraction * fraction * (2.2 - 1.2 * fraction), fraction * (1.8 - 0.8 * fraction), haze_thickness);
    return mix(hidden, hidden * hidden * hidden, vacuum);
}
