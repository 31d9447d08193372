//! The figures along the top: score, hull and what is left to do.

use super::{BACKING, HudFrame, MARGIN, pill, radar};
use crate::sim::prizes::{CHAIN_TICKS, MAGNET_TICKS, SHIELD_TICKS};
use crate::sim::{PickupKind, Progress};
use crate::text::{grouped, minutes, tr};
use crate::ui::theme::{CYAN, GOLD, INK, MIST, RED, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const PIP: Vec2 = vec2(17.0, 8.0);
/// A time limit turns red when this many seconds are left.
const HURRY: f32 = 10.0;

/// Gives the right edge of the radar and the boosts, for a headline to keep clear of.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame) -> f32 {
    let corner = hud.safe.min + vec2(MARGIN + 2.0 * radar::RADIUS + 12.0, MARGIN);
    let taken = score(canvas, hud, corner + vec2(0.0, 13.0));
    hull(canvas, hud, corner + vec2(0.0, 33.0));
    objective(canvas, hud, taken);
    boosts(canvas, hud, corner + vec2(0.0, 55.0))
}

/// Gives the right edge of the room that the score and its multiplier take.
fn score(canvas: &mut Canvas, hud: &HudFrame, at: Vec2) -> f32 {
    let state = hud.world.state();
    let (score, style) = (grouped(state.score.total()), TextStyle::heading(19.0, WHITE).tabular());
    let width = canvas.measure(&score, style) + 20.0;
    canvas.slanted(Rect::new(at.x, at.y - 13.0, width, 28.0), SLANT, 0.0, BACKING);
    canvas.text(&score, at + vec2(9.0, 1.0), style);
    let chip = Rect::new(
        at.x + width + 3.0,
        at.y - 9.0,
        if state.multiplier() < 10 { 30.0 } else { 40.0 },
        18.0,
    );
    if state.multiplier() > 1 {
        canvas.slanted(chip, SLANT, 0.0, if state.feats.bonus > 0 { CYAN } else { GOLD });
        canvas.text(
            &format!("×{}", state.multiplier()),
            chip.centre(),
            TextStyle::heading(14.0, INK).centred(),
        );
        let left = state.chain_ticks as f32 / CHAIN_TICKS as f32;
        canvas.rect(Rect::new(chip.min.x - 2.0, chip.max.y + 2.0, chip.width() * left, 2.0), WHITE);
    }
    chip.max.x
}

fn hull(canvas: &mut Canvas, hud: &HudFrame, at: Vec2) {
    let hull = hud.world.state().ship.hull;
    let colour = if hull > 1 { CYAN } else { RED.mix(WHITE, 0.3 + 0.3 * (hud.time * 9.0).sin()) };
    for pip in 0..hud.world.state().ship.full_hull() {
        let rect = Rect::new(at.x + f32::from(pip) * (PIP.x + 3.0), at.y, PIP.x, PIP.y);
        canvas.slanted(rect.shrunk(-1.0, -1.0), 2.0 * SLANT, 0.0, BACKING);
        if pip < hull {
            canvas.slanted(rect, 2.0 * SLANT, 0.0, colour);
        }
    }
}

/// Gives the right edge of their row.
fn boosts(canvas: &mut Canvas, hud: &HudFrame, mut at: Vec2) -> f32 {
    let ship = &hud.world.state().ship;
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

/// In the middle, unless on a narrow screen that is `taken` by the score.
fn objective(canvas: &mut Canvas, hud: &HudFrame, taken: f32) {
    let (icon, colour, figure, caption) = match hud.world.progress() {
        Progress::Free => return,
        Progress::RingsLeft(left) => (Icon::Ring, GOLD, left.to_string(), tr!("hud-left")),
        Progress::TargetsLeft(left) => (Icon::Target, RED, left.to_string(), tr!("hud-left")),
        Progress::SecondsLeft(left) => {
            (Icon::Warning, CYAN, minutes(left.ceil()), tr!("hud-hold-out"))
        }
        Progress::Wave(wave) => (Icon::Endless, RED, tr!("hud-wave", number = wave), String::new()),
    };
    let (large, small) =
        (TextStyle::heading(19.0, WHITE).tabular(), TextStyle::caption(9.0, MIST.mix(WHITE, 0.6)));
    let widths = [canvas.measure(&figure, large), canvas.measure(&caption, small)];
    let size = vec2(widths[0] + widths[1] + 57.0, 28.0);
    let across = (hud.lens.size.x / 2.0).max(taken + 4.0 + size.x / 2.0);
    let centre = vec2(across, hud.safe.min.y + MARGIN + 14.0);
    let plate = Rect::centred(centre, size);
    canvas.slanted(plate, SLANT, 0.0, BACKING);
    canvas.icon(icon, vec2(plate.min.x + 20.0, centre.y), 18.0, colour);
    canvas.text(&figure, vec2(plate.min.x + 35.0, centre.y), large);
    canvas.text(&caption, vec2(plate.min.x + 43.0 + widths[0], centre.y + 1.0), small);

    if let Some(limit) = hud.world.stage().time_limit {
        let left = (limit - hud.world.state().seconds()).max(0.0);
        let style = TextStyle::heading(16.0, if left < HURRY { RED } else { WHITE });
        canvas.text(
            &minutes(left.ceil()),
            centre + vec2(0.0, 27.0),
            style.centred().tabular().shadowed(),
        );
    }
}
