//! Draws the parts of the HUD that point at the 3D scene: the goal's marker, and the arrows for
//! things that are off the screen.

use super::relevance::height_advice;
use super::wording::nearest_ten;
use super::{
    HudFrame, HudPart, Layout, arrowhead, diamond, edged, goal_behind, goal_colour, pill, pill_size,
};
use crate::math::{ramp, smooth_ramp};
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{EnemyMode, Goal, Simulation};
use crate::text::tr;
use crate::ui::theme::{INK, RED, WHITE};
use crate::ui::{Canvas, Colour, Rect, TextStyle};
use crate::view::Lens;
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::TAU;

/// The size of the rounded box on which off-screen arrows are drawn, as a fraction of the safe
/// area. The box is outside the ship and inside the thumbs.
const ARROW_BOX: Vec2 = vec2(0.52, 0.76);
/// Threats nearer than this many metres get an arrow while they are off the screen.
const THREAT_RANGE: f32 = 260.0;
/// The number of directions that threats are grouped into. Each direction shows one arrow, for its
/// nearest threat.
const SECTORS: usize = 10;
/// The width and height of the space for the goal's arrow, and for a threat's arrow.
const GOAL_ARROW_SIZE: f32 = 36.0;
const THREAT_ARROW_SIZE: f32 = 26.0;
/// A threat's arrow is not drawn if the nearest free place is more than this many dp away.
const THREAT_ARROW_REACH: f32 = 110.0;
/// Labels keep clear of at most this many dp around the centre of something in the scene.
const MAX_CLEAR_RADIUS: f32 = 36.0;
/// The HUD reserves space for a gate (a wide ring that cannot be skipped) only within this many
/// metres of the ship.
const GATE_RANGE: f32 = 330.0;

pub fn paint(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    claim_gate_and_danger(hud, layout);
    goal(canvas, hud, layout);
    threats(canvas, hud, layout);
}

/// Reserves the screen space of the next gate (a wide ring) and of one danger mark (a red X), so
/// that labels do not cover them. The 3D scene draws both.
fn claim_gate_and_danger(hud: &HudFrame, layout: &mut Layout) {
    let sim = hud.sim;
    let ship = sim.player().ship.position;
    let gate = sim.state().next_gate(sim.stage()).map(|gate| sim.state().ring(gate, sim.stage()));
    let gate = gate.filter(|&at| at.distance(ship) < GATE_RANGE);
    let danger = (hud.dangers.iter())
        .filter(|danger| danger.is_announced)
        .map(|danger| danger.at)
        .find(|&at| on_screen(hud, layout, at).is_some());
    for (part, at) in [(HudPart::Gate, gate), (HudPart::Danger, danger)] {
        if let Some(at) = at.filter(|&at| sim.space().sees(hud.lens.eye, at))
            && let Some(point) = on_screen(hud, layout, at)
        {
            let radius = (2.0 * RING_RADIUS * hud.lens.pixels_per_metre(at)).min(MAX_CLEAR_RADIUS);
            layout.claim(part, Rect::centred(point, Vec2::splat(2.0 * radius)));
        }
    }
}

/// The direction on the screen towards a point that is off the screen. A point behind the camera
/// gives a downward direction, as on the radar.
fn screen_direction(lens: &Lens, at: Vec3) -> Vec2 {
    let local = lens.local(at);
    vec2(local.x, -local.y - local.z.min(0.0)).normalize_or(Vec2::Y)
}

/// The point of the arrows' rounded box that is in `direction` from its centre.
fn on_arrow_box(hud: &HudFrame, direction: Vec2) -> Vec2 {
    let radii = hud.safe.size() * ARROW_BOX / 2.0;
    hud.safe.at(0.5, 0.57) + radii * direction / (direction * direction).length().sqrt()
}

