#version 100
// Shared by every vertex shader. Light and haze are worked out for each vertex, so that the
// fragment shaders stay cheap enough for a weak phone. They use full precision, which every
// OpenGL ES 3.0 device has, since a software renderer is a seventh slower at half precision.

uniform mat4 view_projection;
uniform vec3 eye;
uniform float time;
uniform float view_distance;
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
    return share * share * (2.2 - 1.2 * share);
}
