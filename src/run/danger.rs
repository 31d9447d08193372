//! Finds what is about to strike. The view draws a danger mark for each of these things, and the
//! sound warns of those that threaten the ship. Nothing here changes the simulation.

use crate::content::enemies::Body;
use crate::content::hazards::HazardShape;
use crate::content::{EnemyKind, HazardKind, ProjectileKind};
use crate::math::ramp;
use crate::sim::combat::exposure::BURN_TICKS;
use crate::sim::math::nearest_on_line;
use crate::sim::stage::SpawnPoint;
use crate::sim::stage::hazard::{Hazard, HazardPhase, Volume, WARNING_SECONDS};
use crate::sim::state::shots::ShotKind;
use crate::sim::{DT, Enemy, EnemyMode, Outcome, Ship, Simulation, WINDUP_SECONDS, axes, ticks};
use glam::Vec3;

/// An object that is farther from the ship than this many metres never counts as a danger.
pub const DANGER_RANGE: f32 = 420.0;
/// A collision is predicted at most this many seconds ahead.
const FORECAST_SECONDS: f32 = 1.3;
/// The interval at which the ship's predicted path is tested against a hazard, in ticks.
const FORECAST_STEP: usize = 5;
/// Something that will miss the ship by less than this many metres still threatens the ship.
const MARGIN: f32 = 7.0;
/// The margin grows by this many metres for each second of prediction, because the ship and its
/// enemies can still turn.
const MARGIN_PER_SECOND: f32 = 13.0;
/// An enemy's margin is wider by this many metres, because an enemy steers towards the ship.
const ENEMY_MARGIN: f32 = 4.0;
const WIDEST_MARGIN: f32 = MARGIN + MARGIN_PER_SECOND * FORECAST_SECONDS + ENEMY_MARGIN;
/// When lava is heating the ship, the danger mark is placed where the ship will be in this many
/// seconds.
const LAVA_LEAD_SECONDS: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DangerCause {
    Enemy(EnemyKind),
    Shot(ProjectileKind),
    Hazard(HazardKind),
    /// The taut tether of a tied enemy.
    Tether,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    pub cause: DangerCause,
    /// The position of the mark: the enemy, the shot, or the point where a hazard strikes.
    pub at: Vec3,
    /// The velocity of `at`, for drawing between two ticks.
    pub velocity: Vec3,
    /// The position of the thing that strikes. For a falling rock this is far above `at`.
    pub origin: Vec3,
    /// The radius of the thing that strikes, in metres.
    pub radius: f32,
    /// Rises from 0 to 1 as the strike nears.
    pub urgency: f32,
    /// How likely the strike is to hit the ship, from 0 to 1.
    pub threat: f32,
    /// Whether a hazard is in its warning phase, or an enemy is preparing to attack. Such a danger
    /// is marked even if it does not threaten the ship.
    pub is_announced: bool,
}

/// Every danger near the ship, in no particular order.
pub fn find(sim: &Simulation) -> impl Iterator<Item = Danger> {
    let ship = &sim.player().ship;
    let hazards = sim.stage().hazards.iter().filter_map(|hazard| from_hazard(sim, hazard));
    // An enemy that only flies cannot threaten the ship from farther than the two close in the time
    // of the forecast.
    let ship_speed = ship.velocity.length();
    let may_threaten = move |enemy: &Enemy, spawn: &SpawnPoint| {
        let speed = ship_speed + enemy.velocity.abs().element_sum() + 1.0;
        let spec = spawn.kind.spec();
        let reach = speed * FORECAST_SECONDS + spec.radius + ship.spec().radius + WIDEST_MARGIN;
        matches!(enemy.mode, EnemyMode::WindingUp | EnemyMode::Lunging)
            || matches!(spec.body, Body::Paired)
            || enemy.position.distance_squared(ship.position) < reach * reach
    };
    let enemies = sim.enemies_near(ship.position, DANGER_RANGE);
    let enemies = enemies.filter(move |(_, enemy, spawn)| may_threaten(enemy, spawn));
    let enemies = enemies.filter_map(|(index, enemy, spawn)| from_enemy(sim, index, enemy, spawn));
    let shots = sim.state().shots.iter().filter_map(|shot| {
        let ShotKind::Enemy(kind) = shot.kind else { return None };
        Some(moving(
            ship,
            DangerCause::Shot(kind),
            shot.position,
            shot.velocity,
            kind.spec().radius,
        ))
    });
    let tethers = sim.barriers().map(|tether| {
        let at = tether.nearest_point(predicted_position(ship, FORECAST_SECONDS / 2.0));
        moving(ship, DangerCause::Tether, at, Vec3::ZERO, 1.0)
    });
    let is_running = sim.state().outcome == Outcome::Running && !sim.is_ship_paused();
    hazards
        .chain(tethers)
        .chain(enemies)
        .chain(shots)
        .chain(from_heat(sim))
        .filter(move |danger| is_running && (danger.is_announced || danger.threat > 0.0))
}

