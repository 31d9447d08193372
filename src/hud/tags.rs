//! A tag over each near enemy in plain sight, and over the ghost, so that they show through rings and fire.

use super::{HudFrame, arrowhead};
use crate::math::ramp;
use crate::ui::Canvas;
use crate::ui::theme::{GHOST, INK, RED, WHITE};
use glam::{Vec2, vec2};

/// Tags fade in and out between these distances, in metres. Closer, an enemy needs none.
const FAR: (f32, f32) = (300.0, 260.0);
const NEAR: (f32, f32) = (55.0, 80.0);
const MOST_TAGS: usize = 12;
/// The most lines of sight that are tested for one frame.
const MOST_SIGHTLINES: usize = 200;
/// A tag stands this many of its enemy's radii over it.
const HEIGHT: f32 = 2.4;

pub fn paint(canvas: &mut Canvas, hud: &HudFrame) {
    let (sim, lens) = (hud.sim, &hud.lens);
    let lone = sim
        .enemies()
        .filter(|(_, _, spawn)| !spawn.kind.spec().flocks && !spawn.kind.spec().is_boss);
    let on_screen = lone.filter_map(|(_, enemy, spawn)| {
        let (at, distance) = (enemy.position, enemy.position.distance(lens.eye));
        let opacity = ramp(FAR.0, FAR.1, distance) * ramp(NEAR.0, NEAR.1, distance);
        let point = lens.project(at).filter(|&point| opacity > 0.0 && hud.safe.contains(point))?;
        let rise = spawn.kind.spec().radius * HEIGHT * lens.pixels_per_metre(at) + 7.0;
        Some((at, point - Vec2::Y * rise, opacity))
    });
    let tags = on_screen.take(MOST_SIGHTLINES).filter(|&(at, ..)| sim.space().sees(lens.eye, at));
    for (_, centre, opacity) in tags.take(MOST_TAGS) {
        // A warning sign, whose shape no other marker has.
        let triangle = |size: f32| {
            [vec2(0.0, -1.15), vec2(1.1, 0.75), vec2(-1.1, 0.75)]
                .map(|corner| centre + corner * size)
        };
        for (size, colour) in [(8.0, INK), (6.4, WHITE), (4.4, RED)] {
            canvas.polygon(&triangle(size), colour.faded(opacity));
        }
    }
}

/// A pointer in the ghost's colour. Alongside the ship it needs none.
pub fn paint_ghost(canvas: &mut Canvas, hud: &HudFrame) {
    let Some(at) = hud.input.ghost.map(|ghost| ghost.pose.position) else { return };
    let Some(point) = hud.lens.project(at).filter(|&point| hud.safe.contains(point)) else {
        return;
    };
    let tip = point - Vec2::Y * (4.0 * hud.lens.pixels_per_metre(at) + 7.0);
    let opacity = ramp(NEAR.0, NEAR.1, at.distance(hud.lens.eye));
    arrowhead(canvas, tip, Vec2::Y, 11.5, GHOST.faded(opacity));
}
