//! What is drawn on the world: the goal's marker, the arrows at the edge, and the sights.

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

/// Arrows run round a rounded box that is this share of the safe area: outside the ship, inside the thumbs.
const ORBIT: Vec2 = vec2(0.52, 0.76);
/// Threats nearer than this many metres get an arrow while they are off the screen.
const THREAT_RANGE: f32 = 260.0;
/// One arrow stands for all the threats in each of this many directions.
const SECTORS: usize = 10;
/// An arrow this near the top has no room over it for a label, with no headline and with one.
const FIGURES_DEPTH: f32 = 80.0;
const HEADLINE_DEPTH: f32 = 124.0;
/// The goal's label keeps this far inside the safe area.
const LABEL_MARGIN: f32 = 10.0;
/// The sights hang this many metres ahead of the ship.
const SIGHTS_RANGE: f32 = 110.0;

pub fn paint(canvas: &mut Canvas, hud: &HudFrame, has_headline: bool) {
    sights(canvas, hud);
    threats(canvas, hud);
    goal(canvas, hud, if has_headline { HEADLINE_DEPTH } else { FIGURES_DEPTH });
}

/// The way to point on the screen for something off it. What lies behind is downward, as on the radar.
fn pointing(lens: &Lens, at: Vec3) -> Vec2 {
    let local = lens.local(at);
    vec2(local.x, -local.y - local.z.min(0.0)).normalize_or(Vec2::Y)
}

fn on_orbit(hud: &HudFrame, way: Vec2) -> Vec2 {
    let radii = hud.safe.size() * ORBIT / 2.0;
    hud.safe.at(0.5, 0.57) + radii * way / (way * way).length().sqrt()
}

fn on_screen(hud: &HudFrame, at: Vec3) -> Option<Vec2> {
    hud.lens.project(at).filter(|point| hud.safe.shrunk(16.0, 16.0).contains(*point))
}

/// A thing's radius in metres, and the share of its health that is left.
fn size_and_health(thing: Goal, sim: &Simulation) -> (f32, f32) {
    match thing {
        Goal::Ring(_) => (RING_RADIUS, 1.0),
        Goal::Enemy(index) => {
            let kind = sim.stage().spawns[index].kind;
            (kind.spec().radius, sim.state().enemies[index].health_share(kind))
        }
        Goal::Solid(index) => {
            let stage = sim.stage();
            (stage.solids.all()[index].size.z / 2.0, sim.state().solid_health(index, stage))
        }
    }
}

fn goal(canvas: &mut Canvas, hud: &HudFrame, depth_taken: f32) {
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
            // Close by and level, the ring says all there is to say.
            let is_needed =
                if goal_side(sim) == 0.0 { smooth_ramp(120.0, 170.0, distance) } else { opacity };
            // Nor does a target that is in the sights need words over it.
            let is_needed =
                is_needed * f32::from(sim.lock().is_none_or(|(target, _)| target != goal));
            // Along the top the figures are in the way, so the label goes under the goal.
            let is_high = above.y < hud.safe.min.y + depth_taken;
            let label =
                if is_high { point * 2.0 - above + Vec2::Y * 8.0 } else { above - Vec2::Y * 23.0 };
            (clear_of_ship(hud, label), is_needed)
        }
        None => {
            let way = pointing(&hud.lens, at);
            let tip = on_orbit(hud, way);
            arrowhead(canvas, tip + way * (6.0 + 2.5 * (hud.time * 7.0).sin()), way, 28.0, colour);
            // Low on the screen the ship is in the way, so the label goes beside the arrow.
            let beside = vec2(72_f32.copysign(way.x), -10.0);
            let offset = if way.y > 0.93 {
                beside
            } else {
                -way * 14.0 - Vec2::Y * 30_f32.copysign(way.y + 0.3)
            };
            (tip + offset, smooth_ramp(40.0, 60.0, distance))
        }
    };
    let advice = match goal_side(sim) {
        // Beside an arrow that points down for behind, either word would mislead.
        _ if goal_behind(sim).is_some() => String::new(),
        1.0 => tr!("hud-goal-above"),
        -1.0 => tr!("hud-goal-below"),
        _ => String::new(),
    };
    let room = Rect { min: hud.safe.min + Vec2::X * GAUGE_WIDTH, ..hud.safe };
    let away = tr!("hud-away", metres = nearest_ten(distance));
    goal_label(canvas, (label, room), &away, &advice, colour, opacity);
}

