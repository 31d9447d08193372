//! Computes the heading, speed and climb rate for the next part of a pilot's route (a leg), and the
//! controls that produce them.

use super::route::{ATTACK_HEIGHT, Leg};
use super::{Forecast, Intent, Skill};
use crate::sim::math::{lerp, ramp};
use crate::sim::stage::RING_REACH;
use crate::sim::{Simulation, axes};
use glam::{Vec2, Vec3};

/// The fraction of the ship's top turn rate and climb rate that a pilot plans with.
const PERFORMANCE_MARGIN: f32 = 0.8;
/// The pilot assumes that the current turn continues for this many seconds after its next decision
/// takes effect.
const TURN_LAG: f32 = 0.1;
/// To fly through a point already facing the point after it, the pilot shifts its aim back along
/// the path. The shift is this fraction of the distance to the point.
const LINE_UP_FRACTION: f32 = 0.3;
/// The greatest distance, in metres, by which the pilot shifts its aim from a point in order to
/// line up for the point after it.
const MAX_LINE_UP_DISTANCE: f32 = 40.0;
/// Within this many metres of a point, the pilot starts to slow down for the turn after that point.
const BRAKING_DISTANCE: f32 = 70.0;
/// The lowest speed that the pilot plans to approach a point with, in m/s.
const MIN_SPEED: f32 = 12.0;
/// The shortest time in which the pilot plans to reach the height that it wants, in seconds.
const MIN_CLIMB_SECONDS: f32 = 0.45;
/// The longest time in which the pilot plans to reach the height that it wants, in seconds.
const MAX_CLIMB_SECONDS: f32 = 2.0;
/// The times ahead, in seconds, at which the pilot checks the height of the ground.
const GROUND_CHECK_SECONDS: [f32; 4] = [0.3, 0.7, 1.2, 1.8];
/// The height that the pilot keeps above the ground, in metres.
const GROUND_CLEARANCE: f32 = 7.0;
/// Within this many metres of its target, the pilot flies at `ATTACK_SPEED`.
const ATTACK_NEAR_DISTANCE: f32 = 110.0;
/// Beyond this many metres from its target, the pilot flies at its preferred speed.
const ATTACK_FAR_DISTANCE: f32 = 300.0;
/// The speed near a target, in m/s.
const ATTACK_SPEED: f32 = 30.0;
/// The distance that the pilot keeps behind a target that is attached to a moving vehicle, in
/// metres.
const PURSUIT_DISTANCE: f32 = 110.0;
/// Replaces `PURSUIT_DISTANCE` in a boss fight, because a boss is large.
const BOSS_DISTANCE: f32 = 195.0;
/// The extra speed, in m/s, for each metre that the ship is beyond the distance that it keeps.
const PURSUIT_GAIN: f32 = 0.35;
/// The extra thrust for each m/s that the ship is below the desired speed.
const THROTTLE_GAIN: f32 = 0.008;

/// How the pilot wants the ship to move.
#[derive(Clone, Copy, Debug)]
pub struct DesiredMotion {
    /// The heading, in radians.
    pub yaw: f32,
    /// The horizontal speed, in m/s.
    pub speed: f32,
    /// The vertical speed, in m/s. Positive is up.
    pub climb: f32,
}

impl DesiredMotion {
    /// The motion that takes the ship from its current position along `leg`, the next part of its
    /// route.
    pub fn along(leg: Leg, forecast: &Forecast, sim: &Simulation, skill: &Skill) -> Self {
        let ship = &sim.player().ship;
        let (at, yaw, speed) = match leg {
            Leg::Through { at, then } => {
                let then = then.filter(|_| skill.lines_up_rings);
                let (aim, speed) = approach(at, then, sim, skill);
                (at, axes::yaw_of(aim), speed)
            }
            Leg::Run { at, speed } => (at, axes::yaw_of((at - ship.position).truncate()), speed),
            Leg::Pursue { at, velocity } => {
                let offset = at - ship.position;
                let shot_speed = ship.weapon.at_power(ship.power).speed;
                let aim = (offset + velocity * offset.length() / shot_speed).truncate();
                let fleeing_speed = velocity.dot(offset.normalize_or_zero());
                let gap = if sim.boss().is_some() { BOSS_DISTANCE } else { PURSUIT_DISTANCE };
                let speed = fleeing_speed + (offset.length() - gap) * PURSUIT_GAIN;
                (
                    at + Vec3::Z * ATTACK_HEIGHT,
                    axes::yaw_of(aim),
                    speed.clamp(ATTACK_SPEED, skill.preferred_speed_in(ship)),
                )
            }
            Leg::Attack { at, velocity } => {
                let distance = at.distance(ship.position);
                let shot_seconds = distance / ship.weapon.at_power(ship.power).speed;
                let aim = (at + velocity * shot_seconds - ship.position).truncate();
                let far = ramp(ATTACK_NEAR_DISTANCE, ATTACK_FAR_DISTANCE, distance);
                (
                    at + Vec3::Z * ATTACK_HEIGHT,
                    axes::yaw_of(aim),
                    lerp(ATTACK_SPEED, skill.preferred_speed_in(ship), far),
                )
            }
        };
        Self { yaw, speed, climb: climb_to(at, forecast, sim) }
    }

