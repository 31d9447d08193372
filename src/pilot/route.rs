//! Where a pilot means to go next.

use super::Skill;
use crate::content::MAX_POWER;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::{Arrival, Condition, Objective};
use crate::sim::{Goal, PickupKind, Ship, Simulation, WinCondition, axes};
use glam::Vec3;

/// It turns aside only for a prize within this many metres.
const PRIZE_RANGE: f32 = 300.0;
/// And only for one ahead of it: the cosine of the widest bearing.
const PRIZE_CONE: f32 = 0.6;
/// A pickup is worth this many times the detour for a ring, except on a trail that a detour would break.
const PICKUP_WORTH: f32 = 2.0;
const PICKUP_WORTH_ON_A_TRAIL: f32 = 0.25;
/// With this little hull left, it drops everything for a repair within `REPAIR_RANGE` metres.
const LOW_HULL: u8 = 2;
const REPAIR_RANGE: f32 = 450.0;
/// It circles a ward, or the arena, this many metres up.
const TOUR_HEIGHT: f32 = 40.0;
/// With nothing to do it circles at this share of the arena's half size.
const TOUR_RADIUS: f32 = 0.6;
/// It heads for the point this many radians farther round that circle.
const TOUR_LEAD: f32 = 0.4;
/// A solid longer than this hides a target for good, so it lines up this far behind that, in metres.
const BULK: f32 = 100.0;
const ASTERN: f32 = 330.0;

#[derive(Clone, Copy, Debug)]
pub enum Leg {
    /// Fly through a point, and `then` on to another.
    Through { at: Vec3, then: Option<Vec3> },
    /// Keep an enemy in the sights.
    Attack { at: Vec3, velocity: Vec3 },
    /// The same for one that rides a vehicle, and so is kept up with.
    Pursue { at: Vec3, velocity: Vec3 },
    /// Make for a point at a set speed, in m/s.
    Run { at: Vec3, speed: f32 },
}

impl Leg {
    pub fn point(self) -> Vec3 {
        let (Self::Through { at, .. }
        | Self::Attack { at, .. }
        | Self::Pursue { at, .. }
        | Self::Run { at, .. }) = self;
        at
    }
}

pub fn choose(sim: &Simulation, skill: &Skill) -> Leg {
    let ship = &sim.player().ship;
    if let Some(at) = needed_repair(sim, skill) {
        return Leg::Through { at, then: None };
    }
    let wanted = sim.pickups().filter(|pickup| is_wanted(pickup.kind, ship));
    let pickups = wanted.map(|pickup| pickup.position);
    if let Some(Goal::Ring(index)) = sim.player().goal {
        let ring = sim.state().ring(index, sim.stage());
        if let Some(leg) = side_ring(sim, skill, index) {
            return leg;
        }
        return match on_the_way(pickups, ring, skill.detour * PICKUP_WORTH_ON_A_TRAIL, ship) {
            Some(at) => Leg::Through { at, then: Some(ring) },
            None => Leg::Through { at: ring, then: ring_after(index, sim) },
        };
    }
    if let Some(at) = needed_zone(sim) {
        return Leg::Through { at, then: None };
    }
    let Some((at, velocity)) = target(sim, skill) else { return tour(sim) };
    let prize = [
        on_the_way(pickups, at, skill.detour * PICKUP_WORTH, ship),
        on_the_way(
            sim.rings().map(|(_, ring)| ring).filter(|&ring| is_in_plain_sight(ring, sim)),
            at,
            skill.detour,
            ship,
        ),
    ];
    match nearest(prize.into_iter().flatten(), ship.position) {
        Some(prize) => Leg::Through { at: prize, then: None },
        None => engage(at, velocity, sim),
    }
}

/// How to go at a target. One that is hidden on its vehicle is come at from astern.
fn engage(at: Vec3, velocity: Vec3, sim: &Simulation) -> Leg {
    let (space, ship) = (sim.space(), &sim.player().ship);
    let solid = match sim.player().goal {
        Some(Goal::Solid(index)) => index,
        Some(Goal::Enemy(index))
            if sim.spawns()[index].rides.is_some() && sim.spawns()[index].leash == 0.0 =>
        {
            return Leg::Pursue { at, velocity };
        }
        _ => return Leg::Attack { at, velocity },
    };
    let (placed, target) = (space.placed[solid].now, &space.solids.all()[solid]);
    let first = space.sweep_solids(ship.position, at, 0.0).and_then(|hit| hit.solid);
    let astern = at - placed.rotation.x_axis.with_z(0.0) * ASTERN;
    let is_bulk = |other: usize| other != solid && space.solids.all()[other].size.x > BULK;
    if target.role == SolidRole::Ward {
        Leg::Through { at: at + Vec3::Z * TOUR_HEIGHT, then: None }
    } else if target.rides.is_none() {
        Leg::Attack { at, velocity }
    } else if first.is_some_and(is_bulk) && ship.position.distance(astern) > ASTERN / 4.0 {
        Leg::Through { at: astern, then: Some(at) }
    } else {
        Leg::Pursue { at, velocity }
    }
}

/// The point to attack, and its velocity.
fn target(sim: &Simulation, skill: &Skill) -> Option<(Vec3, Vec3)> {
    if let (Some(Goal::Solid(index)), Some(at)) = (sim.player().goal, sim.goal()) {
        return Some((at, sim.space().placed[index].velocity_at(at)));
    }
    let index = quarry(sim)?;
    let (enemy, spawn) = (&sim.state().enemies[index], &sim.spawns()[index]);
    let at = enemy.soft_spot(spawn.kind, sim.player().ship.position);
    let low = sim.stage().terrain.lift(at.with_z(at.z.min(spawn.home.z)), 0.0);
    Some((if skill.keeps_low { low } else { at }, enemy.velocity))
}

