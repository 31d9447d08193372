//! Draws the score, the multiplier, the bonus for speed, the hull (the ship's health) and the
//! active power-ups.

use super::{BACKING, HudFrame, HudPart, Layout, MARGIN, PILL_PADDING, pill, pill_size, radar};
use crate::sim::rewards::prizes::{MAGNET_TICKS, SHIELD_TICKS};
use crate::sim::{PickupKind, Player};
use crate::text::{grouped, tr};
use crate::ui::theme::{CYAN, GOLD, GOLD_LIGHT, INK, RED, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Layer, Rect, TextStyle};
use glam::{Vec2, vec2};

const ROW_HEIGHT: f32 = 28.0;
const MULTIPLIER_WIDTH: f32 = 44.0;
const SPEED_CHIP_SIZE: Vec2 = vec2(62.0, 17.0);
/// The distance from the top of the score to the middle of the row of health bars.
const HULL_DROP: f32 = 39.0;
/// The size of the small bar (pip) that shows one point of the ship's health, with the gap after
/// the bar.
const PIP: Vec2 = vec2(20.0, 8.0);
/// The greatest width of the row of hull pips. The pips of a large hull are narrowed to fit.
const HULL_WIDTH: f32 = 120.0;

/// Draws the score and the multiplier in the top left corner, and the ship's health under them.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    let corner = hud.safe.min + MARGIN;
    let player = hud.sim.player();
    let score = grouped(player.score.total());
    let style = TextStyle::heading(19.0, WHITE).tabular();
    let width = canvas.measure(&score, style) + 20.0;
    let plate = layout.place(HudPart::Score, Rect::new(corner.x, corner.y, width, ROW_HEIGHT));
    canvas.slanted(plate, SLANT, 0.0, BACKING);
    canvas.text(&score, plate.at(0.0, 0.5) + Vec2::X * 9.0, style);

    let fraction = hud.sim.multiplier_fraction();
    if player.multiplier() > 1 || fraction > 0.0 {
        let wanted = Rect::new(plate.max.x + 0.5, plate.min.y, MULTIPLIER_WIDTH, ROW_HEIGHT);
        let chip = layout.place(HudPart::Multiplier, wanted);
        multiplier_chip(canvas, chip, player.multiplier(), fraction);
    }

    let hull = player.ship.hull;
    let full = player.ship.full_hull();
    let colour = if hull > 1 { CYAN } else { RED.mix(WHITE, 0.3 + 0.3 * (hud.time * 9.0).sin()) };
    let width = (PIP.x * f32::from(full)).min(HULL_WIDTH);
    let wanted = Rect::new(corner.x, corner.y + HULL_DROP - PIP.y / 2.0, width, PIP.y);
    hull_pips(canvas, layout.place(HudPart::Hull, wanted), hull, full, colour);
}

/// Draws the multiplier, above a bar that shows the progress towards the next value.
pub fn multiplier_chip(canvas: &mut Canvas, chip: Rect, value: u32, fraction: f32) {
    canvas.slanted(chip, SLANT, 0.0, INK.faded(0.6));
    let style = TextStyle::heading(15.0, GOLD_LIGHT).fixed_at(15.0).centred();
    canvas.text(&format!("×{value}"), chip.at(0.5, 0.38), style);
    let track = Rect::new(chip.min.x + 5.0, chip.max.y - 7.5, chip.width() - 13.0, 4.0);
    canvas.rect(track, WHITE.faded(0.3));
    canvas.rect(Rect { max: track.at(fraction, 1.0), ..track }, GOLD);
}

pub fn hull_pips(canvas: &mut Canvas, row: Rect, hull: u8, full: u8, colour: Colour) {
    for (pip, rect) in (0..full).zip(row.cells(usize::from(full), 1, vec2(3.0, 0.0))) {
        canvas.slanted(rect.shrunk(-1.0, -1.0), 2.0 * SLANT, 0.0, BACKING);
        if pip < hull {
            canvas.slanted(rect, 2.0 * SLANT, 0.0, colour);
        }
    }
}

/// Draws the score bonus for speed beside the ship's health.
pub fn paint_speed_bonus(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout, opacity: f32) {
    let Some(hull) = layout.find(HudPart::Hull).filter(|_| opacity > 0.0) else { return };
    let centre = hull.at(1.0, 0.5) + Vec2::X * (6.0 + SPEED_CHIP_SIZE.x / 2.0);
    let chip = layout.place(HudPart::SpeedBonus, Rect::centred(centre, SPEED_CHIP_SIZE));
    let percent = hud.sim.player().speed_bonus_percent();
    canvas.layer(Layer { opacity, ..Layer::default() }, |canvas| speed_chip(canvas, chip, percent));
}

/// Draws the score bonus for speed, on a small panel that turns gold at top speed.
pub fn speed_chip(canvas: &mut Canvas, chip: Rect, percent: u32) {
    let is_full = percent >= Player::TOP_SPEED_BONUS_PERCENT;
    let (face, ink) = if is_full { (GOLD, INK) } else { (INK.faded(0.6), GOLD_LIGHT) };
    canvas.slanted(chip, SLANT, 0.0, face);
    for step in [9.0, 13.5] {
        let tip = chip.at(0.0, 0.5) + Vec2::X * step;
        canvas.polyline(&[tip + vec2(-3.5, -4.0), tip, tip + vec2(-3.5, 4.0)], 1.6, ink);
    }
    let words = format!("+{}", tr!("percent", number = percent));
    let style = TextStyle::heading(11.0, ink).fixed_at(11.0).right();
    canvas.text_within(&words, chip.at(1.0, 0.5) - Vec2::X * 4.0, chip.width() - 19.0, style);
}

/// Draws the active Shield and Magnet power-ups with their remaining time, to the right of the
/// radar.
pub fn paint_boosts(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    let ship = &hud.sim.player().ship;
    let running = [
        (PickupKind::Shield, ship.shield as f32 / SHIELD_TICKS as f32),
        (PickupKind::Magnet, ship.magnet as f32 / MAGNET_TICKS as f32),
    ];
    let mut corner = radar::usual_place(hud).at(1.0, 0.0) + Vec2::X * 4.0;
    for (kind, left) in running.into_iter().filter(|(_, left)| *left > 0.0) {
        let name = &tr!(format!("pickup-{}.running", kind.id()));
        let style = TextStyle::caption(9.0, WHITE);
        let width = canvas.measure(name, style);
        let rect =
            layout.place(HudPart::Boost, Rect { min: corner, max: corner + pill_size(width) });
        let area = pill(canvas, rect.centre(), width, 1.0);
        canvas.text(name, area.at(0.0, 0.42), style);
        let bar = Rect::new(area.min.x, area.max.y - 4.0, width * left.min(1.0), 2.0);
        canvas.rect(bar, Colour::hex(kind.colour()));
        corner.y += rect.height() + PILL_PADDING / 2.0;
    }
}
