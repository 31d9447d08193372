//! Chooses the next part of a pilot's route (a leg): to a ring, a pickup, a trigger zone or a
//! target.

use super::Skill;
use crate::content::MAX_POWER;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::{Arrival, Condition, Measure, Objective, SpawnPoint};
use crate::sim::{Goal, PickupKind, Ship, Simulation, WinCondition, axes};
use glam::Vec3;

/// The pilot leaves its path only for a prize (a pickup or an optional ring) within this many
/// metres.
const PRIZE_RANGE: f32 = 300.0;
/// The cosine of the widest bearing at which the pilot leaves its path for a prize.
const PRIZE_MIN_COSINE: f32 = 0.6;
/// The longest detour for a pickup, as a multiple of `Skill::detour`.
const PICKUP_DETOUR: f32 = 2.0;
/// Replaces `PICKUP_DETOUR` while the goal is a ring. The value is small because the score bonus
/// for taking rings in quick succession would end during a long detour.
const PICKUP_DETOUR_BETWEEN_RINGS: f32 = 0.25;
/// The longest detour for a bonus ring, in metres, in a level that gives medals for time.
const TIMED_DETOUR: f32 = 6.0;
/// With this many health points or fewer, the pilot flies to a nearby repair pickup before anything
/// else.
const LOW_HULL: u8 = 2;
/// The greatest distance that a pilot with a badly damaged ship flies for a repair pickup, in
/// metres.
const REPAIR_RANGE: f32 = 450.0;
/// The height at which the pilot circles, in metres above the ground or above an object that it
/// protects.
const CIRCLE_HEIGHT: f32 = 40.0;
/// A pilot with nothing to do circles the arena. The circle's radius is this fraction of the
/// arena's half size.
const CIRCLE_RADIUS_FRACTION: f32 = 0.6;
/// A circling pilot aims at the point this many radians ahead on the circle.
const CIRCLE_LEAD: f32 = 0.4;
/// A solid that is longer than this many metres can hide a target on a vehicle, so the pilot
/// approaches that target from behind.
const LARGE_SOLID_LENGTH: f32 = 100.0;
/// The distance behind a hidden target at which the pilot lines up, in metres.
const LINE_UP_DISTANCE: f32 = 330.0;
/// The pilot attacks from this many metres above the target, so that its shots miss the ground.
pub const ATTACK_HEIGHT: f32 = 10.0;
/// The pilot flies this many metres higher if a part of a vehicle hides a turret on that vehicle.
const LINE_OF_FIRE_LIFT: f32 = 22.0;

