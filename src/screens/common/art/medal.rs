//! Draws the bronze, silver and gold medals, and the stars of challenges.

use crate::ui::theme::{GOLD, GOLD_DEEP, GOLD_LIGHT, HAIRLINE, INK};
use crate::ui::{Canvas, Colour, Icon, Paint};
use glam::Vec2;
use std::f32::consts::TAU;

/// The two colours of one medal's metal.
pub struct MetalColours {
    pub light: Colour,
    pub shade: Colour,
}

/// The colours of the bronze, silver and gold medals, in that order.
pub const MEDAL_COLOURS: [MetalColours; 3] = [
    MetalColours { light: Colour::hex(0xf7b583), shade: Colour::hex(0xb9622f) },
    MetalColours { light: Colour::hex(0xffffff), shade: Colour::hex(0x97abcb) },
    MetalColours { light: GOLD_LIGHT, shade: GOLD_DEEP },
];
/// The smallest medal radius, in dp, at which the medal has an emblem.
const EMBLEM_RADIUS: f32 = 8.0;

/// Draws a challenge's star: gold if it has been earned, and faint otherwise.
pub fn challenge_star(canvas: &mut Canvas, centre: Vec2, size: f32, earned: bool) {
    canvas.icon(Icon::Star, centre, size, if earned { GOLD } else { HAIRLINE });
}

/// Draws a medal, or its empty slot if the medal has not been earned. `rank` is 0 for bronze, 1 for
/// silver and 2 for gold. The emblem is a star if the medal adds to the player's total of stars,
/// and a ring otherwise.
pub fn medal(
    canvas: &mut Canvas,
    centre: Vec2,
    radius: f32,
    rank: usize,
    earned: bool,
    pays_star: bool,
) {
    let hexagon = |radius: f32| -> [Vec2; 6] {
        std::array::from_fn(|n| centre + Vec2::from_angle((n as f32 + 0.5) * TAU / 6.0) * radius)
    };
    let MetalColours { light, shade } = MEDAL_COLOURS[rank];
    let top = centre - Vec2::Y * radius;
    let bottom = centre + Vec2::Y * radius;
    if earned {
        canvas.polygon(&hexagon(radius), Paint::gradient(top, light, bottom, shade));
    } else {
        canvas.polygon(&hexagon(radius), INK.faded(0.55));
        canvas.outline(&hexagon(radius - 0.6), 1.2, shade.mix(light, 0.4).faded(0.55));
    }
    if radius >= EMBLEM_RADIUS {
        if earned {
            let face = Paint::gradient(top, shade.mix(INK, 0.25), bottom, shade.mix(light, 0.3));
            canvas.polygon(&hexagon(radius * 0.8), face);
        }
        let colour = if earned { light } else { HAIRLINE };
        if pays_star {
            canvas.icon(Icon::Star, centre, radius * 1.1, colour);
        } else {
            canvas.ring(centre, radius * 0.38, radius * 0.17, colour);
        }
    }
}
