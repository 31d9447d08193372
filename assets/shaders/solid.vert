attribute vec3 position;
// Its alpha is how much it glows.
attribute vec4 colour;
// Its shares of the shade and of the sunlight, how far it faces down, and its opacity.
attribute vec4 extra;

varying vec4 tint;

void main() {
    vec4 paint = colour / 255.0;
    vec4 light = extra / 255.0;
    float range = length(position - eye);
    // The ground throws some light back at what hangs over it.
    vec3 lit = paint.rgb * (shade * (light.x + 0.14) + sunlight * light.y + mist * light.z * 0.16);
    lit = mix(lit, paint.rgb, paint.a);
    float hidden = haze(range);
    hidden = mix(hidden, hidden * hidden, 0.4 + 0.6 * paint.a);
    tint = vec4(mix(lit, air((position - eye) / range), hidden), 1.0) * light.w;
    gl_Position = view_projection * vec4(position, 1.0);
}
