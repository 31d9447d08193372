#version 100
// Put before every shader that has no header of its own. Below high quality, light and haze are worked
// out for each vertex, so that the fragment shaders stay cheap enough for a weak phone. They use full precision, which every
// OpenGL ES 3.0 device has, since a software renderer is a seventh slower at half precision.

precision highp float;

uniform mat4 view_projection;
uniform vec3 eye;
uniform float time;
uniform float view_distance;
// From 0 in clear air to 1 in the thickest, where even what is near is dimmed.
uniform float murk;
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
// 1 if the picture's alpha is to say what glows, and 0 if the picture goes straight to the screen.
uniform float marks_glow;
uniform vec3 blast_at;
uniform vec3 blast_light;
uniform vec3 ship_at;
uniform vec3 ship_light;

// The light that an explosion and the ship throw on a point.
vec3 thrown_light(vec3 point) {
    vec2 reach = max(1.0 - vec2(distance(point, blast_at) / 150.0, distance(point, ship_at) / 62.0), 0.0);
    return blast_light * reach.x * reach.x + ship_light * reach.y * reach.y;
}

// The colour of the air along a unit direction. Far things fade to it, so no seam shows.
vec3 air(vec3 direction) {
    float up = direction.z;
    vec3 colour = mix(horizon, mist, smoothstep(0.0, 0.2, -up));
    float low = 1.0 - clamp(up * 4.2, 0.0, 1.0);
    colour = mix(mid_sky, colour, low * low);
    colour = mix(colour, zenith, smoothstep(0.1, 0.56, up));
    float glow = max(dot(direction, sun_direction), 0.0);
    glow *= glow;
    glow *= glow;
    glow *= glow;
    return colour + sun_glow * glow * (0.35 + 0.65 * glow * glow);
}

// How much of something at this distance the air hides.
float haze(float range) {
    float share = clamp(range / view_distance, 0.0, 1.0);
    return mix(share * share * (2.2 - 1.2 * share), share * (1.8 - 0.8 * share), murk);
}