/// The next part of a pilot's route.
#[derive(Clone, Copy, Debug)]
pub enum Leg {
    /// Fly through the point `at`. `then` is the point after it, if that is known.
    Through { at: Vec3, then: Option<Vec3> },
    /// Aim at a target.
    Attack { at: Vec3, velocity: Vec3 },
    /// Aim at a target that rides a vehicle, and match its speed.
    Pursue { at: Vec3, velocity: Vec3 },
    /// Fly towards a point at a fixed speed, in m/s.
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
    if let Some(at) = needed_repair(sim, skill).or_else(|| super::exits::choose(sim)) {
        return Leg::Through { at, then: None };
    }
    let wanted = sim.pickups().filter(|pickup| is_wanted(pickup.kind, ship));
    let pickups = wanted.map(|pickup| pickup.position);
    if let Some(Goal::Ring(index)) = sim.player().goal {
        let ring = sim.state().ring(index, sim.stage());
        if let Some(leg) = side_ring(sim, skill, index) {
            return leg;
        }
        return match on_the_way(pickups, ring, skill.detour * PICKUP_DETOUR_BETWEEN_RINGS, ship) {
            Some(at) => Leg::Through { at, then: Some(ring) },
            None => Leg::Through { at: ring, then: ring_after(index, sim) },
        };
    }
    if let (Some(Goal::WayOut(_) | Goal::Trick(_)), Some(at)) = (sim.player().goal, sim.goal()) {
        return Leg::Through { at, then: None };
    }
    if let Some(at) = needed_zone(sim) {
        return Leg::Through { at, then: None };
    }
    let Some((at, velocity)) = target(sim, skill) else { return circle_arena(sim) };
    // A stunned target recovers soon, so the pilot makes no detour on the way to it.
    if let Some(Goal::Enemy(index)) = sim.player().goal
        && (sim.state().enemies[index].mode.is_helpless() || is_bait(index, sim))
    {
        return engage(at, velocity, sim);
    }
    let prize = [
        on_the_way(pickups, at, skill.detour * PICKUP_DETOUR, ship),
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

/// Chooses how to fly at a target. If the target is on a vehicle and a large solid hides it, the
/// pilot approaches from behind.
fn engage(at: Vec3, velocity: Vec3, sim: &Simulation) -> Leg {
    let space = sim.space();
    let ship = &sim.player().ship;
    let solid = match sim.player().goal {
        Some(Goal::Solid(index)) => index,
        Some(Goal::Enemy(index))
            if sim.spawns()[index].rides.is_some() && sim.spawns()[index].leash == 0.0 =>
        {
            let from = ship.position.with_z(at.z + ATTACK_HEIGHT);
            let lift = if space.is_blocked(from, at, 0.0) { LINE_OF_FIRE_LIFT } else { 0.0 };
            return Leg::Pursue { at: at + Vec3::Z * lift, velocity };
        }
        Some(Goal::Enemy(index)) if sim.spawns()[index].kind.spec().has_neck() => {
            let SpawnPoint { home, home_velocity, .. } = sim.spawns()[index];
            return Leg::Pursue { at: home, velocity: home_velocity };
        }
        Some(Goal::Enemy(index)) if sim.spawns()[index].can_flank() && is_bait(index, sim) => {
            return Leg::Through { at, then: None };
        }
        _ => return Leg::Attack { at, velocity },
    };
    let placed = space.placed[solid].now;
    let target = &space.solids.all()[solid];
    let first = space.sweep_solids(ship.position, at, 0.0).and_then(|hit| hit.solid);
    let behind = at - placed.rotation.x_axis.with_z(0.0) * LINE_UP_DISTANCE;
    let is_large_solid =
        |other: usize| other != solid && space.solids.all()[other].size.x > LARGE_SOLID_LENGTH;
    if target.role == SolidRole::Ward {
        Leg::Through { at: at + Vec3::Z * CIRCLE_HEIGHT, then: None }
    } else if target.rides.is_none() {
        Leg::Attack { at, velocity }
    } else if first.is_some_and(is_large_solid)
        && ship.position.distance(behind) > LINE_UP_DISTANCE / 4.0
    {
        Leg::Through { at: behind, then: Some(at) }
    } else {
        Leg::Pursue { at, velocity }
    }
}

/// Whether the pilot must get this enemy to chase the ship, because shooting the enemy is useless.
fn is_bait(index: usize, sim: &Simulation) -> bool {
    let spawn = &sim.spawns()[index];
    let is_armoured = |anchor: usize| sim.stage().solids.all()[anchor].weakness.is_some();
    sim.state().enemies[index].is_shielded(spawn.kind) || spawn.anchor.is_some_and(is_armoured)
}

/// The point to attack, and its velocity.
fn target(sim: &Simulation, skill: &Skill) -> Option<(Vec3, Vec3)> {
    if let (Some(Goal::Solid(index)), Some(at)) = (sim.player().goal, sim.goal()) {
        return Some((at, sim.space().placed[index].velocity_at(at)));
    }
    let index = enemy_to_attack(sim)?;
    let enemy = &sim.state().enemies[index];
    let spawn = &sim.spawns()[index];
    let at = enemy.aim_point(spawn.kind, sim.player().ship.position);
    let low = sim.stage().terrain.lift(at.with_z(at.z.min(spawn.home.z)), 0.0);
    Some((if skill.keeps_low { low } else { at }, enemy.velocity))
}

/// The index of the enemy to attack: the goal, or else the nearest hostile enemy.
fn enemy_to_attack(sim: &Simulation) -> Option<usize> {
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

/// The nearest prize (a pickup or an optional ring) ahead that adds less than `detour` metres to
/// the path to `goal`.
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
            && facing(ship, *at) > PRIZE_MIN_COSINE
    };
    nearest(prizes.filter(is_worth_it), ship.position)
}

/// The route to an optional bonus ring, if one is in sight on the way to the ring at `index`. Only
/// a pilot with `Skill::is_daring` takes such rings.
fn side_ring(sim: &Simulation, skill: &Skill, index: usize) -> Option<Leg> {
    let stage = sim.stage();
    if !skill.is_daring {
        return None;
    }
    let detour = match stage.medals.measure() {
        Measure::Score => skill.detour,
        Measure::Time => TIMED_DETOUR,
    };
    let ship = &sim.player().ship;
    let first = stage.first_side_ring();
    let side = || {
        (first..stage.rings.len())
            .filter(|&ring| sim.state().is_ring_available(ring, stage))
            .map(|ring| sim.state().ring(ring, stage))
    };
    // If the course allows more rings to be missed, the pilot may skip the next ring to take the
    // bonus ring.
    let can_skip = sim.rings_to_spare() > 0;
    let goal =
        ring_after(index, sim).filter(|_| can_skip).unwrap_or(sim.state().ring(index, stage));
    let at = on_the_way(side().filter(|at| is_in_plain_sight(*at, sim)), goal, detour, ship)?;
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

/// The position of the ring that the pilot will take after the ring at `index`.
fn ring_after(index: usize, sim: &Simulation) -> Option<Vec3> {
    let Objective { win, rings, .. } = sim.stage().objective(sim.state().objective_index).clone();
    if let Some(fork) = sim.stage().fork_of(index) {
        let next = if index + 1 < fork.rings.end { index + 1 } else { fork.skips.end };
        return Some(sim.state().ring(next, sim.stage()));
    }
    let mut others = sim.rings().filter(|(other, _)| *other != index && rings.contains(other));
    match win {
        WinCondition::Rings { in_order: true, .. } => {
            others.find(|(other, _)| *other > index).map(|(_, at)| at)
        }
        _ => nearest(others.map(|(_, at)| at), sim.state().ring(index, sim.stage())),
    }
}

/// The centre of the nearest trigger zone that ends the objective or releases a target. Returns
/// `None` while the player has a ring or a target to fly to.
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

fn circle_arena(sim: &Simulation) -> Leg {
    let stage = sim.stage();
    let ship = &sim.player().ship;
    let angle = axes::yaw_of(ship.position.truncate()) + CIRCLE_LEAD;
    let at = axes::heading(angle) * stage.half_size() * CIRCLE_RADIUS_FRACTION;
    Leg::Through { at: stage.terrain.lift(at.extend(0.0), CIRCLE_HEIGHT), then: None }
}

/// The cosine of the horizontal angle between the ship's heading and the direction to `at`.
pub fn facing(ship: &Ship, at: Vec3) -> f32 {
    (at - ship.position).truncate().normalize_or_zero().dot(ship.heading()).max(-1.0)
}

fn nearest(points: impl Iterator<Item = Vec3>, to: Vec3) -> Option<Vec3> {
    points.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}