/// The position of a point of the scene, unless the point is off the screen or behind the mirror or
/// a thumb.
pub(super) fn on_screen(hud: &HudFrame, layout: &Layout, at: Vec3) -> Option<Vec2> {
    let is_visible =
        |&point: &Vec2| hud.safe.shrunk(16.0, 16.0).contains(point) && !layout.hides(point);
    hud.lens.project(at).filter(is_visible)
}

/// Returns the radius of a ring, enemy or solid in metres, and the fraction of its health that is
/// left.
pub(super) fn size_and_health(thing: Goal, sim: &Simulation) -> (f32, f32) {
    match thing {
        Goal::Ring(_) | Goal::WayOut(_) | Goal::Trick(_) => (RING_RADIUS, 1.0),
        Goal::Enemy(index) => {
            let kind = sim.stage().spawns[index].kind;
            (kind.spec().radius, sim.state().enemies[index].health_fraction(kind))
        }
        Goal::Solid(index) => {
            let stage = sim.stage();
            (stage.solids.all()[index].size.z / 2.0, sim.state().solid_health(index, stage))
        }
    }
}

fn goal(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    let sim = hud.sim;
    let (Some(goal), Some(at)) = (sim.player().goal, sim.goal()) else { return };
    let colour = goal_colour(sim);
    let (radius, _) = size_and_health(goal, sim);
    let distance = at.distance(sim.player().ship.position);
    let side = height_advice(hud.input.run);
    let is_gate = matches!(goal, Goal::Ring(ring) if sim.stage().is_gate(ring));
    let is_waypoint = matches!(goal, Goal::WayOut(_) | Goal::Trick(_));
    let (centre, opacity) = match on_screen(hud, layout, at) {
        Some(point) => {
            let opacity = smooth_ramp(25.0, 50.0, distance);
            let radius = radius * hud.lens.pixels_per_metre(at);
            let sign = point - Vec2::Y * (radius + 15.0);
            let bob = Vec2::Y * 1.5 * (hud.time * 5.0).sin();
            height_sign(canvas, sign + bob, side, colour.faded(opacity));
            if is_waypoint {
                // Nothing in the scene is at a waypoint, so the HUD marks the place itself.
                let outline = diamond(point, 13.0);
                canvas.outline(&outline, 5.0, INK.faded(0.6 * opacity));
                canvas.outline(&outline, 2.4, colour.faded(opacity));
            }
            let clear = Rect::centred(point, Vec2::splat(2.0 * radius.min(MAX_CLEAR_RADIUS)));
            layout.claim(HudPart::Goal, clear.joined(Rect::centred(sign, Vec2::splat(16.0))));
            // The goal gets a label only if it is a gate (a ring that cannot be skipped), is far
            // away, or is at another height. A target that the gun has locked on to gets no label.
            let label_opacity = match hud.lock {
                Some((target, _)) if target == goal => 0.0,
                // A label would crowd the boss's health bar, and the brackets show the target.
                _ if sim.boss().is_some() && matches!(goal, Goal::Solid(_)) && side == 0.0 => 0.0,
                _ if side != 0.0 || is_gate => opacity,
                _ => smooth_ramp(170.0, 220.0, distance),
            };
            (sign - Vec2::Y * 18.0, label_opacity)
        }
        None => {
            let direction = screen_direction(&hud.lens, at);
            let wanted = on_arrow_box(hud, direction) - direction * 8.0;
            let wanted = Rect::centred(wanted, Vec2::splat(GOAL_ARROW_SIZE));
            let centre = layout.place(HudPart::GoalArrow, wanted).centre();
            let tip = centre + direction * (14.0 + 2.5 * (hud.time * 7.0).sin());
            arrowhead(canvas, tip, direction, 28.0, colour);
            // The label goes above the arrow if the arrow is at the left or right of the screen.
            // Otherwise the label goes below the arrow.
            let is_at_side = (-0.3..0.75).contains(&direction.y);
            let offset = Vec2::Y * if is_at_side { -28.0 } else { 28.0 };
            (centre + offset, smooth_ramp(40.0, 60.0, distance))
        }
    };
    // Show the words "climb" or "dive" only for a goal ahead. For a goal behind the ship the arrow
    // always points down, so the words would mislead.
    let is_ahead = goal_behind(sim).is_none();
    let advice = match side {
        1.0 if is_ahead => tr!("hud-goal-above"),
        -1.0 if is_ahead => tr!("hud-goal-below"),
        _ if is_gate => HudPart::Gate.name(),
        _ => String::new(),
    };
    let opacity = opacity * clear_of_danger(hud, centre);
    if opacity > 0.0 {
        let away = tr!("hud-away", metres = nearest_ten(distance));
        goal_label(canvas, layout, centre, &away, &advice, colour, opacity);
    }
}