/// Points up if the ship must climb and down if it must dive. At the right height it is a diamond.
fn height_sign(canvas: &mut Canvas, centre: Vec2, side: f32, colour: Colour) {
    if side == 0.0 {
        edged(canvas, &diamond(centre, 6.0), colour);
    } else {
        let way = Vec2::NEG_Y * side;
        arrowhead(canvas, centre + way * 7.0, way, 14.0, colour);
    }
}

/// Slides a label up as it would come down on the ship.
fn clear_of_ship(hud: &HudFrame, label: Vec2) -> Vec2 {
    let Some(ship) = hud.lens.project(hud.pose.position) else {
        return label;
    };
    let overlap = smooth_ramp(130.0, 90.0, (label.x - ship.x).abs());
    label - Vec2::Y * (label.y - ship.y + 48.0).max(0.0) * overlap
}

fn goal_label(
    canvas: &mut Canvas,
    (centre, bounds): (Vec2, Rect),
    distance: &str,
    advice: &str,
    colour: Colour,
    opacity: f32,
) {
    let (plain, loud) = (
        TextStyle::new(11.0, WHITE.faded(opacity)).tabular(),
        TextStyle::caption(9.0, colour.mix(WHITE, 0.3).faded(opacity)),
    );
    let advice_width = if advice.is_empty() { 0.0 } else { canvas.measure(advice, loud) + 13.0 };
    let width = canvas.measure(distance, plain) + advice_width;
    let centre = bounds.shrunk(width / 2.0 + LABEL_MARGIN, LABEL_MARGIN).clamp(centre);
    let room = pill(canvas, centre, width, opacity);
    canvas.text(distance, room.at(0.0, 0.5), plain);
    canvas.text(advice, room.at(1.0, 0.5), loud.right());
    if !advice.is_empty() {
        let divider = room.at(1.0, 0.5) - Vec2::X * (advice_width - 6.5);
        canvas.rect(Rect::centred(divider, vec2(1.0, 11.0)), WHITE.faded(0.5 * opacity));
    }
}

fn threats(canvas: &mut Canvas, hud: &HudFrame) {
    let state = hud.sim.state();
    let enemies = hud.sim.enemies().filter(|(_, enemy, _)| enemy.mode.is_hostile());
    let enemies = enemies.map(|(_, enemy, _)| {
        (enemy.position, matches!(enemy.mode, EnemyMode::WindingUp | EnemyMode::Lunging))
    });
    let closing = state.shots.iter().filter(|shot| {
        shot.is_hostile() && shot.velocity.dot(state.player.ship.position - shot.position) > 0.0
    });

    let mut nearest: [Option<(f32, Vec2, bool)>; SECTORS] = [None; SECTORS];
    for (at, is_attacking) in enemies.chain(closing.map(|shot| (shot.position, true))) {
        let distance = at.distance(state.player.ship.position);
        if distance < THREAT_RANGE && on_screen(hud, at).is_none() {
            let way = pointing(&hud.lens, at);
            let sector =
                &mut nearest[((way.to_angle() / TAU + 1.0) * SECTORS as f32) as usize % SECTORS];
            if sector.is_none_or(|(other, _, _)| distance < other) {
                *sector = Some((distance, way, is_attacking));
            }
        }
    }
    for (distance, way, is_attacking) in nearest.into_iter().flatten() {
        let nearness = ramp(THREAT_RANGE, 30.0, distance);
        let colour =
            RED.mix(WHITE, if is_attacking { 0.4 + 0.4 * (hud.time * 17.0).sin() } else { 0.0 });
        // Doubled, so that its shape tells it from the goal's arrow as well as its colour.
        for step in [0.0, 1.0] {
            let size = 9.0 + 7.0 * nearness;
            arrowhead(
                canvas,
                on_orbit(hud, way) + way * (8.0 + step * size * 0.62),
                way,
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
        for way in [Vec2::X, Vec2::NEG_X, Vec2::Y] {
            canvas.line(centre + way * 5.0, centre + way * 11.0, 3.2, INK.faded(0.5));
            canvas.line(centre + way * 5.0, centre + way * 11.0, 1.5, WHITE);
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
                let way = pointing(&lens, eye + offset * 300.0);
                assert!(way.dot(expected.normalize()) > 0.98, "{offset} at yaw {yaw} points {way}");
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
            assert!(pointing(&lens, at).dot(from_middle) > 0.999);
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
        assert_eq!(pointing(&lens, Vec3::ONE), Vec2::Y);
    }
}
