//! Bronze, silver and gold.

use crate::ui::theme::{GOLD, GOLD_DEEP, GOLD_LIGHT, HAIRLINE, INK};
use crate::ui::{Canvas, Colour, Icon, Paint};
use glam::Vec2;
use std::f32::consts::TAU;

/// Each metal's lit and shaded colour.
pub const MEDAL_COLOURS: [(Colour, Colour); 3] = [
    (Colour::hex(0xf7b583), Colour::hex(0xb9622f)),
    (Colour::hex(0xffffff), Colour::hex(0x97abcb)),
    (GOLD_LIGHT, GOLD_DEEP),
];
/// A medal of less than this radius has no room for its star.
const STARRED_RADIUS: f32 = 8.0;

/// A challenge's star, or the socket that waits for it.
pub fn challenge_star(canvas: &mut Canvas, centre: Vec2, size: f32, earned: bool) {
    canvas.icon(Icon::Star, centre, size, if earned { GOLD } else { HAIRLINE });
}

/// Draws the medal of this rank, from 0 for bronze, or the empty socket that waits for it.
pub fn medal(canvas: &mut Canvas, centre: Vec2, radius: f32, rank: usize, earned: bool) {
    let hexagon = |radius: f32| -> [Vec2; 6] {
        std::array::from_fn(|n| centre + Vec2::from_angle((n as f32 + 0.5) * TAU / 6.0) * radius)
    };
    let (light, shade) = MEDAL_COLOURS[rank];
    let (top, bottom) = (centre - Vec2::Y * radius, centre + Vec2::Y * radius);
    if earned {
        canvas.polygon(&hexagon(radius), Paint::gradient(top, light, bottom, shade));
    } else {
        canvas.polygon(&hexagon(radius), INK.faded(0.55));
        canvas.outline(&hexagon(radius - 0.6), 1.2, shade.mix(light, 0.4).faded(0.55));
    }
    if radius >= STARRED_RADIUS {
        if earned {
            let face = Paint::gradient(top, shade.mix(INK, 0.25), bottom, shade.mix(light, 0.3));
            canvas.polygon(&hexagon(radius * 0.8), face);
        }
        canvas.icon(Icon::Star, centre, radius * 1.1, if earned { light } else { HAIRLINE });
    }
}
