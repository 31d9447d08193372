//! Draws the danger mark, a red X, on everything that is about to strike. A threat that is off the
//! screen gets its mark at the screen's edge, with a small picture of the threat on it.

use super::Lens;
use super::actors::{enemies, shots};
use super::models::Model;
use super::palette::{FIRE, THREAT};
use super::scene::{FrameContext, Instance, Scene};
use super::sprite::{Shape, Sprite, Tint};
use crate::content::HazardKind;
use crate::math::{lerp, ramp};
use crate::run::{DANGER_RANGE, Danger, DangerCause};
use glam::{Mat3, Vec2, Vec3};

pub(super) const MAX_MARKS: usize = 14;
/// The maximum number of marks for enemies and shots that are flying towards the ship but have not
/// announced an attack. More marks would clutter the picture in a swarm of enemies.
const MAX_COLLISION_MARKS: usize = 2;
const MAX_EDGE_MARKS: usize = 3;

// The limits on a danger mark's half-width, as fractions of half the screen's height.
const MIN_SIZE: f32 = 0.075;
const MIN_THREAT_SIZE: f32 = 0.25;
const MAX_SIZE: f32 = 0.34;
const MAX_HARMLESS_SIZE: f32 = 0.22;
/// Marks that are close together shrink so that they do not overlap, but not below this size.
const CROWDED_SIZE: f32 = 0.25;
const EDGE_MARK_SIZE: f32 = 0.27;

/// A mark is not drawn if a more important mark is within this distance, as a fraction of half the
/// screen's height.
const MERGING_DISTANCE: f32 = 0.28;

/// A mark that is drawn over the scenery is placed this many metres farther from the camera than
/// the ship is.
const SHIP_CLEARANCE: f32 = 7.0;
/// The highest place for a boss's mark, as a fraction of half the screen's height.
const HIGHEST_BOSS_MARK: f32 = 0.5;
/// A danger nearer than this many metres in front of the camera counts as off the screen.
const MIN_DEPTH: f32 = 15.0;
/// A danger counts as off the screen beyond this fraction of the way from the centre to the edge.
const VISIBLE_FRACTION: f32 = 0.94;
/// The marks for off-screen threats lie on an ellipse with these radii, as fractions of half the
/// screen's size. The ellipse surrounds the ship, but does not reach the touch buttons.
const EDGE_RADII: Vec2 = Vec2::new(0.4, 0.74);
/// The marks for off-screen threats are placed this many metres in front of the camera, so that
/// almost nothing can hide them.
const EDGE_DEPTH: f32 = 5.5;
/// A mark for an off-screen threat has a small picture of the threat. This is the picture's radius,
/// as a fraction of the mark's half-width.
const PICTURE_SIZE: f32 = 0.3;

/// Adds this frame's danger marks to the scene.
pub fn show(scene: &mut Scene, frame: &FrameContext, dangers: &[Danger]) {
    let lens = &frame.lens;
    let found = &mut dangers.to_vec();
    let priority = |danger: &Danger| {
        danger.threat * (1.0 + danger.urgency) - danger.at.distance(lens.eye) / DANGER_RANGE
    };
    found.sort_unstable_by(|a, b| priority(b).total_cmp(&priority(a)));

    if lens.mirror.is_none() {
        show_at_edges(scene, frame, found);
    }

    choose_marks(frame, found);
    for (index, danger) in found.iter().enumerate() {
        let others = found.iter().enumerate().filter(|(other, _)| *other != index);
        let room =
            others.map(|(_, other)| separation(lens, danger, other)).fold(f32::MAX, f32::min);
        mark_in_place(scene, frame, danger, (0.6 * room).clamp(CROWDED_SIZE, MAX_SIZE));
    }
}

