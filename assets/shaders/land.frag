#version 100
precision mediump float;

varying lowp vec3 tint;
varying mediump vec4 surf;
varying mediump vec2 strata;

void main() {
    float layer = 1.0 - strata.y * step(0.6, fract(strata.x));
    gl_FragColor = vec4(tint * layer + surf.rgb * clamp(surf.a, 0.0, 1.0), 1.0);
}
