//! How a pilot judges a path against solids, movers, hazards and the ground.

use crate::sim::collision::CRASH_SPEED;
use crate::sim::flight::CLEARANCE;
use crate::sim::hazard::HazardPhase;
use crate::sim::{World, ticks};
use glam::Vec3;

/// A solid or a hazard that passes within this many metres of the hull is a worry.
const MARGIN: f32 = 3.0;
const WORRY: f32 = 0.3;
/// A hazard that begins or ends within this many seconds of the ship's passing counts.
const TIMING: f32 = 0.2;

/// The hazards near enough to matter, as indices into the stage's list.
#[derive(Debug, Default)]
pub struct Obstacles {
    hazards: Vec<usize>,
}

impl Obstacles {
    pub fn look(&mut self, world: &World, reach: f32) {
        let (stage, at) = (world.stage(), world.state().ship.position);
        let is_near = |&index: &usize| {
            stage.hazards[index].kind.hurts() && stage.hazards[index].volume.distance(at) < reach
        };
        self.hazards.clear();
        self.hazards.extend((0..stage.hazards.len()).filter(is_near));
    }

    /// For a path with a point every `step` seconds. A sure crash in a moment is about 2.
    pub fn danger(&self, path: &[Vec3], step: f32, world: &World) -> f32 {
        if !world.stage().is_solid {
            return 0.0;
        }
        let danger = |(number, leg): (usize, &[Vec3])| {
            let seconds = (number + 1) as f32 * step;
            let tick = world.state().tick + ticks(seconds);
            let harm = solid_harm(leg[0], leg[1], tick, world)
                .max(self.hazard_harm(leg[0], leg[1], tick, world));
            1.5 * harm.max(ground_harm(leg[0], leg[1], step, world)) / (0.5 + seconds)
        };
        path.windows(2).enumerate().map(danger).fold(0.0, f32::max)
    }

    fn hazard_harm(&self, from: Vec3, to: Vec3, tick: u32, world: &World) -> f32 {
        let (state, radius) = (world.state(), world.state().ship.spec().radius);
        let moments = [tick.saturating_sub(ticks(TIMING)), tick, tick + ticks(TIMING)];
        let all = self.hazards.iter().flat_map(|&index| {
            moments.map(|tick| world.stage().hazards[index].at(tick, &state.fired))
        });
        let active = all.filter(|now| matches!(now.phase, HazardPhase::Active(_)));
        let gaps = active.flat_map(|now| {
            [0.0, 0.33, 0.67].map(|share| now.volume.distance(to.lerp(from, share)) - radius)
        });
        match gaps.fold(MARGIN, f32::min) {
            ..1.0 => 1.0,
            ..MARGIN => WORRY,
            _ => 0.0,
        }
    }
}

fn solid_harm(from: Vec3, to: Vec3, tick: u32, world: &World) -> f32 {
    let (space, radius) = (world.space(), world.state().ship.spec().radius);
    let harm = |index: usize| {
        let solid = &space.solids.all()[index];
        let placement = solid.placement_at(tick, &world.state().fired);
        match solid.blocks(placement, from, to, radius + MARGIN) {
            true if solid.blocks(placement, from, to, radius) => 1.0,
            true => WORRY,
            false => 0.0,
        }
    };
    let near = space.solids.near(from, to, radius + MARGIN);
    near.filter(|&index| space.placed[index].is_standing).map(harm).fold(0.0, f32::max)
}

fn ground_harm(from: Vec3, to: Vec3, step: f32, world: &World) -> f32 {
    let ground = world.stage().terrain.ground(to.truncate());
    let closing = (from - to).with_z(0.0).dot(ground.normal) / step;
    f32::from(to.z < ground.height + CLEARANCE + 0.5 && closing > 0.7 * CRASH_SPEED)
}
