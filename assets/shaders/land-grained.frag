#version 100
precision highp float;

uniform sampler2D grains;

varying vec4 tint;
varying vec3 stripe;
varying vec2 grain_at;
varying vec4 grain_channel;
varying vec3 grain;

void main() {
    // The bias keeps it sharp on ground that is seen almost edge on.
    float pattern = dot(texture2D(grains, grain_at, -1.0), grain_channel) - 0.5;
    gl_FragColor = vec4(tint.rgb + stripe * step(0.6, fract(tint.a)) + grain * pattern, 1.0);
}