/// The threat, from 0 to 1, of an object that will pass `gap` metres from the ship after `seconds`.
fn threat(ship: &Ship, gap: f32, seconds: f32) -> f32 {
    let margin = MARGIN + MARGIN_PER_SECOND * seconds;
    let shield_seconds = ship.shield as f32 * DT;
    ramp(margin, 0.7 * margin, gap)
        * ramp(FORECAST_SECONDS, 0.85 * FORECAST_SECONDS, seconds)
        * ramp(1.0, 0.8, shield_seconds - seconds)
}

/// The danger from a sphere that keeps its velocity.
fn moving(ship: &Ship, cause: DangerCause, at: Vec3, velocity: Vec3, radius: f32) -> Danger {
    let offset = at - ship.position;
    let approach = velocity - ship.velocity;
    let reach = radius + ship.spec().radius;
    let speed = approach.length().max(1.0);
    let to_nearest = (-offset.dot(approach) / (speed * speed)).max(0.0);
    // A slow enemy that is already close is a threat now, even if its closest approach is far in
    // the future.
    let seconds = to_nearest.min((offset.length() - reach - MARGIN).max(0.0) / speed);
    let gap = (offset + approach * to_nearest).length() - reach;
    let homing = if matches!(cause, DangerCause::Enemy(_)) { ENEMY_MARGIN } else { 0.0 };
    // A Dash (a burst of speed) destroys small enemies and deflects shots.
    let is_harmless = ship.dash.is_on()
        && !matches!(cause, DangerCause::Enemy(kind) if !kind.spec().is_smashed_by_dash());
    let threat = if is_harmless { 0.0 } else { threat(ship, gap - homing, seconds) };
    let urgency = ramp(FORECAST_SECONDS, 0.0, seconds);
    Danger { cause, at, velocity, origin: at, radius, urgency, threat, is_announced: false }
}

fn from_enemy(sim: &Simulation, index: usize, enemy: &Enemy, spawn: &SpawnPoint) -> Option<Danger> {
    let is_winding_up = enemy.mode == EnemyMode::WindingUp;
    if !enemy.hurts() && !is_winding_up {
        return None;
    }
    let ship = &sim.player().ship;
    let spec = spawn.kind.spec();
    let cause = DangerCause::Enemy(spawn.kind);
    let body = moving(ship, cause, enemy.position, enemy.velocity, spec.radius);
    if is_winding_up {
        let windup = spec.attack.map_or(WINDUP_SECONDS, |attack| attack.windup);
        let urgency = ramp(windup, 0.0, enemy.timer as f32 * DT);
        // A raider attacks an object that the player protects, so a raider's attack does not
        // threaten the ship.
        let threat = if spawn.is_raider { body.threat } else { 1.0 };
        return Some(Danger { urgency, threat, is_announced: true, ..body });
    }
    let partner = spawn.partner(index).filter(|&other| other > index);
    let partner = partner.map(|other| &sim.state().enemies[other]);
    if let Some(partner) = partner.filter(|partner| enemy.has_beam_to(partner)) {
        let at = nearest_on_line(enemy.position, partner.position, ship.position);
        let beam = moving(ship, cause, at, enemy.velocity.midpoint(partner.velocity), spec.radius);
        if beam.threat > body.threat {
            return Some(beam);
        }
    }
    let is_charging = enemy.mode == EnemyMode::Lunging
        && (spec.attack.is_some() || enemy.station.is_some())
        && (enemy.velocity - ship.velocity).dot(ship.position - enemy.position) > 0.0;
    Some(if is_charging { Danger { urgency: 1.0, is_announced: true, ..body } } else { body })
}

/// The ship's position in `seconds`, if the ship keeps its speed, turn rate and rate of climb.
fn predicted_position(ship: &Ship, seconds: f32) -> Vec3 {
    let level = axes::heading(ship.turn_rate * seconds / 2.0).rotate(ship.velocity.truncate());
    ship.position + level.extend(ship.velocity.z) * seconds
}

