//! Draws the game's logo: the name in custom letters, and an emblem of a ship banking through a
//! ring.

use crate::ui::theme::{CYAN, CYAN_DEEP, GOLD_DEEP, GOLD_LIGHT, INK, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Layer, Paint};
use glam::{Vec2, vec2};

/// A letter of the logo, made of convex polygons on a grid that is ten units high.
struct Letter {
    /// The distance from this letter's origin to the next letter's origin, in grid units.
    advance: f32,
    pieces: &'static [&'static [(f32, f32)]],
}

const STEM: &[(f32, f32)] = &[(0.0, 0.0), (2.7, 0.0), (2.7, 10.0), (0.0, 10.0)];
const I: Letter = Letter { advance: 4.0, pieces: &[STEM] };
const T: Letter = Letter {
    advance: 10.3,
    pieces: &[
        &[(0.0, 0.0), (9.3, 0.0), (9.3, 2.4), (0.0, 2.4)],
        &[(3.3, 1.0), (6.0, 1.0), (6.0, 10.0), (3.3, 10.0)],
    ],
};
const L: Letter =
    Letter { advance: 5.9, pieces: &[STEM, &[(1.0, 7.6), (7.8, 7.6), (7.8, 10.0), (1.0, 10.0)]] };
const W: Letter = Letter {
    advance: 15.5,
    pieces: &[
        &[(0.0, 0.0), (2.8, 0.0), (5.1, 10.0), (2.5, 10.0)],
        &[(6.1, 0.0), (8.4, 0.0), (5.4, 10.0), (3.0, 10.0)],
        &[(6.1, 0.0), (8.4, 0.0), (11.5, 10.0), (9.1, 10.0)],
        &[(11.7, 0.0), (14.5, 0.0), (12.0, 10.0), (9.4, 10.0)],
    ],
};
const N: Letter = Letter {
    advance: 11.2,
    pieces: &[
        STEM,
        &[(0.0, 0.0), (2.9, 0.0), (10.0, 10.0), (7.1, 10.0)],
        &[(7.3, 0.0), (10.0, 0.0), (10.0, 10.0), (7.3, 10.0)],
    ],
};
const G: Letter = Letter {
    advance: 10.0,
    pieces: &[
        &[(0.0, 2.2), (2.2, 0.0), (10.0, 0.0), (10.0, 2.4), (0.0, 2.4)],
        &[(0.0, 2.2), (2.7, 1.0), (2.7, 9.0), (0.0, 7.8)],
        &[(0.0, 7.6), (10.0, 7.6), (10.0, 7.8), (7.8, 10.0), (2.2, 10.0), (0.0, 7.8)],
        &[(7.3, 5.0), (10.0, 5.0), (10.0, 7.8), (7.3, 9.0)],
        &[(4.2, 4.0), (10.0, 4.0), (10.0, 6.1), (5.6, 6.1)],
    ],
};
const NAME: [Letter; 8] = [T, I, L, T, W, I, N, G];
/// The index in `NAME` of the first letter of "wing".
const SECOND_WORD: usize = 4;
const EMBLEM_RADIUS: f32 = 7.6;
/// The distance from the emblem's centre to the first letter, in grid units.
const EMBLEM_TO_NAME: f32 = 12.0;
/// The bank angle of the ship in the emblem, in radians.
const BANK: f32 = 0.42;

/// Draws the emblem and the game's name. The letters are `height` high, and the whole logo is about
/// nine times as wide as that.
pub fn wordmark(canvas: &mut Canvas, centre: Vec2, height: f32) {
    let width =
        NAME.iter().map(|letter| letter.advance).sum::<f32>() + EMBLEM_TO_NAME + EMBLEM_RADIUS;
    canvas.layer(Layer { offset: centre, scale: height / 10.0, ..Layer::default() }, |canvas| {
        let badge = vec2(EMBLEM_RADIUS - width / 2.0, 0.0);
        emblem(canvas, badge, EMBLEM_RADIUS);
        let origin = badge + vec2(EMBLEM_TO_NAME, -5.0);
        letters(canvas, origin + vec2(0.35, 0.7), [(INK, INK); 2]);
        letters(
            canvas,
            origin,
            [(WHITE, Colour::hex(0xd3e6ff)), (CYAN.mix(WHITE, 0.4), CYAN_DEEP)],
        );
    });
}

pub fn emblem(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.layer(Layer { offset: centre, scale: radius, ..Layer::default() }, |canvas| {
        canvas.disc(vec2(0.045, 0.09), 1.0, INK);
        canvas.ring(
            Vec2::ZERO,
            0.89,
            0.22,
            Paint::gradient(-Vec2::Y, GOLD_LIGHT, Vec2::Y, GOLD_DEEP),
        );
        let point = |x: f32, y: f32| Vec2::from_angle(BANK).rotate(vec2(x, y));
        for side in [-1.0, 1.0] {
            canvas.polygon(&[point(0.0, -0.78), point(1.36 * side, 0.8), point(0.0, 0.42)], INK);
        }
        for (side, wing, hull) in [(-1.0, CYAN, WHITE), (1.0, CYAN_DEEP, CYAN.mix(WHITE, 0.5))] {
            let nose = point(0.0, -0.62);
            let tail = point(0.0, 0.3);
            canvas.polygon(&[nose, point(1.08 * side, 0.61), tail], wing);
            canvas.polygon(&[nose, point(0.3 * side, 0.39), tail], hull);
        }
    });
}

/// Draws the name's letters. `fills` has the top and bottom colours of a gradient for each of the
/// two words.
fn letters(canvas: &mut Canvas, mut pen: Vec2, fills: [(Colour, Colour); 2]) {
    let mut points = Vec::new();
    for (n, letter) in NAME.iter().enumerate() {
        let (top, bottom) = if n < SECOND_WORD { fills[0] } else { fills[1] };
        for piece in letter.pieces {
            points.clear();
            points.extend(piece.iter().map(|&(x, y)| pen + vec2(x + SLANT * (5.0 - y), y)));
            canvas.polygon(&points, Paint::gradient(pen, top, pen + vec2(0.0, 10.0), bottom));
        }
        pen.x += letter.advance;
    }
}