fn quarry(sim: &Simulation) -> Option<usize> {
    if let Some(Goal::Enemy(index)) = sim.player().goal {
        return Some(index);
    }
    let ship = sim.player().ship.position;
    let hostile = sim.enemies().filter(|(_, enemy, _)| enemy.mode.is_hostile());
    let distances = hostile.map(|(index, enemy, _)| (index, enemy.position.distance_squared(ship)));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

fn needed_repair(sim: &Simulation, skill: &Skill) -> Option<Vec3> {
    let ship = &sim.player().ship;
    let repairs = sim.pickups().filter(|pickup| pickup.kind == PickupKind::Repair);
    let is_in_view = |at: &Vec3| {
        at.distance(ship.position) < REPAIR_RANGE && facing(ship, *at) >= skill.field_of_view
    };
    nearest(repairs.map(|pickup| pickup.position).filter(is_in_view), ship.position)
        .filter(|_| ship.hull <= LOW_HULL)
}

fn is_wanted(kind: PickupKind, ship: &Ship) -> bool {
    match kind {
        PickupKind::Weapon(weapon) => weapon != ship.weapon || ship.power < MAX_POWER,
        PickupKind::Repair => ship.hull < ship.full_hull(),
        PickupKind::Shield | PickupKind::Magnet => true,
    }
}

/// The nearest prize that adds no more than `detour` metres to the way to `goal`.
fn on_the_way(
    prizes: impl Iterator<Item = Vec3>,
    goal: Vec3,
    detour: f32,
    ship: &Ship,
) -> Option<Vec3> {
    let longest = ship.position.distance(goal) + detour;
    let is_worth_it = |at: &Vec3| {
        let distance = at.distance(ship.position);
        distance < PRIZE_RANGE
            && distance + at.distance(goal) < longest
            && facing(ship, *at) > PRIZE_CONE
    };
    nearest(prizes.filter(is_worth_it), ship.position)
}

/// A ring of greater worth that is in plain sight, and on the way to the ring at `index`.
fn side_ring(sim: &Simulation, skill: &Skill, index: usize) -> Option<Leg> {
    let (stage, ship) = (sim.stage(), &sim.player().ship);
    let first = stage.first_side_ring();
    let side = || {
        (first..stage.rings.len())
            .filter(|&ring| sim.state().is_ring_available(ring, stage))
            .map(|ring| sim.state().ring(ring, stage))
    };
    // A course with rings to spare lets it give up the one that the arrow shows.
    let can_skip = sim.rings_to_spare() > 0;
    let goal =
        ring_after(index, sim).filter(|_| can_skip).unwrap_or(sim.state().ring(index, stage));
    let at = on_the_way(
        side().filter(|at| skill.is_daring && is_in_plain_sight(*at, sim)),
        goal,
        skill.detour,
        ship,
    )?;
    let then =
        nearest(side().filter(|&other| other != at && other.distance(at) < PRIZE_RANGE / 2.0), at);
    Some(Leg::Through { at, then: then.or(Some(goal)) })
}

fn is_in_plain_sight(at: Vec3, sim: &Simulation) -> bool {
    let ship = &sim.player().ship;
    at.distance(ship.position) < PRIZE_RANGE
        && (sim.stage().rules.harmless_ground
            || sim.space().sweep(ship.position, at, ship.spec().radius).is_none())
}

fn ring_after(index: usize, sim: &Simulation) -> Option<Vec3> {
    let Objective { win, rings, .. } = sim.stage().objective(sim.state().objective_index).clone();
    let mut others = sim.rings().filter(|(other, _)| *other != index && rings.contains(other));
    match win {
        WinCondition::Rings { in_order: true, .. } => {
            others.find(|(other, _)| *other > index).map(|(_, at)| at)
        }
        _ => nearest(others.map(|(_, at)| at), sim.state().ring(index, sim.stage())),
    }
}

/// When the arrow shows nothing: the nearest zone that ends the objective or releases a target.
fn needed_zone(sim: &Simulation) -> Option<Vec3> {
    let (state, stage) = (sim.state(), sim.stage());
    let objective = stage.objective(state.objective_index).win;
    if state.player.goal.is_some()
        || !matches!(objective, WinCondition::Free | WinCondition::Hunt { .. })
    {
        return None;
    }
    let exits = (0..stage.triggers.len()).filter(|&trigger| stage.triggers[trigger].ends_objective);
    let releases = stage.spawns.iter().filter_map(|spawn| match spawn.arrival {
        Arrival::ReleasedBy(trigger) if spawn.is_target => Some(trigger),
        _ => None,
    });
    let unfired = exits.chain(releases).filter(|&trigger| state.fired[trigger].is_none());
    let zones = unfired.filter_map(|trigger| match stage.triggers[trigger].condition {
        Condition::Zone { centre, .. } => Some(centre),
        _ => None,
    });
    nearest(zones, state.player.ship.position)
}

fn tour(sim: &Simulation) -> Leg {
    let (stage, ship) = (sim.stage(), &sim.player().ship);
    let angle = axes::yaw_of(ship.position.truncate()) + TOUR_LEAD;
    let at = axes::heading(angle) * stage.half_size() * TOUR_RADIUS;
    Leg::Through { at: stage.terrain.lift(at.extend(0.0), TOUR_HEIGHT), then: None }
}

/// The cosine of a point's bearing.
pub fn facing(ship: &Ship, at: Vec3) -> f32 {
    (at - ship.position).truncate().normalize_or_zero().dot(ship.heading()).max(-1.0)
}

fn nearest(points: impl Iterator<Item = Vec3>, to: Vec3) -> Option<Vec3> {
    points.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}