fn from_hazard(sim: &Simulation, hazard: &Hazard) -> Option<Danger> {
    let ship = &sim.player().ship;
    let moment = sim.moment();
    if !hazard.kind.hurts() || hazard.extent(moment).distance(ship.position) > DANGER_RANGE {
        return None;
    }
    let now = Some(hazard.at(moment)).filter(|now| now.phase != HazardPhase::Idle)?;
    let (origin, end, radius) = now.volume.axis();
    let (seconds, threat) = forecast(sim, hazard);
    let (urgency, is_announced) = match now.phase {
        HazardPhase::Warning(age) => (age / WARNING_SECONDS, true),
        HazardPhase::Active(_) | HazardPhase::Idle => (ramp(FORECAST_SECONDS, 0.0, seconds), false),
    };
    let shape = hazard.kind.spec().shape;
    let is_rock = matches!(shape, HazardShape::FallingRock { .. });
    let at = match now.volume {
        _ if is_rock => {
            let floor = hazard.extent(moment).axis().0.z;
            origin.with_z(ship.position.z.max(floor + radius).min(origin.z))
        }
        // For a column-shaped hazard, the danger mark goes on the side that faces the ship, at the
        // ship's height.
        Volume::Column { .. } => {
            let on_axis = nearest_on_line(origin, end, ship.position);
            on_axis + (ship.position - on_axis).with_z(0.0).clamp_length_max(radius)
        }
        Volume::Capsule { .. } => nearest_on_line(origin, end, predicted_position(ship, 0.5)),
    };
    Some(Danger {
        cause: DangerCause::Hazard(hazard.kind),
        at,
        velocity: Vec3::ZERO,
        origin: if is_rock { origin } else { at },
        radius,
        urgency: if is_rock { urgency_of_rock(hazard, now.phase) } else { urgency },
        threat,
        is_announced: is_announced || is_rock,
    })
}

/// How soon a falling rock will strike, from 0 to 1. The value rises through both the warning phase
/// and the fall.
fn urgency_of_rock(hazard: &Hazard, phase: HazardPhase) -> f32 {
    let fall = hazard.cycle.map_or(0.0, |cycle| cycle.active);
    let age = match phase {
        HazardPhase::Idle => 0.0,
        HazardPhase::Warning(age) => age,
        HazardPhase::Active(age) => WARNING_SECONDS + age,
    };
    ramp(0.0, WARNING_SECONDS + fall, age)
}

/// Returns the seconds until a hazard threatens the ship most, and the size of that threat.
fn forecast(sim: &Simulation, hazard: &Hazard) -> (f32, f32) {
    let ship = &sim.player().ship;
    let mut worst = (FORECAST_SECONDS, 0.0);
    if is_out_of_reach(sim, hazard) {
        return worst;
    }
    for tick in (0..ticks(FORECAST_SECONDS)).step_by(FORECAST_STEP) {
        let then = hazard.at(sim.moment().shifted(tick as i32));
        let seconds = tick as f32 * DT;
        let gap = then.volume.distance(predicted_position(ship, seconds)) - ship.spec().radius;
        let threat = threat(ship, gap, seconds);
        if matches!(then.phase, HazardPhase::Active(_)) && threat > worst.1 {
            worst = (seconds, threat);
        }
    }
    worst
}

/// Whether the ship and a hazard are too far apart to come near in the time of the forecast.
fn is_out_of_reach(sim: &Simulation, hazard: &Hazard) -> bool {
    let ship = &sim.player().ship;
    let [now, later] =
        [0, ticks(FORECAST_SECONDS)].map(|it| hazard.extent(sim.moment().shifted(it as i32)));
    let travel = now.axis().0.distance(later.axis().0).max(now.axis().1.distance(later.axis().1));
    // The hazard's travel counts twice, because its path may be curved.
    let reach = ship.velocity.length() * FORECAST_SECONDS + 2.0 * travel + WIDEST_MARGIN;
    now.distance(ship.position) > reach + ship.spec().radius
}

/// The danger from lava that is heating the ship.
fn from_heat(sim: &Simulation) -> Option<Danger> {
    let ship = &sim.player().ship;
    let at = ship.position + ship.velocity.with_z(0.0) * LAVA_LEAD_SECONDS;
    let urgency = ramp(0.0, BURN_TICKS as f32, ship.heat as f32);
    (ship.heat > 0).then_some(Danger {
        cause: DangerCause::Hazard(HazardKind::Lava),
        at,
        velocity: ship.velocity,
        origin: at,
        radius: 2.0 * ship.spec().radius,
        urgency,
        threat: ramp(0.0, 0.2, urgency),
        is_announced: false,
    })
}
