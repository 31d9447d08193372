// A corner of the quad, from -1 to 1.
attribute vec3 position;

// XYZ is the sprite's centre, and W is the distance in metres by which the quad is moved towards
// the camera.
attribute vec4 centre;
attribute vec3 along;
attribute vec3 across;
attribute vec4 paint;
attribute vec4 shape;
attribute float white_edge;

varying vec4 tint;
varying vec4 spot;
varying float edge;

void main() {
    vec3 point = centre.xyz + along * position.x + across * position.y;
    // Moving a vertex along the line of sight changes only its depth, so that a shadow passes the
    // depth test against the ground below it.
    float range = length(point - eye);
    point = mix(point, eye, min(centre.w / range, 0.5));

    tint = paint * (1.0 - shape.w * (0.5 + 0.5 * position.x));
    spot = vec4(position.x * shape.x, position.y, shape.yz);
    edge = white_edge;
    gl_Position = view_projection * vec4(point, 1.0);
}
