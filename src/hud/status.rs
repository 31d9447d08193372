//! Draws the top row of the HUD: the score, the hull, the objective and the active boosts.

use super::{BACKING, HudFrame, objective, pill, radar};
use crate::sim::PickupKind;
use crate::sim::rewards::prizes::{MAGNET_TICKS, SHIELD_TICKS};
use crate::text::{grouped, tr};
use crate::ui::theme::{CYAN, GOLD, INK, RED, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Rect, TextStyle};
use glam::{Vec2, vec2};

/// The size of the small bar (pip) that shows one point of hull.
const PIP: Vec2 = vec2(17.0, 8.0);
/// The greatest width of the row of hull pips. The pips of a large hull are narrowed to fit.
const HULL_WIDTH: f32 = 160.0;

/// Draws the top row. Returns the x coordinate of the right edge of the boosts, which a headline
/// must not cover.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame) -> f32 {
    let corner = radar::beside(hud);
    let score_right = score(canvas, hud, corner + vec2(0.0, 13.0));
    let hull_right = hull(canvas, hud, corner + vec2(0.0, 33.0));
    objective::paint(canvas, hud, score_right, hull_right);
    boosts(canvas, hud, corner + vec2(0.0, 55.0))
}

/// Draws the score and the multiplier, and returns the x coordinate of their right edge.
fn score(canvas: &mut Canvas, hud: &HudFrame, at: Vec2) -> f32 {
    let player = hud.sim.player();
    let score = grouped(player.score.total());
    let style = TextStyle::heading(19.0, WHITE).tabular();
    let width = canvas.measure(&score, style) + 20.0;
    canvas.slanted(Rect::new(at.x, at.y - 13.0, width, 28.0), SLANT, 0.0, BACKING);
    canvas.text(&score, at + vec2(9.0, 1.0), style);
    let chip = Rect::new(
        at.x + width + 3.0,
        at.y - 9.0,
        if player.multiplier() < 10 { 30.0 } else { 40.0 },
        18.0,
    );
    if player.multiplier() > 1 {
        canvas.slanted(chip, SLANT, 0.0, GOLD);
        canvas.text(
            &format!("×{}", player.multiplier()),
            chip.centre(),
            TextStyle::heading(14.0, INK).centred(),
        );
        let left = hud.sim.multiplier_fraction();
        canvas.rect(Rect::new(chip.min.x - 2.0, chip.max.y + 2.0, chip.width() * left, 2.0), WHITE);
    }
    chip.max.x
}

/// Draws one pip for each point of hull, and returns the x coordinate of the row's right edge.
fn hull(canvas: &mut Canvas, hud: &HudFrame, at: Vec2) -> f32 {
    let hull = hud.sim.player().ship.hull;
    let colour = if hull > 1 { CYAN } else { RED.mix(WHITE, 0.3 + 0.3 * (hud.time * 9.0).sin()) };
    let pips = hud.sim.player().ship.full_hull();
    let step = (PIP.x + 3.0).min(HULL_WIDTH / f32::from(pips));
    for pip in 0..pips {
        let rect = Rect::new(at.x + f32::from(pip) * step, at.y, step - 3.0, PIP.y);
        canvas.slanted(rect.shrunk(-1.0, -1.0), 2.0 * SLANT, 0.0, BACKING);
        if pip < hull {
            canvas.slanted(rect, 2.0 * SLANT, 0.0, colour);
        }
    }
    at.x + f32::from(pips) * step
}

/// Draws the active Shield and Magnet with their remaining time, and returns the x coordinate of
/// the row's right edge.
fn boosts(canvas: &mut Canvas, hud: &HudFrame, mut at: Vec2) -> f32 {
    let ship = &hud.sim.player().ship;
    let running = [
        (PickupKind::Shield, ship.shield as f32 / SHIELD_TICKS as f32),
        (PickupKind::Magnet, ship.magnet as f32 / MAGNET_TICKS as f32),
    ];
    for (kind, left) in running.into_iter().filter(|(_, left)| *left > 0.0) {
        let name = &tr!(format!("pickup-{}.running", kind.id()));
        let style = TextStyle::caption(9.0, WHITE);
        let width = canvas.measure(name, style);
        let area = pill(canvas, at + Vec2::X * (width / 2.0 + 5.0), width, 1.0);
        canvas.text(name, area.at(0.0, 0.42), style);
        let bar = Rect::new(area.min.x, area.max.y - 4.0, width * left.min(1.0), 2.0);
        canvas.rect(bar, Colour::hex(kind.colour()));
        at.x += width + 18.0;
    }
    at.x
}