/// The opacity of a label, which fades out where it would cover the danger mark of a threat.
fn clear_of_danger(hud: &HudFrame, label: Vec2) -> f32 {
    let covered = hud.dangers.iter().filter_map(|danger| {
        let offset = (hud.lens.project(danger.at)? - label).abs();
        Some(danger.threat * ramp(130.0, 100.0, offset.x) * ramp(70.0, 50.0, offset.y))
    });
    1.0 - covered.fold(0.0, f32::max)
}

/// Draws an arrow that points up if the ship must climb, an arrow that points down if the ship must
/// dive, or a diamond if neither is needed.
pub(super) fn height_sign(canvas: &mut Canvas, centre: Vec2, side: f32, colour: Colour) {
    if side == 0.0 {
        edged(canvas, &diamond(centre, 6.0), colour);
    } else {
        let direction = Vec2::NEG_Y * side;
        arrowhead(canvas, centre + direction * 7.0, direction, 14.0, colour);
    }
}

fn goal_label(
    canvas: &mut Canvas,
    layout: &mut Layout,
    centre: Vec2,
    distance: &str,
    advice: &str,
    colour: Colour,
    opacity: f32,
) {
    let distance_style = TextStyle::new(11.0, WHITE.faded(opacity)).tabular();
    let advice_style = TextStyle::caption(9.0, colour.mix(WHITE, 0.3).faded(opacity));
    let advice_width =
        if advice.is_empty() { 0.0 } else { canvas.measure(advice, advice_style) + 13.0 };
    let width = canvas.measure(distance, distance_style) + advice_width;
    let wanted = Rect::centred(centre, pill_size(width));
    let Some(rect) = layout.place_within(HudPart::Marker, wanted, f32::INFINITY) else { return };
    let area = pill(canvas, rect.centre(), width, opacity);
    canvas.text(distance, area.at(0.0, 0.5), distance_style);
    canvas.text(advice, area.at(1.0, 0.5), advice_style.right());
    if !advice.is_empty() {
        let divider = area.at(1.0, 0.5) - Vec2::X * (advice_width - 6.5);
        canvas.rect(Rect::centred(divider, vec2(1.0, 11.0)), WHITE.faded(0.5 * opacity));
    }
}