    /// The steering and thrust that bring the ship to this motion.
    pub fn intent(self, forecast: &Forecast, sim: &Simulation, skill: &Skill) -> Intent {
        let ship = &sim.player().ship;
        let yaw = forecast.yaw + forecast.turn_rate * TURN_LAG;

        let turn = axes::wrap(self.yaw - yaw) * skill.steering;
        let shortfall = self.speed - ship.velocity.truncate().length();
        Intent {
            steer: (-turn / ship.spec().turn_rate).clamp(-1.0, 1.0),
            thrust: (self.speed / ship.spec().top_speed + shortfall * THROTTLE_GAIN)
                .clamp(0.05, skill.max_thrust),
            ..Intent::IDLE
        }
    }
}

/// Returns the direction to fly towards `at`, and the highest speed at which the ship can still
/// turn and climb to reach it. `then` is the point after `at`.
fn approach(at: Vec3, then: Option<Vec3>, sim: &Simulation, skill: &Skill) -> (Vec2, f32) {
    let ship = &sim.player().ship;
    let offset = at - ship.position;
    let distance = offset.truncate().length();
    let speed = safe_speed(ship.heading(), offset, sim).min(skill.preferred_speed_in(ship));
    let Some(onward) = then.map(|then| then - at) else { return (offset.truncate(), speed) };

    let inward = offset.truncate().normalize_or_zero();
    let through = (inward + onward.truncate().normalize_or_zero()) / 2.0;
    let aim = offset.truncate() - through * (distance * LINE_UP_FRACTION).min(MAX_LINE_UP_DISTANCE);
    let onward_speed = safe_speed(inward, onward, sim).min(speed);
    (aim, lerp(onward_speed, speed, ramp(RING_REACH, BRAKING_DISTANCE, distance)))
}

/// The highest speed at which a ship with this heading can turn and climb to the point at `offset`.
fn safe_speed(heading: Vec2, offset: Vec3, sim: &Simulation) -> f32 {
    let stage = sim.stage();
    let ship = &sim.player().ship;
    let horizontal = offset.truncate();
    let distance = horizontal.length();
    // The turning circle from the ship through the point has a radius of distance² ÷ (2 ×
    // sideways).
    let sideways =
        if horizontal.dot(heading) > 0.0 { horizontal.perp_dot(heading).abs() } else { distance };
    let to_turn = ship.spec().turn_rate * distance * distance
        / (2.0 * (sideways - RING_REACH / 3.0).max(0.1));
    let vertical_speed = if offset.z > 0.0 { stage.climb_speed } else { stage.sink_speed };
    let to_climb = vertical_speed * distance / (offset.z.abs() - RING_REACH / 2.0).max(0.1);
    (to_turn.min(to_climb) * PERFORMANCE_MARGIN).max(MIN_SPEED)
}

/// The climb rate that reaches the height of `at` before the ship arrives, and clears the ground on
/// the way.
fn climb_to(at: Vec3, forecast: &Forecast, sim: &Simulation) -> f32 {
    let ship = &sim.player().ship;
    let terrain = &sim.stage().terrain;
    let height = forecast.planning_height(sim);

    let horizontal = (at - ship.position).truncate();
    let speed = ship.velocity.truncate().length();
    let arrival_seconds = horizontal.length() / speed.max(MIN_SPEED);
    let over_ground = |seconds: f32| {
        let ahead = ship.position.truncate() + horizontal.normalize_or_zero() * speed * seconds;
        (terrain.height(ahead) + GROUND_CLEARANCE - height) / seconds.max(MIN_CLIMB_SECONDS)
    };
    let direct = (at.z - height)
        / (arrival_seconds * PERFORMANCE_MARGIN).clamp(MIN_CLIMB_SECONDS, MAX_CLIMB_SECONDS);
    GROUND_CHECK_SECONDS
        .into_iter()
        .filter(|seconds| *seconds < arrival_seconds)
        .map(over_ground)
        .fold(direct, f32::max)
}
