#version 100
precision mediump float;

varying lowp vec3 tint;
varying mediump vec4 surf;

void main() {
    gl_FragColor = vec4(tint + surf.rgb * clamp(surf.a, 0.0, 1.0), 1.0);
}
