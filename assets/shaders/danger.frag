#version 100
precision highp float;

// Draws the danger mark: a diagonal cross, and four arrowheads that move in towards its ends.

// RGB is the mark's colour, premultiplied by the opacity in alpha.
varying vec4 tint;
// XY is the position on the quad, and W is the quad's half-width in pixels.
varying vec4 spot;
// How soon the strike will come, from 0 (not soon) to 1 (now).
varying float edge;

// The fraction of this pixel that is inside a shape whose signed distance is `gap`.
float inside(float gap) {
    return clamp(0.5 - gap * spot.w, 0.0, 1.0);
}

void main() {
    vec2 folded = abs(spot.xy);
    float along = (folded.x + folded.y) * 0.7071;
    float across = abs(folded.x - folded.y) * 0.7071;
    float past_tip = along - mix(0.86, 0.62, edge);
    float arms = max(along - 0.54, across - 0.105);
    float arrowheads = max(past_tip - 0.23, (across - past_tip * 0.8) * 0.78);

    // The X's outline and its centre line each stay about one pixel wide, however small the mark
    // is.
    float pixel = 1.0 / spot.w;
    float outline = clamp(1.4 * pixel, 0.055, 0.08);
    float core = min(arms + 0.105 - max(0.036, 0.6 * pixel), arrowheads + 0.058);
    float body = min(arms, arrowheads);

    vec3 colour = mix(vec3(0.07, 0.0, 0.03) * tint.a, tint.rgb, inside(body));
    colour = mix(colour, vec3(1.0, 0.95, 0.93) * tint.a, inside(core));
    // A white rim outside the dark outline separates the mark from a red or dark boss.
    colour = mix(vec3(tint.a), colour, inside(body - outline));
    gl_FragColor = vec4(colour, tint.a) * inside(body - 1.6 * outline);
}
