//! How a pilot judges a path against solids, movers, hazards and the ground.

use crate::sim::flying::collision::CRASH_SPEED;
use crate::sim::flying::motion::CLEARANCE;
use crate::sim::geometry::Placement;
use crate::sim::stage::hazard::{HazardPhase, Volume};
use crate::sim::{Dash, Simulation, ticks};
use glam::Vec3;

/// It predicts in so many steps, of this many seconds.
pub const STEPS: usize = 17;
pub const STEP: f32 = 0.1;
/// What passes within this many metres of the hull does this share of the harm of a hit.
const MARGIN: f32 = 3.0;
const NEAR_HARM: f32 = 0.3;
/// A hazard that begins or ends within this many seconds of the ship's passing counts.
const TIMING: f32 = 0.2;
/// It expects nothing to come at it faster than this, in m/s.
const FASTEST: f32 = 60.0;

/// What the ship could reach at each step.
#[derive(Debug, Default)]
pub struct Obstacles([StepObstacles; STEPS]);

#[derive(Debug, Default)]
struct StepObstacles {
    /// Each one's index, and where it will be.
    solids: Vec<(usize, Placement)>,
    hazards: Vec<Volume>,
}

impl Obstacles {
    pub fn look(&mut self, sim: &Simulation) {
        let (stage, space, ship) = (sim.stage(), sim.space(), &sim.player().ship);
        let (at, room) = (ship.position, ship.spec().radius + MARGIN);
        let then = |step: usize| sim.moment().shifted(ticks((step + 1) as f32 * STEP) as i32);
        let reach = |step: usize| Dash::SPEED * (step + 1) as f32 * STEP + room;
        let farthest = reach(STEPS - 1) + FASTEST * STEPS as f32 * STEP;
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
                let placement = space.solids.all()[index].placement_at(then(step));
                if space.solids.may_touch(index, placement, [at; 2], reach(step)) {
                    ahead.solids.push((index, placement));
                }
            }
        }
        let hazards = stage
            .hazards
            .iter()
            .filter(|it| it.kind.hurts() && it.extent(sim.moment()).distance(at) < farthest);
        for hazard in hazards {
            for (step, ahead) in self.0.iter_mut().enumerate() {
                for slack in [-1, 0, 1].map(|way| way * ticks(TIMING) as i32) {
                    let now = hazard.at(then(step).shifted(slack));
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

    /// For a path with a point at each step. A sure crash in a moment is about 2.
    pub fn danger(&self, path: &[Vec3], sim: &Simulation) -> f32 {
        if sim.stage().rules.harmless_ground {
            return 0.0;
        }
        let mut worst = 0.0_f32;
        for (step, (leg, ahead)) in path.windows(2).zip(&self.0).enumerate() {
            let weight = 1.5 / (0.5 + (step + 1) as f32 * STEP);
            if weight <= worst {
                break;
            }
            let leg = [leg[0], leg[1]];
            let harm = ahead.solid_harm(leg, sim).max(ahead.hazard_harm(leg, sim));
            worst = worst.max(weight * harm.max(ground_harm(leg, sim)));
        }
        worst
    }
}

impl StepObstacles {
    fn hazard_harm(&self, [from, to]: [Vec3; 2], sim: &Simulation) -> f32 {
        let radius = sim.player().ship.spec().radius;
        let gaps = self.hazards.iter().flat_map(|volume| {
            [0.0, 0.33, 0.67].map(|share| volume.distance(to.lerp(from, share)) - radius)
        });
        match gaps.fold(MARGIN, f32::min) {
            ..1.0 => 1.0,
            ..MARGIN => NEAR_HARM,
            _ => 0.0,
        }
    }

    fn solid_harm(&self, [from, to]: [Vec3; 2], sim: &Simulation) -> f32 {
        let (solids, radius) = (sim.space().solids, sim.player().ship.spec().radius);
        let harm = |&(index, placement): &(usize, Placement)| {
            let blocks = |radius: f32| solids.all()[index].blocks(placement, from, to, radius);
            match solids.may_touch(index, placement, [from, to], radius + MARGIN)
                && blocks(radius + MARGIN)
            {
                true if blocks(radius) => 1.0,
                true => NEAR_HARM,
                false => 0.0,
            }
        };
        self.solids.iter().map(harm).fold(0.0, f32::max)
    }
}

fn ground_harm([from, to]: [Vec3; 2], sim: &Simulation) -> f32 {
    let (terrain, lowest) = (&sim.stage().terrain, to.z - CLEARANCE - 0.5);
    if terrain.is_well_below(to.truncate(), lowest) {
        return 0.0;
    }
    let ground = terrain.ground(to.truncate());
    let closing = (from - to).with_z(0.0).dot(ground.normal) / STEP;
    f32::from(lowest < ground.height && closing > 0.7 * CRASH_SPEED)
}