/// Draws an arrow towards each nearby enemy or shot that is off the screen.
fn threats(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    let state = hud.sim.state();
    let ship = state.player.ship.position;
    let enemies =
        hud.sim.enemies_near(ship, THREAT_RANGE).filter(|(_, enemy, _)| enemy.mode.is_hostile());
    let enemies = enemies.map(|(_, enemy, _)| {
        (enemy.position, matches!(enemy.mode, EnemyMode::WindingUp | EnemyMode::Lunging))
    });
    let closing = state
        .shots
        .iter()
        .filter(|shot| shot.is_hostile() && shot.velocity.dot(ship - shot.position) > 0.0);

    let mut nearest: [Option<(f32, Vec2, bool)>; SECTORS] = [None; SECTORS];
    for (at, is_attacking) in enemies.chain(closing.map(|shot| (shot.position, true))) {
        let distance = at.distance(ship);
        if distance < THREAT_RANGE && on_screen(hud, layout, at).is_none() {
            let direction = screen_direction(&hud.lens, at);
            let sector = &mut nearest
                [((direction.to_angle() / TAU + 1.0) * SECTORS as f32) as usize % SECTORS];
            if sector.is_none_or(|(other, _, _)| distance < other) {
                *sector = Some((distance, direction, is_attacking));
            }
        }
    }
    for (distance, direction, is_attacking) in nearest.into_iter().flatten() {
        let nearness = ramp(THREAT_RANGE, 30.0, distance);
        let colour =
            RED.mix(WHITE, if is_attacking { 0.4 + 0.4 * (hud.time * 17.0).sin() } else { 0.0 });
        let wanted = on_arrow_box(hud, direction) + direction * 6.0;
        let wanted = Rect::centred(wanted, Vec2::splat(THREAT_ARROW_SIZE));
        if let Some(rect) = layout.place_within(HudPart::Threat, wanted, THREAT_ARROW_REACH) {
            let colour = colour.faded(0.5 + 0.5 * nearness);
            threat_arrow(canvas, rect.centre(), direction, 9.0 + 7.0 * nearness, colour);
        }
    }
}

/// Draws a double arrow, which differs from the goal's arrow in shape as well as in colour.
pub fn threat_arrow(canvas: &mut Canvas, centre: Vec2, direction: Vec2, size: f32, colour: Colour) {
    for step in [0.19, 0.81] {
        arrowhead(canvas, centre + direction * step * size, direction, size, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Viewpoint;
    use crate::sim::axes;

    #[test]
    fn an_edge_arrow_points_the_right_way_in_every_direction() {
        for yaw in [0.0, 1.0, -2.5, std::f32::consts::PI] {
            let forward = axes::heading(yaw).extend(0.0);
            let (right, up) = (forward.cross(Vec3::Z), Vec3::Z);
            let eye = Vec3::new(40.0, -70.0, 90.0);
            let viewpoint = Viewpoint { position: eye, target: eye + forward * 50.0 - up * 4.0 };
            let lens = Lens::new(viewpoint, 56.0, 0.0, vec2(1280.0, 720.0));
            let cases = [
                (right, Vec2::X),
                (-right, Vec2::NEG_X),
                (up, Vec2::NEG_Y),
                (-up, Vec2::Y),
                (-forward, Vec2::Y),
                (forward * 0.3 + right, Vec2::X),
                (right + up, vec2(1.0, -1.0)),
                (-right - up, vec2(-1.0, 1.0)),
                (right - forward, vec2(1.0, 1.0)),
                (-right - forward, vec2(-1.0, 1.0)),
            ];
            for (offset, expected) in cases {
                let direction = screen_direction(&lens, eye + offset * 300.0);
                assert!(
                    direction.dot(expected.normalize()) > 0.98,
                    "{offset} at yaw {yaw} points {direction}"
                );
            }
        }
    }

    #[test]
    fn an_arrow_points_where_its_target_left_the_screen() {
        let lens = Lens::new(
            Viewpoint { position: Vec3::ZERO, target: Vec3::X },
            60.0,
            0.1,
            vec2(2400.0, 1080.0),
        );
        for step in 0..24 {
            let at =
                Vec3::X * 50.0 + Vec3::new(0.0, (step as f32).sin(), (step as f32).cos()) * 200.0;
            let from_middle = (lens.project(at).unwrap() - lens.size / 2.0).normalize();
            assert!(screen_direction(&lens, at).dot(from_middle) > 0.999);
        }
    }

    #[test]
    fn a_target_on_the_camera_itself_still_gets_a_direction() {
        let lens = Lens::new(
            Viewpoint { position: Vec3::ONE, target: Vec3::X },
            60.0,
            0.0,
            vec2(800.0, 600.0),
        );
        assert_eq!(screen_direction(&lens, Vec3::ONE), Vec2::Y);
    }
}
