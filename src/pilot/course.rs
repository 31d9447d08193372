//! The heading, speed and climb that follow a leg, and the controls that give them.

use super::route::Leg;
use super::{Intent, Skill};
use crate::sim::math::{lerp, ramp};
use crate::sim::rewards::prizes::RING_REACH;
use crate::sim::{Simulation, axes};
use glam::{Vec2, Vec3};

/// The share of the ship's turn and climb that a pilot counts on.
const MARGIN: f32 = 0.8;
/// The turn that is under way will go on for this long, in seconds, besides its reaction time.
const TURN_LAG: f32 = 0.1;
/// To arrive lined up for the next ring, it aims short of this one by this share of the distance.
const LINE_UP: f32 = 0.3;
/// But by no more than this many metres.
const MOST_LINE_UP: f32 = 40.0;
/// Within this many metres of a point it begins to slow for the turn that follows.
const BRAKING_DISTANCE: f32 = 70.0;
/// In m/s.
const SLOWEST: f32 = 12.0;
/// It closes a gap in height in no less and no more than these many seconds.
const CLIMB_SECONDS: (f32, f32) = (0.45, 2.0);
/// It looks at the ground this many seconds ahead, and keeps `GROUND_ROOM` metres over it.
const GROUND_LOOKS: [f32; 4] = [0.3, 0.7, 1.2, 1.8];
const GROUND_ROOM: f32 = 7.0;
/// It attacks at `ATTACK_SPEED` m/s from the first of these distances, and at its pace from the second.
const ATTACK_DISTANCES: (f32, f32) = (110.0, 300.0);
const ATTACK_SPEED: f32 = 30.0;
/// It attacks from this many metres above, which keeps its shots clear of the ground.
const ATTACK_HEIGHT: f32 = 10.0;
/// It pursues from this many metres, and closes by this many m/s for each metre more.
const PURSUIT_DISTANCE: f32 = 110.0;
const PURSUIT_GAIN: f32 = 0.35;
/// Extra thrust for each m/s that it is too slow.
const THROTTLE_GAIN: f32 = 0.008;

#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// In radians.
    pub yaw: f32,
    /// In m/s.
    pub speed: f32,
    /// In m/s, upward.
    pub climb: f32,
}

impl Course {
    pub fn along(leg: Leg, sim: &Simulation, skill: &Skill) -> Self {
        let ship = &sim.player().ship;
        let (at, yaw, speed) = match leg {
            Leg::Through { at, then } => {
                let then = then.filter(|_| skill.reads_the_trail);
                let (aim, speed) = approach(at, then, sim, skill);
                (at, axes::yaw_of(aim), speed)
            }
            Leg::Run { at, speed } => (at, axes::yaw_of((at - ship.position).truncate()), speed),
            Leg::Pursue { at, velocity } => {
                let (offset, shot) = (at - ship.position, ship.weapon.at_power(ship.power).speed);
                let aim = (offset + velocity * offset.length() / shot).truncate();
                let fleeing = velocity.dot(offset.normalize_or_zero());
                let speed = fleeing + (offset.length() - PURSUIT_DISTANCE) * PURSUIT_GAIN;
                (
                    at + Vec3::Z * ATTACK_HEIGHT / 2.0,
                    axes::yaw_of(aim),
                    speed.clamp(ATTACK_SPEED, skill.pace_in(ship)),
                )
            }
            Leg::Attack { at, velocity } => {
                let distance = at.distance(ship.position);
                let flight = distance / ship.weapon.at_power(ship.power).speed;
                let aim = (at + velocity * flight - ship.position).truncate();
                let far = ramp(ATTACK_DISTANCES.0, ATTACK_DISTANCES.1, distance);
                (
                    at + Vec3::Z * ATTACK_HEIGHT,
                    axes::yaw_of(aim),
                    lerp(ATTACK_SPEED, skill.pace_in(ship), far),
                )
            }
        };
        Self { yaw, speed, climb: climb_to(at, sim, skill) }
    }

    pub fn intent(self, sim: &Simulation, skill: &Skill) -> Intent {
        let (ship, stage) = (&sim.player().ship, sim.stage());
        let yaw = ship.angles.yaw + ship.turn_rate * (skill.reaction + TURN_LAG);
        let turn = axes::wrap(self.yaw - yaw) * skill.steering;
        let shortfall = self.speed - ship.velocity.truncate().length();
        Intent {
            steer: (-turn / ship.spec().turn_rate).clamp(-1.0, 1.0),
            thrust: (self.speed / ship.spec().top_speed + shortfall * THROTTLE_GAIN)
                .clamp(0.05, 1.0),
            lift: ramp(-stage.sink_speed, stage.climb_speed, self.climb),
            fire: false,
            dash: false,
        }
    }
}

/// The way to head for a point, and the speed at which the ship can still turn and climb into it.
fn approach(at: Vec3, then: Option<Vec3>, sim: &Simulation, skill: &Skill) -> (Vec2, f32) {
    let ship = &sim.player().ship;
    let offset = at - ship.position;
    let distance = offset.truncate().length();
    let speed = safe_speed(ship.heading(), offset, sim).min(skill.pace_in(ship));
    let Some(onward) = then.map(|then| then - at) else { return (offset.truncate(), speed) };

    let inward = offset.truncate().normalize_or_zero();
    let through = (inward + onward.truncate().normalize_or_zero()) / 2.0;
    let aim = offset.truncate() - through * (distance * LINE_UP).min(MOST_LINE_UP);
    let onward_speed = safe_speed(inward, onward, sim).min(speed);
    (aim, lerp(onward_speed, speed, ramp(RING_REACH, BRAKING_DISTANCE, distance)))
}

fn safe_speed(heading: Vec2, offset: Vec3, sim: &Simulation) -> f32 {
    let (stage, ship, level) = (sim.stage(), &sim.player().ship, offset.truncate());
    let distance = level.length();
    // A circle from here through the point has a radius of distance² ÷ (2 × aside).
    let aside = if level.dot(heading) > 0.0 { level.perp_dot(heading).abs() } else { distance };
    let to_turn =
        ship.spec().turn_rate * distance * distance / (2.0 * (aside - RING_REACH / 3.0).max(0.1));
    let vertical_speed = if offset.z > 0.0 { stage.climb_speed } else { stage.sink_speed };
    let to_climb = vertical_speed * distance / (offset.z.abs() - RING_REACH / 2.0).max(0.1);
    (to_turn.min(to_climb) * MARGIN).max(SLOWEST)
}

/// The climb that reaches a point's height in good time, and clears the ground on the way.
fn climb_to(at: Vec3, sim: &Simulation, skill: &Skill) -> f32 {
    let (ship, terrain) = (&sim.player().ship, &sim.stage().terrain);
    let height =
        ship.position.z + ship.velocity.z * (skill.reaction + 0.5 / ship.spec().vertical_response);
    let (level, speed) = ((at - ship.position).truncate(), ship.velocity.truncate().length());
    let arrival = level.length() / speed.max(SLOWEST);
    let over_ground = |seconds: f32| {
        let ahead = ship.position.truncate() + level.normalize_or_zero() * speed * seconds;
        (terrain.height(ahead) + GROUND_ROOM - height) / seconds.max(CLIMB_SECONDS.0)
    };
    let direct = (at.z - height) / (arrival * MARGIN).clamp(CLIMB_SECONDS.0, CLIMB_SECONDS.1);
    GROUND_LOOKS
        .into_iter()
        .filter(|seconds| *seconds < arrival)
        .map(over_ground)
        .fold(direct, f32::max)
}
