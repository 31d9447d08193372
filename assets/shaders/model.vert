attribute vec3 position;
// RGB is the surface colour. Alpha is how much the triangle glows in the instance's lamp colour.
attribute vec4 colour;
// XYZ is the triangle's normal, and W is its gloss.
attribute vec4 extra;

attribute vec4 row_x;
attribute vec4 row_y;
attribute vec4 row_z;
// RGB is the colour of the instance's lamps. Alpha blends the whole model towards white.
attribute vec4 lamp;
// X is the fraction of sunlight, Y is the light from the camera, Z is the strength of the haze, and
// W is the outline's width (0 for a normal instance).
attribute vec4 lighting;

varying vec4 tint;

void main() {
    vec4 local = vec4(position, 1.0);
    vec3 point = vec3(dot(row_x, local), dot(row_y, local), dot(row_z, local));
    vec3 facing = extra.xyz / 127.5 - 1.0;
    vec3 normal = normalize(vec3(dot(row_x.xyz, facing), dot(row_y.xyz, facing), dot(row_z.xyz, facing)));
    if (lighting.w > 0.0) {
        // An outline is a copy of the model that is expanded perpendicular to the line of sight,
        // and moved `lighting.x` metres away from the camera.
        vec3 middle = vec3(row_x.w, row_y.w, row_z.w);
        vec3 inward = normalize(middle - eye);
        vec3 outward = normalize(point - middle + inward * 0.01) + normal;
        point += (outward - inward * dot(outward, inward)) * lighting.w;
        point += normalize(point - eye) * lighting.x;
    }
    float range = length(point - eye);
    vec3 sight = (point - eye) / range;

    vec3 light = shade * (0.86 + 0.2 * normal.z) + sunlight * lighting.x * max(dot(normal, light_direction), 0.0);
    // A white key light from above the camera keeps important objects visible against the sun and
    // at night.
    float key = 0.56 + 0.56 * max(dot(normal, normalize(vec3(0.0, 0.0, 0.8) - sight)), 0.0);
    light = mix(light, vec3(key) + (light - 0.6) * 0.45, lighting.y);
    float shine = pow(max(dot(reflect(sight, normal), light_direction), 0.0), 10.0) * extra.w / 255.0;
    vec3 lit = colour.rgb / 255.0 * (light + point_light(point) * (1.0 - lighting.y)) + sunlight * shine;
    lit = mix(lit, lamp.rgb, colour.a / 255.0);
    lit = mix(lit, vec3(1.0), lamp.a);

    tint = vec4(mix(lit, air(sight), haze(range) * lighting.z), mix(1.0, colour.a / 255.0, marks_glow));
    gl_Position = view_projection * vec4(point, 1.0);
}