/// Filters `found` to the dangers that get a mark at their own position, and not at the screen's
/// edge. `found` is sorted with the most important danger first.
fn choose_marks(frame: &FrameContext, found: &mut Vec<Danger>) {
    let is_collision =
        |danger: &Danger| !danger.is_announced && !matches!(danger.cause, DangerCause::Hazard(_));
    let mut count = 0;
    for index in 0..found.len() {
        let danger = found[index];
        let chosen = &found[..count];
        let collisions = || chosen.iter().filter(|other| is_collision(other)).count();
        if count < MAX_MARKS
            && is_on_screen(&frame.lens, danger.at)
            && (!is_collision(&danger) || collisions() < MAX_COLLISION_MARKS)
            && chosen.iter().all(|other| separation(&frame.lens, &danger, other) > MERGING_DISTANCE)
            && !is_behind_solid(frame, &danger)
        {
            found[count] = danger;
            count += 1;
        }
    }
    found.truncate(count);
}

/// The distance on the screen between two dangers, as a fraction of half the screen's height.
fn separation(lens: &Lens, one: &Danger, other: &Danger) -> f32 {
    let [one, other] = [one, other].map(|danger| lens.local(danger.at));
    (one.truncate() / one.z).distance(other.truncate() / other.z) / lens.tan_half_fov.y
}

fn show_at_edges(scene: &mut Scene, frame: &FrameContext, found: &[Danger]) {
    let lens = &frame.lens;
    let spacing = 2.0 * EDGE_MARK_SIZE * lens.tan_half_fov.y;
    let mut spots = [None; MAX_EDGE_MARKS];
    for danger in found.iter().filter(|danger| danger.threat > 0.0).take(MAX_MARKS) {
        let origin = danger.origin - danger.velocity * frame.lag;
        let spot = if !is_on_screen(lens, danger.origin) {
            edge_spot(lens, origin)
        } else if is_behind_solid(frame, danger) {
            lens.local(origin).truncate() / lens.local(origin).z
        } else {
            continue;
        };
        let is_free = spots.iter().flatten().all(|&other| spot.distance(other) > spacing);
        if is_free && let Some(slot) = spots.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(spot);
            mark_at_edge(scene, frame, danger, spot);
        }
    }
}

/// Whether a solid hides an enemy or a shot that threatens the ship. Such a threat is marked like
/// an off-screen threat, with a mark in front of the solid.
fn is_behind_solid(frame: &FrameContext, danger: &Danger) -> bool {
    danger.threat > 0.0
        && !matches!(danger.cause, DangerCause::Hazard(_))
        && frame.sim.space().is_blocked(frame.lens.eye, danger.at, 0.0)
}

fn is_on_screen(lens: &Lens, at: Vec3) -> bool {
    let local = lens.local(at);
    local.z > MIN_DEPTH
        && local.truncate().abs().cmplt(lens.tan_half_fov * local.z * VISIBLE_FRACTION).all()
}

/// A mark whose half-width is `size` times half the screen's height.
fn mark(lens: &Lens, at: Vec3, size: f32, urgency: f32, opacity: f32) -> Sprite {
    let radius = size * lens.tan_half_fov.y * lens.local(at).z;
    let shape = Shape::danger_mark(size * lens.size.y / 2.0, urgency);
    Sprite::facing(lens, at, radius, Tint::blended(THREAT, opacity), shape)
}

