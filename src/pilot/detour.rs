//! Plans a path around, over or through a solid that is between the ship and its destination.

use super::route::Leg;
use crate::sim::flying::CLEARANCE;
use crate::sim::flying::motion::EDGE_MARGIN;
use crate::sim::geometry::{Solid, SolidKind};
use crate::sim::{Goal, Simulation, ticks};
use glam::{Vec3, vec3};

/// The ticks between one plan and the next.
const REPLAN_TICKS: u32 = ticks(0.2);
/// The ship's radius that the plan assumes, in metres.
const PLAN_RADIUS: f32 = 6.0;
/// A bypass is a straight path past a solid. The bypass starts and ends this many metres from the
/// solid.
const BYPASS_MARGIN: f32 = 26.0;
/// One metre of climb costs as much as this many metres of horizontal flight.
const CLIMB_COST: f32 = 2.0;
/// The extra cost of a path that another solid blocks, in metres.
const BLOCKED_COST: f32 = 400.0;
/// The extra cost, in metres, of switching from the current path around a solid to a different
/// path.
const SWITCH_COST: f32 = 25.0;
/// The sideways offsets at which to look for a gap in a solid, as fractions of its width.
const GAP_OFFSETS: [f32; 9] = [0.0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3, -0.4, 0.4];
/// The heights at which to look for a gap in a solid, as fractions of its height.
const GAP_HEIGHTS: [f32; 5] = [0.2, 0.35, 0.5, 0.65, 0.8];

/// Steers the ship past a solid that blocks its way to the next point.
#[derive(Debug, Default)]
pub struct Detour {
    /// The entry and exit points of the current bypass, which is a straight line past the solid.
    bypass: Option<[Vec3; 2]>,
}

impl Detour {
    /// Returns `leg`, the next part of the route. While a solid is in the way, returns a leg that
    /// passes the solid instead.
    pub fn adjust(&mut self, leg: Leg, sim: &Simulation) -> Leg {
        let ship = sim.player().ship.position;
        let goal = leg.point();
        if sim.state().tick.is_multiple_of(REPLAN_TICKS) {
            self.bypass = obstacle(goal, sim).and_then(|solid| self.plan(solid, goal, sim));
        }
        match self.bypass {
            Some([entry, exit]) if has_entered(ship, entry, exit, sim) => {
                Leg::Through { at: exit, then: Some(goal) }
            }
            Some([entry, exit]) => Leg::Through { at: entry, then: Some(exit) },
            None => leg,
        }
    }

    /// The entry and exit points of the cheapest straight path past the solid at `index`, if any
    /// such path is clear.
    fn plan(&self, index: usize, goal: Vec3, sim: &Simulation) -> Option<[Vec3; 2]> {
        let (stage, space) = (sim.stage(), sim.space());
        let ship = sim.player().ship.position;
        let solid = &stage.solids.all()[index];
        let placement = space.placed[index].now;
        let reachable = |point: Vec3| {
            let point = stage.terrain.clamp_inside(placement.to_outer(point), 3.0 * EDGE_MARGIN);
            stage.terrain.lift(point.with_z(point.z.min(stage.ceiling)), CLEARANCE + PLAN_RADIUS)
        };
        let length = |from: Vec3, to: Vec3, radius: f32| {
            let is_blocked = space.sweep_solids(from, to, radius).is_some();
            let penalty = if is_blocked { BLOCKED_COST } else { 0.0 };
            (to - from).truncate().length().max((to.z - from.z).abs() * CLIMB_COST) + penalty
        };
        let cost = |bypass: [Vec3; 2]| {
            let [entry, exit] = bypass;
            let to_exit = match has_entered(ship, entry, exit, sim) {
                true => length(ship, exit, 0.0),
                false => length(ship, entry, PLAN_RADIUS / 2.0) + entry.distance(exit),
            };
            let is_new = self.bypass.is_none_or(|old| old[1].distance(exit) > BYPASS_MARGIN / 2.0);
            let penalty = if is_new { SWITCH_COST } else { 0.0 };
            to_exit + length(exit, goal, 0.0) + penalty
        };
        let candidates =
            bypasses_of(solid, placement.to_inner(goal).z).map(|bypass| bypass.map(reachable));
        let clear = candidates.filter(|&[from, to]| space.sweep(from, to, PLAN_RADIUS).is_none());
        let both_ways = clear.flat_map(|[from, to]| [[from, to], [to, from]]);
        // Reject a route around the solid that ends where the ship already is, because the solid
        // still blocks the goal from there.
        both_ways
            .filter(|[_, exit]| exit.distance(ship) > BYPASS_MARGIN)
            .map(|bypass| (bypass, cost(bypass)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(bypass, _)| bypass)
    }
}

/// The solid between the ship and `goal`. Returns `None` if that solid is a target, or is so small
/// or so fast that the pilot dodges it instead.
fn obstacle(goal: Vec3, sim: &Simulation) -> Option<usize> {
    let space = sim.space();
    let ship = &sim.player().ship;
    let index = space.sweep_solids(ship.position, goal, ship.spec().radius / 2.0)?.solid?;
    let solid = &space.solids.all()[index];
    let placed = space.placed[index];
    let will_open = solid
        .mover
        .as_ref()
        .and_then(|mover| mover.trigger)
        .is_some_and(|trigger| sim.state().fired[trigger].is_none());
    let is_still = placed.now == placed.before
        && !(will_open && solid.distance(placed.now, ship.position) > 8.0 * BYPASS_MARGIN);
    let is_bulky = solid.rides.is_some() && solid.size.min_element() > 2.0 * BYPASS_MARGIN;
    let is_target = solid.is_exposed(sim.state().objective_index)
        || sim.player().goal == Some(Goal::Solid(index));
    let is_slim = solid.kind == SolidKind::Prop
        || (!solid.moves() && solid.size.truncate().max_element() < BYPASS_MARGIN);
    (!is_slim && !is_target && (is_still || is_bulky)).then_some(index)
}

/// Whether the ship has reached the entry of a straight path past a solid, or can fly directly to
/// that path's exit.
fn has_entered(ship: Vec3, entry: Vec3, exit: Vec3, sim: &Simulation) -> bool {
    ship.distance(entry) < 2.0 * PLAN_RADIUS
        || sim.space().sweep(ship, exit, PLAN_RADIUS * 0.6).is_none()
}

/// The straight paths to try for getting past a solid, in the solid's local space: through the
/// solid, over it, and along each side at `height`.
fn bypasses_of(solid: &Solid, height: f32) -> impl Iterator<Item = [Vec3; 2]> {
    let size = solid.size;
    let extent = size / 2.0 + BYPASS_MARGIN;
    let along_x = move |y: f32, z: f32| [vec3(-extent.x, y, z), vec3(extent.x, y, z)];
    let along_y = move |x: f32, z: f32| [vec3(x, -extent.y, z), vec3(x, extent.y, z)];
    let heights = GAP_HEIGHTS
        .map(|fraction| fraction * size.z)
        .into_iter()
        .chain([size.z + 2.0 * PLAN_RADIUS]);
    let through =
        heights.flat_map(move |z| GAP_OFFSETS.map(|fraction| along_x(fraction * size.y, z)));
    let beside = [-1.0, 1.0]
        .into_iter()
        .flat_map(move |side| [along_x(side * extent.y, height), along_y(side * extent.x, height)]);
    through.chain(beside).chain([along_y(0.0, size.z + 2.0 * PLAN_RADIUS)])
}
