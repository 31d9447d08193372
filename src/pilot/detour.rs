//! The way round, over or through a solid that stands between a pilot and where it is going.

use super::route::Leg;
use crate::sim::flying::motion::{CLEARANCE, EDGE_MARGIN};
use crate::sim::geometry::{Solid, SolidKind};
use crate::sim::{Goal, Simulation, ticks};
use glam::{Vec3, vec3};

const THINK_TICKS: u32 = ticks(0.2);
/// It plans for a ship of this radius, in metres, and lines up this far from a solid.
const PLAN_RADIUS: f32 = 6.0;
const STAND_OFF: f32 = 26.0;
/// A metre of climb costs as much as this many of level flight.
const CLIMB_COST: f32 = 2.0;
/// In metres: what another solid on the way costs, and what it costs to change its mind.
const BLOCKED_COST: f32 = 400.0;
const DITHER_COST: f32 = 25.0;
/// Across a solid and up it, as shares of its size, where there may be a way through.
const ACROSS: [f32; 9] = [0.0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3, -0.4, 0.4];
const UP: [f32; 5] = [0.2, 0.35, 0.5, 0.65, 0.8];

/// The ends of a straight run past a solid.
#[derive(Debug, Default)]
pub struct Detour(Option<[Vec3; 2]>);

impl Detour {
    pub fn amend(&mut self, leg: Leg, sim: &Simulation) -> Leg {
        let (ship, goal) = (sim.player().ship.position, leg.point());
        if sim.state().tick.is_multiple_of(THINK_TICKS) {
            self.0 = obstacle(goal, sim).and_then(|solid| self.plan(solid, goal, sim));
        }
        match self.0 {
            Some([entry, exit]) if has_entered(ship, entry, exit, sim) => {
                Leg::Through { at: exit, then: Some(goal) }
            }
            Some([entry, exit]) => Leg::Through { at: entry, then: Some(exit) },
            None => leg,
        }
    }

    fn plan(&self, index: usize, goal: Vec3, sim: &Simulation) -> Option<[Vec3; 2]> {
        let (stage, space, ship) = (sim.stage(), sim.space(), sim.player().ship.position);
        let (solid, placement) = (&stage.solids.all()[index], space.placed[index].now);
        let reachable = |point: Vec3| {
            let point = stage.terrain.clamp_inside(placement.to_outer(point), 3.0 * EDGE_MARGIN);
            stage.terrain.lift(point.with_z(point.z.min(stage.ceiling)), CLEARANCE + PLAN_RADIUS)
        };
        let length = |from: Vec3, to: Vec3, radius: f32| {
            let blocked = f32::from(space.sweep_solids(from, to, radius).is_some());
            (to - from).truncate().length().max((to.z - from.z).abs() * CLIMB_COST)
                + blocked * BLOCKED_COST
        };
        let cost = |run: [Vec3; 2]| {
            let [entry, exit] = run;
            let to_exit = match has_entered(ship, entry, exit, sim) {
                true => length(ship, exit, 0.0),
                false => length(ship, entry, PLAN_RADIUS / 2.0) + entry.distance(exit),
            };
            let is_new = self.0.is_none_or(|old| old[1].distance(exit) > STAND_OFF / 2.0);
            to_exit + length(exit, goal, 0.0) + f32::from(is_new) * DITHER_COST
        };
        let runs = runs_past(solid, placement.to_inner(goal).z).map(|run| run.map(reachable));
        let open = runs.filter(|&[from, to]| space.sweep(from, to, PLAN_RADIUS).is_none());
        let both_ways = open.flat_map(|[from, to]| [[from, to], [to, from]]);
        both_ways.map(|run| (run, cost(run))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(run, _)| run)
    }
}

/// The solid in the way, unless it is the thing to be shot, or is small or quick enough to dodge.
fn obstacle(goal: Vec3, sim: &Simulation) -> Option<usize> {
    let (space, ship) = (sim.space(), &sim.player().ship);
    let index = space.sweep_solids(ship.position, goal, ship.spec().radius / 2.0)?.solid?;
    let (solid, placed) = (&space.solids.all()[index], space.placed[index]);
    let will_open = solid
        .mover
        .as_ref()
        .and_then(|mover| mover.trigger)
        .is_some_and(|trigger| sim.state().fired[trigger].is_none());
    let is_still = placed.now == placed.before
        && !(will_open && solid.distance(placed.now, ship.position) > 8.0 * STAND_OFF);
    let is_bulky = solid.rides.is_some() && solid.size.min_element() > 2.0 * STAND_OFF;
    let is_aim = solid.is_exposed(sim.state().objective_index)
        || sim.player().goal == Some(Goal::Solid(index));
    let is_slim = solid.kind == SolidKind::Prop
        || (!solid.moves() && solid.size.truncate().max_element() < STAND_OFF);
    (!is_slim && !is_aim && (is_still || is_bulky)).then_some(index)
}

fn has_entered(ship: Vec3, entry: Vec3, exit: Vec3, sim: &Simulation) -> bool {
    ship.distance(entry) < 2.0 * PLAN_RADIUS
        || sim.space().sweep(ship, exit, PLAN_RADIUS * 0.6).is_none()
}

/// Within a solid: lines through it, over it and along each side of it at `height`.
fn runs_past(solid: &Solid, height: f32) -> impl Iterator<Item = [Vec3; 2]> {
    let (size, out) = (solid.size, solid.size / 2.0 + STAND_OFF);
    let along_x = move |y: f32, z: f32| [vec3(-out.x, y, z), vec3(out.x, y, z)];
    let along_y = move |x: f32, z: f32| [vec3(x, -out.y, z), vec3(x, out.y, z)];
    let heights = UP.map(|share| share * size.z).into_iter().chain([size.z + 2.0 * PLAN_RADIUS]);
    let through = heights.flat_map(move |z| ACROSS.map(|share| along_x(share * size.y, z)));
    let beside = [-1.0, 1.0]
        .into_iter()
        .flat_map(move |side| [along_x(side * out.y, height), along_y(side * out.x, height)]);
    through.chain(beside).chain([along_y(0.0, size.z + 2.0 * PLAN_RADIUS)])
}
