// A direction.
attribute vec3 position;
// Already multiplied by its alpha, so that an alpha of 0 adds light.
attribute vec4 colour;
// How much of the air's colour it takes, how much it flickers, and its phase.
attribute vec4 extra;

varying vec4 tint;

void main() {
    vec4 paint = colour / 255.0;
    vec3 manner = extra.xyz / 255.0;
    float flicker = 0.5 + 0.5 * sin(time * 0.9 + manner.z * 6.2832);
    paint.rgb = mix(paint.rgb, air(normalize(position)) * paint.a, manner.x);
    tint = paint * (1.0 - manner.y * flicker);

    vec4 projected = view_projection * vec4(position, 0.0);
    // At the far plane, so that it is drawn only where nothing else is.
    gl_Position = vec4(projected.xy, projected.w * 0.999999, projected.w);
}
