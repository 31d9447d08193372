//! Draws the gun sights, and the brackets around what shots can hit.

use super::markers::{on_screen, size_and_health};
use super::{HudFrame, Layout};
use crate::sim::geometry::SolidRole;
use crate::sim::{Goal, axes};
use crate::ui::theme::{INK, RED, WHITE};
use crate::ui::{Canvas, Colour, Rect};
use glam::{Vec2, vec2};

/// The gun sights are drawn at a point this many metres ahead of the ship.
const SIGHTS_RANGE: f32 = 110.0;
/// The least and the greatest half-width of the brackets around a boss's weak point, in dp.
const WEAK_POINT_SIZES: [f32; 2] = [17.0, 36.0];
const MAX_WEAK_POINTS: usize = 6;
const WEAK_POINT_COLOUR: Colour = Colour::hex(0xffe8b0);

pub fn paint(canvas: &mut Canvas, hud: &HudFrame, layout: &Layout) {
    let sim = hud.sim;
    if sim.stage().spawns.is_empty() && sim.stage().solids.changing().is_empty() {
        return;
    }
    let lock = hud.lock;
    let ahead = axes::heading(hud.pose.angles.yaw).extend(0.0) * SIGHTS_RANGE;
    if let Some(centre) = hud.lens.project(hud.pose.position + ahead).filter(|_| lock.is_none()) {
        for direction in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
            canvas.line(centre + direction * 5.0, centre + direction * 11.0, 3.2, INK.faded(0.5));
            canvas.line(centre + direction * 5.0, centre + direction * 11.0, 1.5, WHITE);
        }
    }
    if sim.boss().is_some() {
        weak_points(canvas, hud, layout);
    }
    let Some((target, spot)) = lock else { return };
    let Some(centre) = on_screen(hud, layout, spot) else { return };
    let (radius, health) = size_and_health(target, sim);
    let half = (radius.min(6.0) * hud.lens.pixels_per_metre(spot) + 7.0).min(40.0);
    brackets(canvas, centre, half, 5.0, 1.7, WHITE.faded(0.95));
    if health < 1.0 && !(sim.boss().is_some() && matches!(target, Goal::Solid(_))) {
        health_bar(canvas, centre, half, health, RED);
    }
}

/// Marks each part of a boss that shots can damage now, and shows the part's health.
fn weak_points(canvas: &mut Canvas, hud: &HudFrame, layout: &Layout) {
    let (sim, objective) = (hud.sim, hud.sim.state().objective_index);
    let solids = sim.stage().solids.all();
    let parts = sim.state().standing(SolidRole::Target(objective), sim.stage());
    let is_soft = |&part: &usize| solids[part].is_exposed(objective);
    let pulse = if hud.input.settings.reduced_motion { 0.0 } else { 2.0 * (hud.time * 6.0).sin() };
    for part in parts.filter(is_soft).take(MAX_WEAK_POINTS) {
        let at = sim.space().centre_of(part);
        let Some(centre) = on_screen(hud, layout, at) else { continue };
        let (radius, health) = size_and_health(Goal::Solid(part), sim);
        let [least, most] = WEAK_POINT_SIZES;
        let half = (radius * hud.lens.pixels_per_metre(at)).clamp(least, most);
        brackets(canvas, centre, half + pulse, 9.0, 5.5, INK.faded(0.8));
        brackets(canvas, centre, half + pulse, 9.0, 2.6, WEAK_POINT_COLOUR);
        health_bar(canvas, centre, half + 3.0, health, WEAK_POINT_COLOUR);
    }
}

/// Draws the four corners of a square. `arm` is the length of each line.
fn brackets(canvas: &mut Canvas, centre: Vec2, half: f32, arm: f32, width: f32, colour: Colour) {
    for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let tip = centre + corner * half;
        let points = [tip - Vec2::X * corner.x * arm, tip, tip - Vec2::Y * corner.y * arm];
        canvas.polyline(&points, width, colour);
    }
}

fn health_bar(canvas: &mut Canvas, centre: Vec2, half: f32, health: f32, colour: Colour) {
    let bar = Rect::new(centre.x - half, centre.y + half + 4.0, 2.0 * half, 3.0);
    canvas.rect(bar.shrunk(-1.0, -1.0), INK.faded(0.7));
    canvas.rect(Rect::new(bar.min.x, bar.min.y, bar.width() * health, 3.0), colour);
}
