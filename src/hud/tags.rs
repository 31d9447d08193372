//! Draws a tag above each ghost and above each nearby enemy in sight, so that the player can see
//! them through rings and fire.

use super::{HudFrame, Layout, arrowhead};
use crate::math::ramp;
use crate::sim::Goal;
use crate::ui::theme::{INK, RED, WHITE};
use crate::ui::{Canvas, Colour, Rect, TextStyle};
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
/// A ghost's name is invisible within this distance of the camera, in metres.
const NAME_HIDDEN: f32 = 38.0;
/// The greatest width of a ghost's name, in dp.
const NAME_WIDTH: f32 = 110.0;
const MAX_TAGS: usize = 12;
/// The greatest number of line-of-sight tests in one frame.
const MAX_SIGHTLINES: usize = 200;
/// The height of a tag above its enemy, in multiples of the enemy's radius.
const HEIGHT: f32 = 2.4;

/// Draws a tag (a red triangle) above each nearby enemy. Returns the rectangle of the first tag
/// that is fully visible.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame, layout: &Layout) -> Option<Rect> {
    let (sim, lens) = (hud.sim, &hud.lens);
    let lone = sim
        .enemies_near(lens.eye, FAR_HIDDEN)
        // Skip the enemy that is the player's goal, because the goal's marker is drawn in the same
        // place.
        .filter(|&(index, ..)| sim.player().goal != Some(Goal::Enemy(index)))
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
    let mut first = None;
    for (_, centre, opacity) in tags.filter(|&(_, at, _)| !layout.hides(at)).take(MAX_TAGS) {
        triangle(canvas, centre, 1.0, opacity);
        first = first.or((opacity == 1.0).then(|| Rect::centred(centre, Vec2::splat(20.0))));
    }
    first
}

/// Draws an enemy's tag. The tag is a warning triangle, because no other marker has that shape.
pub fn triangle(canvas: &mut Canvas, centre: Vec2, scale: f32, opacity: f32) {
    let corners = [vec2(0.0, -1.15), vec2(1.1, 0.75), vec2(-1.1, 0.75)];
    for (size, colour) in [(8.0, INK), (6.4, WHITE), (4.4, RED)] {
        canvas.polygon(&corners.map(|it| centre + it * size * scale), colour.faded(opacity));
    }
}

/// Draws an arrow and a name above each ghost. They fade out when the ghost is close. A name that
/// would cover another name is left out.
pub fn paint_ghosts(canvas: &mut Canvas, hud: &HudFrame, layout: &Layout) {
    let mut names: Vec<Rect> = Vec::new();
    for ghost in hud.input.ghosts {
        let at = ghost.pose.position;
        let is_visible = |&point: &Vec2| hud.safe.contains(point) && !layout.hides(point);
        let Some(point) = hud.lens.project(at).filter(is_visible) else { continue };
        let tip = point - Vec2::Y * (4.0 * hud.lens.pixels_per_metre(at) + 7.0);
        let distance = at.distance(hud.lens.eye);
        let colour = Colour::hex(ghost.colour);
        arrowhead(
            canvas,
            tip,
            Vec2::Y,
            11.5,
            colour.faded(ramp(NEAR_HIDDEN, NEAR_VISIBLE, distance)),
        );
        let Some(tag) = &ghost.tag else { continue };
        let opacity = ramp(NAME_HIDDEN, NEAR_HIDDEN, distance);
        let style = TextStyle::new(11.0, colour.faded(opacity)).centred();
        let width = canvas.measure(tag, style).min(NAME_WIDTH);
        let plate = Rect::centred(tip - Vec2::Y * 21.0, vec2(width + 10.0, 16.0));
        if opacity > 0.0
            && !layout.hides(plate.centre())
            && names.iter().all(|it| !it.overlaps(plate))
        {
            names.push(plate);
            canvas.rounded(plate, 8.0, INK.faded(0.55 * opacity));
            canvas.text_within(tag, plate.centre(), NAME_WIDTH, style);
        }
    }
}
