// The direction from the camera to the vertex.
attribute vec3 position;
// The colour has premultiplied alpha, so an alpha of 0 gives additive blending.
attribute vec4 colour;
// X blends the colour towards the air's colour, Y is the amount of flicker, and Z is the flicker's
// phase. W is above 0 for the body that stays round anywhere on the screen.
attribute vec4 extra;

// The opacity of the sun, clouds and stars, which fade out and in again when the time of day or the
// weather changes.
uniform float sky_opacity;
// The projection of the body that stays round.
uniform mat4 round_projection;

varying vec4 tint;

void main() {
    // The land hides the sky below the land's far edge. Sky vertices below that edge are moved up
    // to it, so that no hidden pixels are drawn.
    vec3 direction = vec3(position.xy, max(position.z, -length(position.xy) * eye.z / view_distance));
    vec4 paint = colour / 255.0;
    vec3 style = extra.xyz / 255.0;
    float flicker = 0.5 + 0.5 * sin(time * 0.9 + style.z * 6.2832);
    paint.rgb = mix(paint.rgb, air(normalize(direction)) * paint.a, style.x);
    // `sky_opacity` fades the sun, clouds and stars, but must not fade the dome behind them. The
    // dome's vertices are recognised by having both X and Z of `extra` at 1.
    tint = paint * (1.0 - style.y * flicker) * (style.x < 1.0 ? sky_opacity : max(sky_opacity, style.z));

    vec4 projected = extra.w > 0.0 ? round_projection * vec4(direction, 0.0) : view_projection * vec4(direction, 0.0);
    // The sky is drawn without a depth test, so its depth value does not matter.
    gl_Position = vec4(projected.xy, 0.0, projected.w);
}
