//! The figures along the top: score, hull and boosts.

use super::{BACKING, HudFrame, objective, pill, radar};
use crate::sim::PickupKind;
use crate::sim::rewards::prizes::{CHAIN_TICKS, MAGNET_TICKS, SHIELD_TICKS};
use crate::text::{grouped, tr};
use crate::ui::theme::{CYAN, GOLD, INK, RED, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Rect, TextStyle};
use glam::{Vec2, vec2};

const PIP: Vec2 = vec2(17.0, 8.0);
/// The pips of a larger hull are narrowed to fit this.
const HULL_WIDTH: f32 = 160.0;

/// Gives the right edge of the radar and the boosts, for a headline to keep clear of.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame) -> f32 {
    let corner = radar::beside(hud);
    let taken = score(canvas, hud, corner + vec2(0.0, 13.0));
    let taken_below = hull(canvas, hud, corner + vec2(0.0, 33.0));
    objective::paint(canvas, hud, [taken, taken_below]);
    boosts(canvas, hud, corner + vec2(0.0, 55.0))
}

/// Gives the right edge of the room that the score and its multiplier take.
fn score(canvas: &mut Canvas, hud: &HudFrame, at: Vec2) -> f32 {
    let state = hud.sim.state();
    let (score, style) =
        (grouped(state.player.score.total()), TextStyle::heading(19.0, WHITE).tabular());
    let width = canvas.measure(&score, style) + 20.0;
    canvas.slanted(Rect::new(at.x, at.y - 13.0, width, 28.0), SLANT, 0.0, BACKING);
    canvas.text(&score, at + vec2(9.0, 1.0), style);
    let chip = Rect::new(
        at.x + width + 3.0,
        at.y - 9.0,
        if state.player.multiplier() < 10 { 30.0 } else { 40.0 },
        18.0,
    );
    if state.player.multiplier() > 1 {
        canvas.slanted(chip, SLANT, 0.0, if state.player.feats.bonus > 0 { CYAN } else { GOLD });
        canvas.text(
            &format!("×{}", state.player.multiplier()),
            chip.centre(),
            TextStyle::heading(14.0, INK).centred(),
        );
        let left = state.player.chain_ticks as f32 / CHAIN_TICKS as f32;
        canvas.rect(Rect::new(chip.min.x - 2.0, chip.max.y + 2.0, chip.width() * left, 2.0), WHITE);
    }
    chip.max.x
}

/// Gives the right edge of its pips.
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

/// Gives the right edge of their row.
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
        let room = pill(canvas, at + Vec2::X * (width / 2.0 + 5.0), width, 1.0);
        canvas.text(name, room.at(0.0, 0.42), style);
        let bar = Rect::new(room.min.x, room.max.y - 4.0, width * left.min(1.0), 2.0);
        canvas.rect(bar, Colour::hex(kind.colour()));
        at.x += width + 18.0;
    }
    at.x
}
