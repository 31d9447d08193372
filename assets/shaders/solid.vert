attribute vec3 position;
// RGB is the surface colour, and alpha is how much the surface glows.
attribute vec4 colour;
// X is the ambient light, Y is the direct sunlight, Z is how much the surface faces down, and W is
// the opacity.
attribute vec4 extra;

varying vec4 tint;

void main() {
    vec4 paint = colour / 255.0;
    vec4 light = extra / 255.0;
    float range = length(position - eye);
    // The ambient light is half desaturated, or every shaded wall would be the same blue.
    vec3 ambient = mix(shade, vec3(dot(shade, vec3(0.36))), 0.5);
    // The `mist` term is light that the ground reflects onto surfaces that face down.
    vec3 lit = paint.rgb * (ambient * (light.x + 0.16) + sunlight * light.y + mist * light.z * 0.16 + 0.5 * point_light(position));
    lit = mix(lit, paint.rgb, paint.a);
    float hidden = haze(range);
    hidden = mix(hidden, hidden * hidden, 0.4 + 0.6 * paint.a);
    tint = vec4(mix(lit, air((position - eye) / range), hidden), light.w < 1.0 ? 1.0 : mix(1.0, paint.a, marks_glow)) * light.w;
    gl_Position = view_projection * vec4(position, 1.0);
}
