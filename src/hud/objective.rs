//! Draws the panel at the top centre, which shows the objective's progress or a boss's health. A
//! second line shows how close the objective is to being lost.

use super::wording::{metres, nearest_ten};
use super::{BACKING, HudFrame, HudPart, Layout, MARGIN, label, pill, pill_size};
use crate::content::expedition::SECTORS;
use crate::level::Words;
use crate::math::lerp;
use crate::sim::stage::Boss;
use crate::sim::{BossFight, LossMargin, Progress, Simulation};
use crate::text::{minutes, tr};
use crate::ui::theme::{CYAN, GOLD, INK, MIST, RED, RED_LIGHT, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Icon, Layer, Rect, TextStyle};
use glam::{Vec2, vec2};

/// A time limit turns red when fewer than this many seconds are left.
const URGENT_SECONDS: f32 = 10.0;
/// The distance to a pursuer turns red when it is less than this many metres.
const URGENT_METRES: f32 = 45.0;
const PLATE_HEIGHT: f32 = 28.0;
const BOSS_WIDTH: f32 = 210.0;
const LOSS_BAR_SIZE: Vec2 = vec2(64.0, 6.0);

pub fn paint(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    let row = Rect::new(hud.safe.min.x, hud.safe.min.y + MARGIN, hud.safe.width(), PLATE_HEIGHT);
    let gap = layout.widest_gap(row);
    let mut place = |width: f32| {
        let left = ((hud.lens.size.x - width) / 2.0).min(gap.max.x - width).max(gap.min.x);
        layout.place(HudPart::Objective, Rect::new(left, row.min.y, width, PLATE_HEIGHT))
    };
    let plate = match hud.sim.boss() {
        Some(fight) => {
            let plate = place(BOSS_WIDTH.min(gap.width()));
            // In a dive, the boss's weak points rise to the top of the screen.
            let layer = Layer { opacity: lerp(0.2, 1.0, hud.clearance(plate)), ..Layer::default() };
            Some(canvas.layer(layer, |canvas| boss(canvas, hud, fight, plate)))
        }
        None if shows_sector(hud.sim) => Some(sector(canvas, hud.sim, gap.width(), place)),
        None => progress(canvas, hud.sim.progress(), gap.width(), place),
    };
    if let Some((plate, margin)) = plate.zip(loss_margin(hud.sim)) {
        let centre = plate.centre() + Vec2::Y * 26.0;
        loss(canvas, margin, |width| {
            layout.place(HudPart::LossMargin, Rect::centred(centre, pill_size(width))).centre()
        });
    }
}

/// How close the objective is to being lost, if it has a loss condition or a time limit. The second
/// line shows this.
fn loss_margin(sim: &Simulation) -> Option<LossMargin> {
    sim.loss_margin().or(sim.seconds_left().map(LossMargin::SecondsLeft))
}

/// Whether the panel shows an Expedition's sector. It shows the objective instead in a fight, and when
/// the player can hardly miss another ring.
fn shows_sector(sim: &Simulation) -> bool {
    const FEW_RINGS: u32 = 4;
    sim.stage().sector.is_some()
        && match sim.progress() {
            Progress::TargetsLeft(_) => false,
            Progress::Course { taken, needed, .. } => {
                taken >= needed || sim.rings_to_spare() > FEW_RINGS
            }
            _ => true,
        }
}

/// Draws the number of an Expedition's sector, above a bar that shows how much of it is flown.
fn sector(
    canvas: &mut Canvas,
    sim: &Simulation,
    max_width: f32,
    place: impl FnOnce(f32) -> Rect,
) -> Rect {
    let flown = match sim.progress() {
        Progress::Course { ahead, length, .. } => 1.0 - ahead as f32 / length as f32,
        _ => 1.0,
    };
    let words = match sim.exits().next() {
        Some(_) => tr!("hud-choose-gate"),
        None => tr!("hud-sector", number = sim.sector_number(), all = SECTORS),
    };
    let style = TextStyle::heading(13.0, WHITE).centred();
    let plate = place((canvas.measure(&words, style) + 28.0).min(max_width));
    canvas.slanted(plate, SLANT, 0.0, BACKING);
    canvas.text_in(&words, plate.shrunk(8.0, 0.0), 0.5, style);
    bar(canvas, Rect::new(plate.min.x, plate.max.y, plate.width() - 6.0, 2.5), flown, GOLD);
    plate
}

