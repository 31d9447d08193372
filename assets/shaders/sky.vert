// A direction.
attribute vec3 position;
// Already multiplied by its alpha, so that an alpha of 0 adds light.
attribute vec4 colour;
// How much of the air's colour it takes, how much it flickers, and its phase.
attribute vec4 extra;

// The sky's features fade out and in again when the hour or the weather changes.
uniform float sky_opacity;

varying vec4 tint;

void main() {
    // The land hides all that lies below its own far edge, so the dome folds up to that.
    vec3 way = vec3(position.xy, max(position.z, -length(position.xy) * eye.z / view_distance));
    vec4 paint = colour / 255.0;
    vec3 manner = extra.xyz / 255.0;
    float flicker = 0.5 + 0.5 * sin(time * 0.9 + manner.z * 6.2832);
    paint.rgb = mix(paint.rgb, air(normalize(way)) * paint.a, manner.x);
    // The dome is all air, and never fades.
    tint = paint * (1.0 - manner.y * flicker) * (manner.x < 1.0 ? sky_opacity : max(sky_opacity, manner.z));

    vec4 projected = view_projection * vec4(way, 0.0);
    // The sky takes no depth test, so any depth will do.
    gl_Position = vec4(projected.xy, 0.0, projected.w);
}
