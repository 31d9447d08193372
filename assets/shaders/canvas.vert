#version 100

// In pixels from the top left.
attribute vec2 position;
// These two are a `Stencil`.
attribute vec4 place_and_box;
attribute vec2 crest_and_reach;
attribute vec4 colour;

// From pixels to the screen's units, and from texels to the atlas's.
uniform vec4 scales;

// Shapes read the first two, and letters the third.
varying vec4 plate;
varying vec2 band;
varying vec3 field;
varying vec4 tint;

void main() {
    plate = place_and_box;
    band = crest_and_reach;
    field = vec3(place_and_box.xy * scales.zw, crest_and_reach.y);
    tint = colour / 255.0;
    gl_Position = vec4(position * scales.xy + vec2(-1.0, 1.0), 0.0, 1.0);
}
