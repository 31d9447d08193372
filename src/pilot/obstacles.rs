//! Rates how dangerous a predicted path is, given the solids, hazards and ground near it.

use super::{Skill, slice};
use crate::sim::flying::CLEARANCE;
use crate::sim::flying::collision::CRASH_SPEED;
use crate::sim::geometry::Placement;
use crate::sim::stage::hazard::{HazardPhase, Volume};
use crate::sim::{Dash, Simulation, ticks};
use glam::Vec3;

/// The number of steps in the longest predicted path.
pub const STEPS: usize = 17;
/// The length of one prediction step, in seconds.
pub const STEP_SECONDS: f32 = 0.1;
/// An obstacle that passes within this many metres of the ship adds `NEAR_RISK`.
const MARGIN: f32 = 3.0;
/// The risk of passing close to an obstacle. The risk of a hit is 1.
const NEAR_RISK: f32 = 0.3;
/// A hazard also counts if it is active this many seconds before or after the ship passes.
const HAZARD_TIME_MARGIN: f32 = 0.2;
/// The highest speed at which the pilot expects an obstacle to approach, in m/s.
const MAX_OBSTACLE_SPEED: f32 = 60.0;

/// The obstacles that the ship could reach at each prediction step.
#[derive(Debug, Default)]
pub struct Obstacles([StepObstacles; STEPS]);

#[derive(Debug, Default)]
struct StepObstacles {
    /// The index of each solid, and its placement at this step.
    solids: Vec<(usize, Placement)>,
    hazards: Vec<Volume>,
}

impl Obstacles {
    /// Collects the obstacles near the ship, as they will be at each prediction step.
    pub fn look(&mut self, sim: &Simulation, skill: &Skill) {
        let (stage, space) = (sim.stage(), sim.space());
        let ship = &sim.player().ship;
        let at = ship.position;
        let safe_radius = ship.spec().radius + MARGIN;
        let moment_at =
            |step: usize| sim.moment().shifted(ticks((step + 1) as f32 * STEP_SECONDS) as i32);
        let reach = |step: usize| Dash::SPEED * (step + 1) as f32 * STEP_SECONDS + safe_radius;
        let farthest = reach(STEPS - 1) + MAX_OBSTACLE_SPEED * STEPS as f32 * STEP_SECONDS;
        for ahead in &mut self.0 {
            ahead.solids.clear();
            ahead.hazards.clear();
        }
        let is_near = |&index: &usize| {
            let placed = &space.placed[index];
            placed.is_standing && space.solids.may_touch(index, placed.now, [at; 2], farthest)
        };
        for index in space.solids.near(at, at, reach(STEPS - 1)).filter(is_near) {
            for (step, ahead) in self.0.iter_mut().enumerate() {
                let placement = space.solids.all()[index].placement_at(moment_at(step));
                if space.solids.may_touch(index, placement, [at; 2], reach(step)) {
                    ahead.solids.push((index, placement));
                }
            }
        }
        for tether in sim.barriers().filter(|_| !slice::is_ready(ship, skill)) {
            let volume = Volume::Capsule { from: tether.origin, to: tether.end, radius: 1.0 };
            for (step, ahead) in self.0.iter_mut().enumerate() {
                if volume.distance(at) < reach(step) {
                    ahead.hazards.push(volume);
                }
            }
        }
        let hazards = stage.hazards.iter().filter(|hazard| {
            hazard.kind.hurts() && hazard.extent(sim.moment()).distance(at) < farthest
        });
        for hazard in hazards {
            for (step, ahead) in self.0.iter_mut().enumerate() {
                for slack in [-1, 0, 1].map(|sign| sign * ticks(HAZARD_TIME_MARGIN) as i32) {
                    let now = hazard.at(moment_at(step).shifted(slack));
                    let is_new = ahead.hazards.last() != Some(&now.volume);
                    if matches!(now.phase, HazardPhase::Active(_))
                        && is_new
                        && now.volume.distance(at) < reach(step)
                    {
                        ahead.hazards.push(now.volume);
                    }
                }
            }
        }
    }

    /// The danger of `path`, which has one point for each prediction step. A certain crash in the
    /// first steps gives about 2.
    pub fn danger(&self, path: &[Vec3], sim: &Simulation) -> f32 {
        if sim.stage().rules.harmless_ground {
            return 0.0;
        }
        let mut worst = 0.0_f32;
        for (step, (segment, ahead)) in path.windows(2).zip(&self.0).enumerate() {
            let weight = 1.5 / (0.5 + (step + 1) as f32 * STEP_SECONDS);
            if weight <= worst {
                break;
            }
            let segment = [segment[0], segment[1]];
            let risk = ahead.solid_risk(segment, sim).max(ahead.hazard_risk(segment, sim));
            worst = worst.max(weight * risk.max(ground_risk(segment, sim)));
        }
        worst
    }
}

impl StepObstacles {
    fn hazard_risk(&self, [from, to]: [Vec3; 2], sim: &Simulation) -> f32 {
        let radius = sim.player().ship.spec().radius;
        let gaps = self.hazards.iter().flat_map(|volume| {
            [0.0, 0.33, 0.67].map(|fraction| volume.distance(to.lerp(from, fraction)) - radius)
        });
        match gaps.fold(MARGIN, f32::min) {
            ..1.0 => 1.0,
            ..MARGIN => NEAR_RISK,
            _ => 0.0,
        }
    }

    fn solid_risk(&self, [from, to]: [Vec3; 2], sim: &Simulation) -> f32 {
        let solids = sim.space().solids;
        let radius = sim.player().ship.spec().radius;
        let risk = |&(index, placement): &(usize, Placement)| {
            let blocks = |radius: f32| solids.all()[index].blocks(placement, from, to, radius);
            let is_near = solids.may_touch(index, placement, [from, to], radius + MARGIN)
                && blocks(radius + MARGIN);
            if !is_near {
                0.0
            } else if blocks(radius) {
                1.0
            } else {
                NEAR_RISK
            }
        };
        self.solids.iter().map(risk).fold(0.0, f32::max)
    }
}

fn ground_risk([from, to]: [Vec3; 2], sim: &Simulation) -> f32 {
    let terrain = &sim.stage().terrain;
    let lowest = to.z - CLEARANCE - 0.5;
    if terrain.is_well_below(to.truncate(), lowest) {
        return 0.0;
    }
    let ground = terrain.ground(to.truncate());
    let closing = (from - to).with_z(0.0).dot(ground.normal) / STEP_SECONDS;
    if lowest < ground.height && closing > 0.7 * CRASH_SPEED { 1.0 } else { 0.0 }
}