fn mark_in_place(scene: &mut Scene, frame: &FrameContext, danger: &Danger, max_size: f32) {
    let lens = &frame.lens;
    let at = danger.at - danger.velocity * frame.lag;
    let distance = at.distance(lens.eye);
    // The mark is a red X behind the enemy or the shot, so the X must be larger than that object to
    // be visible.
    let radius = match danger.cause {
        DangerCause::Enemy(kind) => 5.0 * danger.radius * enemies::enlargement(kind, distance),
        DangerCause::Shot(kind) => 5.0 * kind.spec().drawn_radius,
        DangerCause::Hazard(_) | DangerCause::Tether => danger.radius.clamp(10.0, 13.0),
    };
    let min_size = lerp(MIN_SIZE, MIN_THREAT_SIZE, danger.threat);
    let max_size = max_size.min(lerp(MAX_HARMLESS_SIZE, MAX_SIZE, danger.threat));
    let size = (radius / (lens.tan_half_fov.y * lens.local(at).z)).max(min_size).min(max_size);
    let presence = if danger.is_announced { 1.0 } else { danger.threat };
    let range = danger.at.distance(frame.sim.player().ship.position);
    let opacity = presence * ramp(DANGER_RANGE, 0.85 * DANGER_RANGE, range);
    // A boss is large enough to hide a mark behind it, so a boss's mark is drawn above the boss.
    let is_boss = matches!(danger.cause, DangerCause::Enemy(kind) if kind.spec().is_boss);
    // With no room below the HUD's top row, a smaller mark is drawn in front of the boss.
    let local = lens.local(at);
    let headroom = (HIGHEST_BOSS_MARK * lens.tan_half_fov.y * local.z - local.y).max(0.0);
    let at = if is_boss { at + lens.up * headroom.min(danger.radius * 1.5) } else { at };
    if is_boss && headroom < danger.radius {
        let at = lens.eye.lerp(at, ((distance - 2.0 * danger.radius) / distance).max(0.3));
        return scene.front_mark(mark(lens, at, 0.7 * size, danger.urgency, opacity));
    }
    // Move a hazard's mark towards the camera until the mark is just behind the ship. The mark
    // keeps its position on the screen, but only the ship can hide it.
    let beyond_ship = frame.sim.player().ship.position.distance(lens.eye) + SHIP_CLEARANCE;
    if matches!(danger.cause, DangerCause::Hazard(_))
        && danger.threat > 0.0
        && distance > beyond_ship
    {
        let at = lens.eye.lerp(at, beyond_ship / distance);
        return scene.front_mark(mark(lens, at, size, danger.urgency, opacity));
    }
    // Offset the mark's depth towards the camera, so that the ground does not hide the lower half
    // of the red X.
    scene.back_mark(mark(lens, at, size, danger.urgency, opacity).lifted(0.4 * distance));
}

/// Where to draw the mark for a point that is off the screen, as X and Y in camera space at a depth
/// of 1. A point behind the ship gets a mark at the bottom of the screen, as on the radar.
fn edge_spot(lens: &Lens, at: Vec3) -> Vec2 {
    let local = lens.local(at);
    let direction = Vec2::new(local.x, local.y + (local.z - MIN_DEPTH).min(0.0));
    direction.normalize_or(Vec2::NEG_Y) * EDGE_RADII * lens.tan_half_fov
}

fn mark_at_edge(scene: &mut Scene, frame: &FrameContext, danger: &Danger, spot: Vec2) {
    let lens = &frame.lens;
    let at = lens.eye + (lens.forward + lens.right * spot.x + lens.up * spot.y) * EDGE_DEPTH;
    // A distant enemy that is preparing an attack will not hit soon, so its mark is smaller.
    let range = danger.origin.distance(frame.sim.player().ship.position);
    let size = EDGE_MARK_SIZE * lerp(1.0, 0.7, ramp(60.0, 200.0, range));
    scene.back_mark(mark(lens, at, size, danger.urgency, danger.threat));

    let radius = PICTURE_SIZE * size * lens.tan_half_fov.y * EDGE_DEPTH * danger.threat;
    let inward = -(lens.right * spot.x + lens.up * spot.y).normalize_or(lens.up);
    let boulder = |scene: &mut Scene, colour: Vec3| {
        let instance = Instance::actor(at, Mat3::from_rotation_z(frame.time) * radius, colour);
        scene.place_ignoring_budget(Model::Boulder, instance);
    };
    match danger.cause {
        DangerCause::Tether => {}
        DangerCause::Enemy(kind) => {
            // The small picture shows the enemy from above, with its nose towards the ship.
            let top = -lens.forward;
            let basis = Mat3::from_cols(inward, top.cross(inward), top);
            let body = Instance::actor(at, basis * (radius / danger.radius), THREAT);
            scene.place_ignoring_budget(Model::Enemy(kind), body);
            scene.place_ignoring_budget(Model::Enemy(kind), body.outline(0.06 * radius, 0.4));
        }
        DangerCause::Shot(kind) => {
            let tail = inward * radius * 1.6;
            shots::show_streak(scene, lens, at, tail, 0.6 * radius, kind.spec().colour, true);
        }
        DangerCause::Hazard(HazardKind::Rocks | HazardKind::Shell) => boulder(scene, FIRE),
        DangerCause::Hazard(HazardKind::Avalanche) => boulder(scene, Vec3::ONE),
        DangerCause::Hazard(_) => {}
    }
}
