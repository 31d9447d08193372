// A corner of the quad, from -1 to 1.
attribute vec3 position;

// The middle, and the metres by which to pull the quad towards the camera.
attribute vec4 centre;
attribute vec3 along;
attribute vec3 across;
attribute vec4 paint;
attribute vec4 shape;
attribute float edging;

varying vec4 tint;
varying vec4 spot;
varying float edge;

void main() {
    vec3 point = centre.xyz + along * position.x + across * position.y;
    // Sliding along the line of sight changes only the depth: a shadow wins over the ground it lies on.
    float range = length(point - eye);
    point = mix(point, eye, min(centre.w / range, 0.5));

    tint = paint * (1.0 - shape.w * (0.5 + 0.5 * position.x));
    spot = vec4(position.x * shape.x, position.y, shape.yz);
    edge = edging;
    gl_Position = view_projection * vec4(point, 1.0);
}
