//! Draws gates: the wide hoops around the rings of a course that the player cannot skip.

use crate::math::{rgb, smooth_ramp};
use crate::sim::rewards::prizes::{GATE_REACH, RING_RADIUS};
use crate::sim::{Goal, Simulation, Stage, axes};
use crate::view::models::Model;
use crate::view::palette::PRIZE;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Mat3, Vec3, Vec3Swizzles};
use std::ops::Range;

/// The radius of a gate (a wide hoop) with no walls nearby, in metres. The gems that decorate the
/// hoop extend to `GATE_REACH`.
const FULL_RADIUS: f32 = GATE_REACH * 0.88;
/// The radius of a gate in the narrowest passage, in metres.
const MIN_RADIUS: f32 = RING_RADIUS * 1.5;
/// A gate's radius is at most this fraction of the distance to a wall or a roof.
const WALL_FRACTION: f32 = 0.8;
/// The gate turns about its axis at this rate, in rad/s.
const SPIN: f32 = 0.15;
/// To detect a missed gate, the ship's position is compared with this many rings after the gate.
const RINGS_CHECKED: usize = 16;

pub fn show(scene: &mut Scene, frame: &FrameContext) {
    let FrameContext { sim, lens, time, detail, .. } = frame;
    let stage = sim.stage();
    show_exits(scene, frame);
    let Some(next) = sim.state().next_gate(stage) else { return };
    let course_end = stage.objective(sim.state().objective_index).rings.end;
    // After the player misses a gate, draw only that gate. A later gate would suggest that the
    // player should fly on.
    let shown = if is_missed(sim) { 1 } else { 2 };
    for &gate in stage.gates.iter().filter(|gate| (next..course_end).contains(gate)).take(shown) {
        let at = stage.rings[gate];
        let reach = detail.view_distance * 0.75;
        let size = smooth_ramp(reach, reach * 0.9, at.distance(lens.eye));
        if size > 0.0 && lens.sees(at, GATE_REACH) {
            let basis =
                Mat3::from_rotation_z(yaw(stage, gate)) * Mat3::from_rotation_x(time * SPIN);
            let is_goal = sim.player().goal == Some(Goal::Ring(gate));
            let pulse = if is_goal { 0.14 + 0.1 * (time * 6.0).sin() } else { 0.0 };
            let instance = Instance::actor(at, basis * size * radius(sim, gate), PRIZE);
            scene.place(Model::Gate, instance.flashing(pulse));
        }
    }
}

/// Draws the gates of an Expedition's fork, each filled with the colour of the sector behind it.
fn show_exits(scene: &mut Scene, frame: &FrameContext) {
    let FrameContext { sim, lens, time, .. } = frame;
    let finish = sim.stage().objective(0).rings.clone().last().map(|ring| sim.stage().rings[ring]);
    for ((kind, at), finish) in sim.exits().filter_map(|exit| Some((exit, finish?))) {
        let colour = rgb(kind.spec().colour);
        let facing = Mat3::from_rotation_z(axes::yaw_of((at - finish).xy()));
        let basis = facing * Mat3::from_rotation_x(time * 3.0 * SPIN) * FULL_RADIUS;
        scene.place(Model::Gate, Instance::actor(at, basis, colour).flashing(0.2));
        scene.sprite(Sprite::facing(
            lens,
            at,
            FULL_RADIUS,
            Tint::blended(colour, 0.6),
            Shape::DISC,
        ));
        scene.sprite(Sprite::facing(
            lens,
            at,
            FULL_RADIUS * 1.3,
            Tint::light(colour, 0.8),
            Shape::HALO,
        ));
    }
}

/// The direction of the course through a gate. Unlike a ring, a gate does not turn to the camera,
/// because its rim would sweep through the ground and the walls.
fn yaw(stage: &Stage, gate: usize) -> f32 {
    let before = stage.rings[gate.saturating_sub(1)];
    let after = *stage.rings.get(gate + 1).unwrap_or(&stage.rings[gate]);
    axes::yaw_of((after - before).xy())
}

/// A gate's radius in metres. A gate shrinks to fit under a roof or between walls. It does not
/// shrink for the ground, from which it rises like an arch.
pub fn radius(sim: &Simulation, gate: usize) -> f32 {
    let at = sim.stage().rings[gate];
    let left = axes::heading(yaw(sim.stage(), gate)).perp().extend(0.0);
    let directions =
        [left, (left + Vec3::Z).normalize(), Vec3::Z, (Vec3::Z - left).normalize(), -left];
    let free = |direction: Vec3| {
        let hit = sim.space().sweep_solids(at, at + direction * FULL_RADIUS / WALL_FRACTION, 0.0);
        hit.map_or(1.0, |hit| hit.fraction)
    };
    (FULL_RADIUS * directions.map(free).into_iter().fold(1.0, f32::min)).max(MIN_RADIUS)
}

/// Whether the ship has flown past the next gate without passing through it.
pub fn is_missed(sim: &Simulation) -> bool {
    if sim.stage().is_for_editing {
        return false;
    }
    let Some(gate) = sim.state().next_gate(sim.stage()) else { return false };
    let Some(Goal::Ring(goal)) = sim.player().goal else { return false };
    let course = &sim.stage().objective(sim.state().objective_index).rings;
    let ship = sim.player().ship.position;
    let distance_to = |rings: Range<usize>| {
        let distances = rings.map(|ring| sim.state().ring(ring, sim.stage()).distance(ship));
        distances.fold(f32::MAX, f32::min)
    };
    let before = distance_to(goal.min(gate).saturating_sub(1).max(course.start)..gate + 1);
    // The margin keeps the result from flickering where a later part of the course crosses the part
    // that the ship is on.
    before > distance_to(gate + 1..course.end.min(gate + RINGS_CHECKED)) + GATE_REACH
}
