//! Draws a tag above the ghost and above each nearby enemy in sight, so that the player can see
//! them through rings and fire.

use super::{HudFrame, arrowhead};
use crate::math::ramp;
use crate::ui::Canvas;
use crate::ui::theme::{GHOST, INK, RED, WHITE};
use glam::{Vec2, vec2};

/// A tag is invisible beyond this distance from the camera, in metres.
const FAR_HIDDEN: f32 = 300.0;
/// A tag starts to fade out beyond this distance from the camera, in metres.
const FAR_VISIBLE: f32 = 260.0;
/// A tag starts to fade out within this distance of the camera, in metres.
const NEAR_VISIBLE: f32 = 80.0;
/// A tag is invisible within this distance of the camera, in metres, where the enemy is easy to
/// see.
const NEAR_HIDDEN: f32 = 55.0;
const MAX_TAGS: usize = 12;
/// The greatest number of line-of-sight tests in one frame.
const MAX_SIGHTLINES: usize = 200;
/// The height of a tag above its enemy, in multiples of the enemy's radius.
const HEIGHT: f32 = 2.4;

pub fn paint(canvas: &mut Canvas, hud: &HudFrame) {
    let (sim, lens) = (hud.sim, &hud.lens);
    let lone = sim
        .enemies()
        .filter(|(_, _, spawn)| !spawn.kind.spec().flocks && !spawn.kind.spec().is_boss);
    let on_screen = lone.filter_map(|(_, enemy, spawn)| {
        let at = enemy.position;
        let distance = at.distance(lens.eye);
        let opacity =
            ramp(FAR_HIDDEN, FAR_VISIBLE, distance) * ramp(NEAR_HIDDEN, NEAR_VISIBLE, distance);
        let point = lens.project(at).filter(|&point| opacity > 0.0 && hud.safe.contains(point))?;
        let rise = spawn.kind.spec().radius * HEIGHT * lens.pixels_per_metre(at) + 7.0;
        Some((at, point - Vec2::Y * rise, opacity))
    });
    let tags = on_screen.take(MAX_SIGHTLINES).filter(|&(at, ..)| sim.space().sees(lens.eye, at));
    for (_, centre, opacity) in tags.take(MAX_TAGS) {
        // The tag is a warning triangle, because no other marker has that shape.
        let triangle = |size: f32| {
            [vec2(0.0, -1.15), vec2(1.1, 0.75), vec2(-1.1, 0.75)]
                .map(|corner| centre + corner * size)
        };
        for (size, colour) in [(8.0, INK), (6.4, WHITE), (4.4, RED)] {
            canvas.polygon(&triangle(size), colour.faded(opacity));
        }
    }
}

/// Draws an arrow above the ghost. The arrow fades out when the ghost is close.
pub fn paint_ghost(canvas: &mut Canvas, hud: &HudFrame) {
    let Some(at) = hud.input.ghost.map(|ghost| ghost.pose.position) else { return };
    let Some(point) = hud.lens.project(at).filter(|&point| hud.safe.contains(point)) else {
        return;
    };
    let tip = point - Vec2::Y * (4.0 * hud.lens.pixels_per_metre(at) + 7.0);
    let opacity = ramp(NEAR_HIDDEN, NEAR_VISIBLE, at.distance(hud.lens.eye));
    arrowhead(canvas, tip, Vec2::Y, 11.5, GHOST.faded(opacity));
}
