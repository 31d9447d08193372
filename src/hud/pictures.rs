//! Draws a small picture of each named part of the HUD, for the guide.

use super::{BACKING, HudPart, arrowhead, diamond, edged, gauge, markers, radar, status, tags};
use crate::ui::theme::{CYAN, GOLD, INK, RED, SLANT, WHITE};
use crate::ui::{Canvas, Icon, Rect, TextStyle};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// The width and height that a picture fits in, in dp.
pub const PICTURE_SIZE: Vec2 = vec2(54.0, 44.0);
const BUTTON_RADIUS: f32 = 18.0;

pub fn paint_picture(canvas: &mut Canvas, part: HudPart, centre: Vec2) {
    let frame = |width: f32, height: f32| Rect::centred(centre, vec2(width, height));
    match part {
        HudPart::Hull => status::hull_pips(canvas, frame(48.0, 8.0), 2, 3, CYAN),
        HudPart::Multiplier => status::multiplier_chip(canvas, frame(40.0, 28.0), 3, 0.6),
        HudPart::SpeedBonus => status::speed_chip(canvas, frame(52.0, 17.0), 75),
        HudPart::Radar => {
            radar::face(canvas, centre, 20.0);
            for offset in [vec2(8.0, -10.0), vec2(-11.0, 6.0), vec2(12.0, -3.0)] {
                canvas.facet(diamond(centre + offset, 2.8), RED);
            }
            arrowhead(canvas, centre - Vec2::Y * 5.0, Vec2::NEG_Y, 9.0, CYAN);
        }
        HudPart::Gauge => {
            let track = frame(0.0, 32.0);
            gauge::track(canvas, track.min, track.max, track.at(0.0, 0.9));
            canvas.dial(track.at(0.0, 0.15), 6.0, BACKING, 2.6, GOLD);
            arrowhead(canvas, track.at(0.0, 0.65) - Vec2::X * 6.0, Vec2::X, 13.0, CYAN);
        }
        HudPart::Objective => {
            canvas.slanted(frame(50.0, 26.0), SLANT, 0.0, BACKING);
            canvas.icon(Icon::Ring, centre - Vec2::X * 10.0, 16.0, GOLD);
            let style = TextStyle::heading(17.0, WHITE).fixed_at(17.0);
            canvas.text("7", centre + Vec2::X * 3.0, style);
        }
        HudPart::GoalArrow => arrowhead(canvas, centre + Vec2::X * 14.0, Vec2::X, 28.0, GOLD),
        HudPart::Gate => {
            canvas.ring(centre, 17.0, 2.5, GOLD);
            canvas.ring(centre, 6.0, 2.2, GOLD);
            for gem in 0..8_u8 {
                let at = centre + Vec2::from_angle(f32::from(gem) * TAU / 8.0) * 17.0;
                canvas.polygon(&diamond(at, 3.6), WHITE);
            }
        }
        HudPart::Mirror => {
            let glass = Rect::centred(centre + Vec2::Y * 3.0, vec2(46.0, 24.0));
            canvas.rect(glass, BACKING);
            canvas.outline(&glass.corners(), 1.4, WHITE.faded(0.8));
            canvas.rect(Rect::new(glass.min.x, glass.min.y - 6.0, 32.0, 4.0), CYAN);
            for across in [0.3, 0.55, 0.72] {
                canvas.facet(diamond(glass.at(across, 0.8 - across / 1.5), 3.0), RED);
            }
        }
        HudPart::Threat => markers::threat_arrow(canvas, centre, Vec2::X, 16.0, RED),
        HudPart::EnemyTag => tags::triangle(canvas, centre + Vec2::Y * 2.0, 1.5, 1.0),
        HudPart::Danger => danger_mark(canvas, centre),
        HudPart::Dash => {
            canvas.disc(centre, BUTTON_RADIUS, BACKING);
            for (charge, colour) in (0_u8..).zip([CYAN, CYAN, WHITE.faded(0.3)]) {
                let from = f32::from(charge) * TAU / 3.0 - FRAC_PI_2;
                canvas.arc(centre, BUTTON_RADIUS, (from + 0.16, from + 1.93), 3.5, colour);
            }
            canvas.icon(Icon::Dash, centre, 18.0, WHITE);
        }
        HudPart::Turn => button(canvas, centre, Icon::UTurn),
        HudPart::Recentre => button(canvas, centre, Icon::Recentre),
        _ => {}
    }
}

fn button(canvas: &mut Canvas, centre: Vec2, icon: Icon) {
    canvas.dial(centre, BUTTON_RADIUS, BACKING, 1.2, WHITE.faded(0.6));
    canvas.icon(icon, centre, BUTTON_RADIUS, WHITE);
}

/// Draws a diagonal cross, with four arrowheads that point at its centre.
fn danger_mark(canvas: &mut Canvas, centre: Vec2) {
    let diagonals = [vec2(1.0, 1.0), vec2(1.0, -1.0)];
    for (width, colour) in [(7.0, INK), (4.0, RED)] {
        for diagonal in diagonals {
            canvas.line(centre - diagonal * 14.0, centre + diagonal * 14.0, width, colour);
        }
    }
    for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let corners = [vec2(11.0, 0.0), vec2(19.0, 5.0), vec2(19.0, -5.0)];
        edged(canvas, &corners.map(|corner| centre + direction.rotate(corner)), RED);
    }
}
