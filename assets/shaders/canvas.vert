#version 100

// The vertex's position, in pixels from the top left of the screen.
attribute vec2 position;
// The next two attributes describe the shape that the fragment shader cuts out of the triangle.
// They hold the fields of the Rust type `Stencil`.
attribute vec4 place_and_box;
attribute vec2 crest_and_reach;
attribute vec4 colour;

// XY converts pixels to clip space, and ZW converts texels to the atlas's texture coordinates.
uniform vec4 scales;

// `plate` and `band` describe a shape's outline for `shape.frag`. `field` gives `letter.frag` a
// position in the glyph atlas and the edge's sharpness.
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
