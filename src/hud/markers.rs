//! Draws the parts of the HUD that point at the 3D scene: the goal's marker, the arrows for things
//! that are off the screen, and the gun sights.

use super::wording::nearest_ten;
use super::{
    GAUGE_WIDTH, HudFrame, arrowhead, diamond, edged, goal_behind, goal_colour, goal_side, pill,
};
use crate::math::{ramp, smooth_ramp};
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{EnemyMode, Goal, Simulation, axes};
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
/// A marker within this many dp of the top has its label below it, to avoid the score and the
/// objective.
const TOP_ROW_HEIGHT: f32 = 80.0;
/// Replaces `TOP_ROW_HEIGHT` while a headline is shown.
const HEADLINE_BOTTOM: f32 = 124.0;
/// The least distance from the goal's label to the edge of the safe area, in dp.
const LABEL_MARGIN: f32 = 10.0;
/// The gun sights are drawn at a point this many metres ahead of the ship.
const SIGHTS_RANGE: f32 = 110.0;

pub fn paint(canvas: &mut Canvas, hud: &HudFrame, has_headline: bool) {
    sights(canvas, hud);
    threats(canvas, hud);
    goal(canvas, hud, if has_headline { HEADLINE_BOTTOM } else { TOP_ROW_HEIGHT });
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

fn on_screen(hud: &HudFrame, at: Vec3) -> Option<Vec2> {
    hud.lens.project(at).filter(|point| hud.safe.shrunk(16.0, 16.0).contains(*point))
}

/// Returns the radius of a ring, enemy or solid in metres, and the fraction of its health that is
/// left.
fn size_and_health(thing: Goal, sim: &Simulation) -> (f32, f32) {
    match thing {
        Goal::Ring(_) => (RING_RADIUS, 1.0),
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

fn goal(canvas: &mut Canvas, hud: &HudFrame, top_margin: f32) {
    let sim = hud.sim;
    let (Some(goal), Some(at)) = (sim.player().goal, sim.goal()) else { return };
    let colour = goal_colour(sim);
    let (radius, _) = size_and_health(goal, sim);
    let distance = at.distance(sim.player().ship.position);
    let (label, opacity) = match on_screen(hud, at) {
        Some(point) => {
            let opacity = smooth_ramp(25.0, 50.0, distance);
            let above = point
                - Vec2::Y
                    * (radius * hud.lens.pixels_per_metre(at) + 9.0 + 1.5 * (hud.time * 5.0).sin());
            height_sign(canvas, above - Vec2::Y * 6.0, goal_side(sim), colour.faded(opacity));
            // A goal that is close and at the ship's height needs no label.
            let label_opacity =
                if goal_side(sim) == 0.0 { smooth_ramp(120.0, 170.0, distance) } else { opacity };
            // A target that the gun has locked on needs no label.
            let is_locked = sim.lock().is_some_and(|(target, _)| target == goal);
            let label_opacity = if is_locked { 0.0 } else { label_opacity };
            // Near the top of the screen the label goes under the goal, to avoid the score and the
            // objective.
            let is_high = above.y < hud.safe.min.y + top_margin;
            let label =
                if is_high { point * 2.0 - above + Vec2::Y * 8.0 } else { above - Vec2::Y * 23.0 };
            (clear_of_ship(hud, label), label_opacity)
        }
        None => {
            let direction = screen_direction(&hud.lens, at);
            let tip = on_arrow_box(hud, direction);
            arrowhead(
                canvas,
                tip + direction * (6.0 + 2.5 * (hud.time * 7.0).sin()),
                direction,
                28.0,
                colour,
            );
            // At the bottom of the screen the label goes beside the arrow, to avoid the ship.
            let beside = vec2(72_f32.copysign(direction.x), -10.0);
            let offset = if direction.y > 0.93 {
                beside
            } else {
                -direction * 14.0 - Vec2::Y * 30_f32.copysign(direction.y + 0.3)
            };
            (tip + offset, smooth_ramp(40.0, 60.0, distance))
        }
    };
    let advice = match goal_side(sim) {
        // The arrow points down for a goal behind the ship, so "above" or "below" would mislead.
        _ if goal_behind(sim).is_some() => String::new(),
        1.0 => tr!("hud-goal-above"),
        -1.0 => tr!("hud-goal-below"),
        _ => String::new(),
    };
    let area = Rect { min: hud.safe.min + Vec2::X * GAUGE_WIDTH, ..hud.safe };
    let away = tr!("hud-away", metres = nearest_ten(distance));
    goal_label(canvas, label, area, &away, &advice, colour, opacity);
}

/// Draws an arrow that points up if the ship must climb or down if it must dive, or a diamond if
/// the ship is at the goal's height.
fn height_sign(canvas: &mut Canvas, centre: Vec2, side: f32, colour: Colour) {
    if side == 0.0 {
        edged(canvas, &diamond(centre, 6.0), colour);
    } else {
        let direction = Vec2::NEG_Y * side;
        arrowhead(canvas, centre + direction * 7.0, direction, 14.0, colour);
    }
}

/// Moves a label up where it would otherwise cover the ship.
fn clear_of_ship(hud: &HudFrame, label: Vec2) -> Vec2 {
    let Some(ship) = hud.lens.project(hud.pose.position) else {
        return label;
    };
    let overlap = smooth_ramp(130.0, 90.0, (label.x - ship.x).abs());
    label - Vec2::Y * (label.y - ship.y + 48.0).max(0.0) * overlap
}

fn goal_label(
    canvas: &mut Canvas,
    centre: Vec2,
    bounds: Rect,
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
    let centre = bounds.shrunk(width / 2.0 + LABEL_MARGIN, LABEL_MARGIN).clamp(centre);
    let area = pill(canvas, centre, width, opacity);
    canvas.text(distance, area.at(0.0, 0.5), distance_style);
    canvas.text(advice, area.at(1.0, 0.5), advice_style.right());
    if !advice.is_empty() {
        let divider = area.at(1.0, 0.5) - Vec2::X * (advice_width - 6.5);
        canvas.rect(Rect::centred(divider, vec2(1.0, 11.0)), WHITE.faded(0.5 * opacity));
    }
}

/// Draws an arrow towards each nearby enemy or shot that is off the screen.
fn threats(canvas: &mut Canvas, hud: &HudFrame) {
    let state = hud.sim.state();
    let ship = state.player.ship.position;
    let enemies = hud.sim.enemies().filter(|(_, enemy, _)| enemy.mode.is_hostile());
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
        if distance < THREAT_RANGE && on_screen(hud, at).is_none() {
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
        // A threat has a double arrow, so that it differs from the goal's marker in shape as well
        // as in colour.
        for step in [0.0, 1.0] {
            let size = 9.0 + 7.0 * nearness;
            arrowhead(
                canvas,
                on_arrow_box(hud, direction) + direction * (8.0 + step * size * 0.62),
                direction,
                size,
                colour.faded(0.5 + 0.5 * nearness),
            );
        }
    }
}

fn sights(canvas: &mut Canvas, hud: &HudFrame) {
    let sim = hud.sim;
    if sim.stage().spawns.is_empty() && sim.stage().solids.changing().is_empty() {
        return;
    }
    let lock = sim.lock();
    let ahead = axes::heading(hud.pose.angles.yaw).extend(0.0) * SIGHTS_RANGE;
    if let Some(centre) = hud.lens.project(hud.pose.position + ahead).filter(|_| lock.is_none()) {
        for direction in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
            canvas.line(centre + direction * 5.0, centre + direction * 11.0, 3.2, INK.faded(0.5));
            canvas.line(centre + direction * 5.0, centre + direction * 11.0, 1.5, WHITE);
        }
    }
    let Some((target, spot)) = lock else { return };
    let Some(centre) = on_screen(hud, spot) else { return };
    let (radius, health) = size_and_health(target, sim);
    let half = (radius.min(6.0) * hud.lens.pixels_per_metre(spot) + 7.0).min(40.0);
    for corner in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let tip = centre + corner * half;
        canvas.polyline(
            &[tip - Vec2::X * corner.x * 5.0, tip, tip - Vec2::Y * corner.y * 5.0],
            1.7,
            WHITE.faded(0.95),
        );
    }
    if health < 1.0 {
        let bar = Rect::new(centre.x - half, centre.y + half + 4.0, 2.0 * half, 3.0);
        canvas.rect(bar, INK.faded(0.6));
        canvas.rect(Rect::new(bar.min.x, bar.min.y, bar.width() * health, 3.0), RED);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Viewpoint;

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
