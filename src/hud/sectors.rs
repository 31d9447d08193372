//! The parts of the HUD that belong to an Expedition: the signs over a fork's gates, and the fade
//! between two sectors.

use super::{HudFrame, HudPart, Layout};
use crate::content::expedition::SectorKind;
use crate::math::ramp;
use crate::sim::{DT, Simulation};
use crate::text::tr;
use crate::ui::theme::{INK, ORANGE, WHITE};
use crate::ui::{Canvas, Colour, Icon, Rect, TextStyle};
use glam::{Vec2, Vec3, vec2};

const SIGN_SIZE: Vec2 = vec2(138.0, 56.0);
/// A sign stands this many metres above the centre of its gate.
const SIGN_RISE: f32 = 34.0;
const SIGN_GAP: f32 = 4.0;
/// The signs keep out of a square of this size around each gate.
const GATE_CLEARANCE: f32 = 44.0;
/// The picture fades out between these distances from a gate, in metres.
const FADE_DISTANCES: [f32; 2] = [62.0, 34.0];
const FADE_IN_SECONDS: f32 = 0.45;

pub fn icon(kind: SectorKind) -> Icon {
    match kind {
        SectorKind::Frontier => Icon::Globe,
        SectorKind::Hoard => Icon::Ring,
        SectorKind::Race => Icon::Skip,
        SectorKind::Elite => Icon::Swarm,
        SectorKind::Storm => Icon::Dash,
        SectorKind::Repair => Icon::Plus,
        SectorKind::Boss => Icon::Warning,
        SectorKind::Guards => Icon::Shield,
    }
}

pub fn name(kind: SectorKind) -> String {
    tr!(format!("sector-{}", kind.id()))
}

/// Draws a sign over each gate that is ahead. The signs are pushed apart if necessary, and keep the
/// order of their gates.
pub fn paint_signs(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    let on_screen = |(kind, at): (SectorKind, Vec3)| {
        let point = hud.lens.project(at + Vec3::Z * SIGN_RISE)?;
        hud.safe.contains(point.with_y(hud.safe.centre().y)).then_some((kind, point))
    };
    for (_, at) in hud.sim.exits() {
        if let Some(point) = hud.lens.project(at).filter(|&point| hud.safe.contains(point)) {
            layout.claim(HudPart::Gate, Rect::centred(point, Vec2::splat(GATE_CLEARANCE)));
        }
    }
    let mut signs = Vec::from_iter(hud.sim.exits().filter_map(on_screen));
    signs.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    let mut xs = Vec::from_iter(signs.iter().map(|(_, point)| point.x));
    let sum: f32 = xs.iter().sum();
    for next in 1..xs.len() {
        xs[next] = xs[next].max(xs[next - 1] + SIGN_SIZE.x + SIGN_GAP);
    }
    let shift = (sum - xs.iter().sum::<f32>()) / xs.len() as f32;
    for ((kind, point), x) in signs.into_iter().zip(xs) {
        let wanted = Rect::centred(vec2(x + shift, point.y - SIGN_SIZE.y * 0.7), SIGN_SIZE);
        let mut rect = layout.place(HudPart::Marker, wanted);
        let colour = Colour::hex(kind.spec().colour);
        canvas.line(rect.clamp(point), point, 2.0, colour);
        canvas.rounded(rect, 8.0, INK.faded(0.75));
        canvas.rounded_outline(rect, 8.0, 1.6, colour);
        canvas.icon(icon(kind), rect.cut_left(28.0).at(0.58, 0.5), 17.0, colour);
        rect.cut_right(4.0);
        canvas.text_in(&name(kind), rect, 0.24, TextStyle::heading(13.0, colour));
        let reward = tr!(format!("sector-{}.reward", kind.id()));
        canvas.text_in(&reward, rect, 0.54, TextStyle::new(10.5, WHITE));
        let risk = tr!(format!("sector-{}.risk", kind.id()));
        canvas.text_in(&risk, rect, 0.8, TextStyle::new(10.5, ORANGE.mix(WHITE, 0.35)));
    }
}

/// Darkens the picture as the ship passes from one sector into the next.
pub fn paint_fade(canvas: &mut Canvas, hud: &HudFrame) {
    let opacity = darkness(hud.sim);
    if opacity > 0.0 {
        canvas.rect(Rect { min: Vec2::ZERO, max: hud.lens.size }, INK.faded(opacity));
    }
}

fn darkness(sim: &Simulation) -> f32 {
    let state = sim.state();
    if sim.exit_taken().is_some() {
        return 1.0;
    }
    let [far, near] = FADE_DISTANCES;
    let leaving =
        sim.exits().map(|(_, at)| ramp(far, near, at.distance(state.player.ship.position)));
    let age = state.tick.saturating_sub(state.clock_start_tick) as f32 * DT;
    let arriving = if sim.sector_number() > 1 { ramp(FADE_IN_SECONDS, 0.0, age) } else { 0.0 };
    leaving.fold(arriving, f32::max)
}
