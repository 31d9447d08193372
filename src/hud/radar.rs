//! Draws the radar. The ship is at its centre, and the ship's heading points up.

use super::{BACKING, HudFrame, HudPart, Layout, MARGIN, arrowhead, diamond, goal_symbol};
use crate::sim::axes;
use crate::ui::theme::{CYAN, GOLD, ORANGE, RED, WHITE};
use crate::ui::{Canvas, Colour, Layer, Rect};
use glam::{Vec2, Vec3, vec2};

const RADIUS: f32 = 33.0;
/// The distance from the top of the safe area to the top of the radar, which is under the hull.
const TOP: f32 = 65.0;
/// The distance that the radar's rim represents, in metres.
pub const RANGE: f32 = 520.0;
/// If a level has more enemies than this, the radar shows an even sample of this many.
const MAX_BLIPS: usize = 160;
/// The number of extra blips for massive enemies, which the sampling never skips.
const MAX_MASSIVE_BLIPS: usize = 500;
const MAX_RINGS: usize = 24;

/// The radar's rectangle when no other part is in its way.
pub fn usual_place(hud: &HudFrame) -> Rect {
    Rect::new(hud.safe.min.x + MARGIN, hud.safe.min.y + TOP, 2.0 * RADIUS, 2.0 * RADIUS)
}

pub fn paint(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout, opacity: f32) {
    if opacity > 0.0 {
        let centre = layout.place(HudPart::Radar, usual_place(hud)).centre();
        canvas.layer(Layer { opacity, ..Layer::default() }, |canvas| draw(canvas, hud, centre));
    }
}

/// Draws the radar's disc, with a pale wedge for the camera's view.
pub fn face(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.dial(centre, radius, BACKING, 1.2, WHITE.faded(0.5));
    let wedge = [Vec2::ZERO, vec2(-0.62, -0.76), Vec2::NEG_Y, vec2(0.62, -0.76)];
    canvas.polygon(&wedge.map(|corner| centre + corner * radius), WHITE.faded(0.09));
}

fn draw(canvas: &mut Canvas, hud: &HudFrame, centre: Vec2) {
    let sim = hud.sim;
    let pose = hud.pose;
    let heading = axes::heading(pose.angles.yaw);
    let turned = |horizontal: Vec2| vec2(horizontal.perp_dot(heading), -horizontal.dot(heading));
    let offset = |at: Vec3| turned((at - pose.position).truncate()) * (RADIUS / RANGE);
    let blip = |at: Vec3| {
        Some(offset(at))
            .filter(|offset| offset.length() < RADIUS - 3.0)
            .map(|offset| centre + offset)
    };

    face(canvas, centre, RADIUS);
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let distance =
            (sim.stage().half_size() - pose.position.truncate().dot(outward)) * (RADIUS / RANGE);
        if distance < RADIUS - 1.0 {
            let middle = centre + turned(outward) * distance;
            let half = turned(outward).perp() * (RADIUS * RADIUS - distance * distance).sqrt();
            canvas.line(middle - half, middle + half, 1.2, ORANGE.faded(0.8));
        }
    }

    for at in sim.rings().filter_map(|(_, at)| blip(at)).take(MAX_RINGS) {
        canvas.rect(Rect::centred(at, Vec2::splat(2.6)), GOLD);
    }
    for (at, kind) in
        sim.pickups().filter_map(|pickup| blip(pickup.position).map(|at| (at, pickup.kind)))
    {
        canvas.rect(Rect::centred(at, Vec2::splat(4.0)), Colour::hex(kind.colour()));
    }
    let stride = sim.state().enemies.len().div_ceil(MAX_BLIPS).max(1);
    let sampled = sim
        .enemies()
        .filter(|(index, _, spawn)| index % stride == 0 || spawn.kind.spec().is_massive);
    let in_range =
        sampled.filter_map(|(_, enemy, spawn)| Some((blip(enemy.position)?, enemy, spawn)));
    for (at, enemy, spawn) in in_range.take(MAX_BLIPS + MAX_MASSIVE_BLIPS) {
        let size = 1.2 + spawn.kind.spec().radius.sqrt() * 0.9;
        let opacity = if enemy.mode.is_hostile() { 1.0 } else { 0.7 };
        canvas.facet(diamond(at, size), RED.faded(opacity));
    }
    for (colour, placement) in sim.rivals(0.0) {
        if let Some(at) = blip(placement.origin) {
            canvas.disc(at, 3.0, Colour::hex(colour));
        }
    }
    if let Some(goal) = sim.goal() {
        goal_symbol(canvas, sim, centre + offset(goal).clamp_length_max(RADIUS - 2.0), 4.0);
    }
    arrowhead(canvas, centre - Vec2::Y * 5.0, Vec2::NEG_Y, 9.0, CYAN);
}