fn progress(
    canvas: &mut Canvas,
    progress: Progress,
    max_width: f32,
    place: impl FnOnce(f32) -> Rect,
) -> Option<Rect> {
    let (icon, colour, figure, caption) = match progress {
        Progress::Free => return None,
        Progress::RingsLeft(left) => (Icon::Ring, GOLD, left.to_string(), tr!("hud-left")),
        Progress::Course { taken, needed, .. } if taken < needed => {
            (Icon::Ring, GOLD, taken.to_string(), tr!("hud-of-needed", count = needed))
        }
        Progress::Course { taken, .. } => {
            (Icon::Ring, GOLD, taken.to_string(), tr!("hud-to-finish"))
        }
        Progress::TargetsLeft(left) => (Icon::Target, RED, left.to_string(), tr!("hud-left")),
        Progress::MetresLeft(left) => {
            (Icon::Route, CYAN, metres((left / 10.0).ceil() * 10.0), tr!("hud-to-go"))
        }
        Progress::SecondsLeft(left) => {
            (Icon::Warning, CYAN, minutes(left.ceil()), tr!("hud-hold-out"))
        }
        Progress::Wave(wave) => (Icon::Endless, RED, tr!("hud-wave", number = wave), String::new()),
    };
    let large = TextStyle::heading(19.0, WHITE).tabular();
    let small = TextStyle::caption(9.0, MIST.mix(WHITE, 0.6));
    let figure_width = canvas.measure(&figure, large);
    let least_width = canvas.least_width(&caption, small);
    let caption_width =
        canvas.measure(&caption, small).min((max_width - figure_width - 57.0).max(least_width));
    let plate = place(figure_width + caption_width + 57.0);
    let middle = plate.centre().y;
    canvas.slanted(plate, SLANT, 0.0, BACKING);
    canvas.icon(icon, vec2(plate.min.x + 20.0, middle), 18.0, colour);
    canvas.text(&figure, vec2(plate.min.x + 35.0, middle), large);
    let at = vec2(plate.min.x + 43.0 + figure_width, middle + 1.0);
    canvas.text_within(&caption, at, caption_width, small);
    if let Progress::Course { taken, needed, ahead, length } = progress {
        let track = Rect::new(plate.min.x, plate.max.y, plate.width() - 6.0, 2.5);
        let flown = 1.0 - ahead as f32 / length as f32;
        bar(canvas, track, flown.min(taken as f32 / needed as f32), GOLD);
    }
    Some(plate)
}

/// Draws the boss's name above a health bar that has one segment for each phase.
fn boss(canvas: &mut Canvas, hud: &HudFrame, fight: BossFight, plate: Rect) -> Rect {
    canvas.slanted(plate, SLANT, 0.0, INK.faded(0.6));
    let inside = plate.shrunk(10.0, 0.0);
    let name = hud.input.run.source().translate(Words::Boss, fight.name);
    canvas.text_in(&name, inside, 0.3, TextStyle::heading(11.0, WHITE).centred());
    let track = Rect::new(inside.min.x, plate.max.y - 11.0, inside.width(), 7.0);
    for (number, part) in track.columns::<{ Boss::PHASES }>(3.0).into_iter().enumerate() {
        bar(canvas, part, fight.health * Boss::PHASES as f32 - number as f32, RED);
    }
    plate
}

fn loss(canvas: &mut Canvas, margin: LossMargin, place: impl FnOnce(f32) -> Vec2) {
    let (words, is_urgent) = match margin {
        LossMargin::Place { place, of, needed } => {
            (tr!("hud-place", place = place, all = of), place > needed)
        }
        LossMargin::Pursued(..=0.0) => (tr!("hud-overrun"), true),
        LossMargin::Pursued(gap) => {
            (tr!("hud-pursued", metres = nearest_ten(gap)), gap < URGENT_METRES)
        }
        LossMargin::SecondsLeft(left) => (minutes(left.ceil()), left < URGENT_SECONDS),
        LossMargin::Getaway(fraction) => {
            return meter(canvas, &tr!("hud-getaway"), place, fraction, RED);
        }
        LossMargin::Wards(fraction) => {
            let colour = if fraction < 0.35 { RED } else { CYAN };
            return meter(canvas, &tr!("hud-wards"), place, fraction, colour);
        }
    };
    let style = TextStyle::heading(12.0, if is_urgent { RED_LIGHT } else { WHITE }).tabular();
    let centre = place(canvas.measure(&words, style));
    label(canvas, &words, centre, style);
}

/// Draws a caption with a bar after it, filled to `fraction`.
fn meter(
    canvas: &mut Canvas,
    caption: &str,
    place: impl FnOnce(f32) -> Vec2,
    fraction: f32,
    colour: Colour,
) {
    let style = TextStyle::caption(9.0, WHITE);
    let width = canvas.measure(caption, style) + 8.0 + LOSS_BAR_SIZE.x;
    let area = pill(canvas, place(width), width, 1.0);
    canvas.text(caption, area.at(0.0, 0.5), style);
    let track = Rect::centred(area.at(1.0, 0.5) - Vec2::X * LOSS_BAR_SIZE.x / 2.0, LOSS_BAR_SIZE);
    bar(canvas, track, fraction, colour);
}

fn bar(canvas: &mut Canvas, track: Rect, fraction: f32, colour: Colour) {
    canvas.rect(track, WHITE.faded(0.25));
    canvas.rect(Rect { max: track.at(fraction.clamp(0.0, 1.0), 1.0), ..track }, colour);
}
