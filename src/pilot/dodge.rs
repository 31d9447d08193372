//! Avoids damage. The pilot predicts the ship's path for several swerves and takes the safest.

use super::guidance::DesiredMotion;
use super::obstacles::{Obstacles, STEP_SECONDS, STEPS};
use super::{Forecast, Skill, prediction, route};
use crate::content::enemies::Manner;
use crate::sim::math::{ramp, sweep};
use crate::sim::{Dash, EnemyMode, Goal, Ship, Simulation, axes, ticks};
use glam::Vec3;

/// The ticks between one choice of swerve and the next.
const REPLAN_TICKS: u32 = ticks(0.1);
/// The pilot considers at most this many threats: the ones that could arrive soonest.
const MAX_THREATS: usize = 20;
/// A threat that misses the ship by less than this many metres still counts as a danger.
const THREAT_MARGIN: f32 = 6.0;
/// The enemy that the aim assist has picked is not a threat while it is farther than this many
/// metres, because the pilot expects to shoot it first.
const SAFE_KILL_DISTANCE: f32 = 65.0;
/// Above this speed, in m/s, the pilot expects a chasing enemy to fly beside the ship, not into it.
const FLANKED_SPEED: f32 = 45.0;

/// The changes of heading that a swerve can make, in radians.
const TURNS: [f32; 9] = [0.0, 0.2, -0.2, 0.5, -0.5, 1.0, -1.0, 2.0, -2.0];
/// The speed of a swerve that brakes, in m/s.
const BRAKING_SPEED: f32 = 18.0;
/// The pilot checks that this many metres ahead are clear before it starts a Dash.
const DASH_DISTANCE: f32 = 210.0;
/// The pilot dashes only when the ship is within this many radians of the desired heading.
const DASH_MAX_ANGLE: f32 = 0.08;
/// The pilot dashes only when the ship will be turning more slowly than this many rad/s.
const DASH_MAX_TURN_RATE: f32 = 0.35;
// The costs that the pilot adds up to compare evasive moves. For scale, a move that is certain to
// be hit costs about 1.
const COST_PER_RADIAN: f32 = 0.12;
const COST_OF_CLIMBING: f32 = 0.15;
const COST_OF_HURRYING: f32 = 0.02;
const COST_OF_BRAKING: f32 = 0.25;
const COST_OF_SWITCHING: f32 = 0.03;
/// The extra cost of changing a dodge to the opposite side, which wastes the time already spent on
/// dodging.
const COST_OF_REVERSING: f32 = 0.2;
/// The extra cost of a dive. A dive starts later than a climb, because the thumb must first slide
/// down the screen.
const COST_OF_DIVING: f32 = 0.08;

/// A change to the desired motion. The default swerve changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Swerve {
    /// The change of heading, in radians.
    turn: f32,
    /// Replaces the desired climb rate with the ship's top climb speed, upward (1) or downward
    /// (−1).
    climb: Option<f32>,
    speed: SpeedChange,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum SpeedChange {
    #[default]
    Keep,
    Hurry,
    Brake,
}

/// An enemy or a hostile shot that may hit the ship.
#[derive(Clone, Copy, Debug)]
struct Threat {
    position: Vec3,
    velocity: Vec3,
    /// The distance at which the threat damages the ship, in metres.
    reach: f32,
    /// How the threat chases the ship, or `None` if the pilot assumes that it flies straight.
    pursuit: Option<Pursuit>,
}

#[derive(Clone, Copy, Debug)]
struct Pursuit {
    /// The chaser's top speed, in m/s.
    speed: f32,
    /// The chaser's acceleration, in m/s².
    acceleration: f32,
}

#[derive(Debug, Default)]
pub struct Dodge {
    swerve: Swerve,
    /// The threats that the pilot has noticed. The buffer is reused for each choice of swerve.
    threats: Vec<Threat>,
    obstacles: Obstacles,
}

impl Dodge {
    /// Returns `desired`, changed by the safest swerve.
    pub fn adjust(
        &mut self,
        desired: DesiredMotion,
        forecast: &Forecast,
        sim: &Simulation,
        skill: &Skill,
    ) -> DesiredMotion {
        if sim.state().tick.is_multiple_of(REPLAN_TICKS) {
            self.scan(sim, skill);
            self.swerve = self.safest(desired, forecast, sim, skill);
        }
        self.swerve.applied_to(desired, sim, skill)
    }

    /// Whether the ship can Dash now along the desired heading, safely and without flying far past
    /// `aim`.
    pub fn can_dash(
        &self,
        desired: DesiredMotion,
        aim: Vec3,
        forecast: &Forecast,
        sim: &Simulation,
        skill: &Skill,
    ) -> bool {
        let ship = &sim.player().ship;
        let is_aligned = |yaw: f32| axes::wrap(desired.yaw - yaw).abs() < DASH_MAX_ANGLE;
        let is_straight = is_aligned(ship.angles.yaw)
            && is_aligned(forecast.yaw)
            && forecast.turn_rate.abs() < DASH_MAX_TURN_RATE
            && desired.speed >= skill.preferred_speed_in(ship);
        let dash_step = ship.heading().extend((aim.z - ship.position.z) / DASH_DISTANCE)
            * Dash::SPEED
            * STEP_SECONDS;
        let path: [Vec3; STEPS] =
            std::array::from_fn(|step| ship.position + dash_step * step as f32);
        ship.dash.charges() > 0
            && !ship.dash.is_on()
            && is_straight
            && aim.distance(ship.position) > DASH_DISTANCE * 0.8
            && self.swerve == Swerve::default()
            && self.obstacles.danger(&path, sim) == 0.0
    }

    /// Collects the nearby obstacles and the most urgent threats.
    fn scan(&mut self, sim: &Simulation, skill: &Skill) {
        let ship = &sim.player().ship;
        self.obstacles.look(sim, skill);
        let locked = sim.lock().map(|(target, _)| target);
        let enemies = sim.enemies().filter_map(|(index, enemy, spawn)| {
            let spec = spawn.kind.spec();
            let rams = spec.stand_off == 0.0
                && spawn.tied_to.is_none()
                && matches!(enemy.mode, EnemyMode::Alerted | EnemyMode::Chasing);
            let will_flank = rams
                && spawn.can_flank()
                && !sim.stage().rules.plain_leashes
                && ship.velocity.truncate().length() > FLANKED_SPEED;
            let will_be_shot = locked == Some(Goal::Enemy(index))
                && !spec.is_massive
                && enemy.station.is_none()
                && !enemy.is_shielded(spawn.kind)
                && enemy.position.distance(ship.position) > SAFE_KILL_DISTANCE;
            (enemy.hurts() && !will_be_shot && !will_flank).then_some(Threat {
                position: enemy.position,
                velocity: enemy.velocity,
                reach: match spec.attack.map(|attack| attack.manner) {
                    Some(Manner::Explode { radius }) => radius,
                    _ => spec.radius + ship.spec().radius,
                },
                pursuit: rams
                    .then_some(Pursuit { speed: spawn.top_speed, acceleration: spec.acceleration }),
            })
        });
        let shots = sim.state().shots.iter().filter(|shot| shot.is_hostile()).map(|shot| Threat {
            position: shot.position,
            velocity: shot.velocity,
            reach: ship.spec().radius + 1.0,
            pursuit: None,
        });
        let matters = |threat: &Threat| {
            threat.seconds_away(ship) < skill.foresight
                && route::facing(ship, threat.position) >= skill.field_of_view
        };
        self.threats.clear();
        if ship.shield < ticks(skill.foresight) {
            self.threats.extend(enemies.chain(shots).filter(matters));
        }
        self.threats.sort_by(|a, b| a.seconds_away(ship).total_cmp(&b.seconds_away(ship)));
        self.threats.truncate(MAX_THREATS);
    }

    /// The swerve with the lowest sum of effort and danger.
    fn safest(
        &self,
        desired: DesiredMotion,
        forecast: &Forecast,
        sim: &Simulation,
        skill: &Skill,
    ) -> Swerve {
        let is_safe = self.threats.is_empty() && sim.stage().rules.harmless_ground;
        if is_safe || self.danger(desired, forecast, sim, skill) == 0.0 {
            return Swerve::default();
        }
        // Braking helps to avoid crashes but not enemies, so the pilot considers braking only in
        // levels where a crash does damage.
        let speeds: &[SpeedChange] = if sim.stage().rules.harmless_ground {
            &[SpeedChange::Keep, SpeedChange::Hurry]
        } else {
            &[SpeedChange::Keep, SpeedChange::Hurry, SpeedChange::Brake]
        };
        let swerves = TURNS.into_iter().flat_map(|turn| {
            let climbs = [None, Some(1.0), Some(-1.0)].into_iter();
            climbs.flat_map(move |climb| {
                speeds.iter().map(move |&speed| Swerve { turn, climb, speed })
            })
        });
        let mut best = self.swerve;
        let mut best_cost = f32::MAX;
        for swerve in swerves {
            let effort = swerve.effort(self.swerve);
            if effort < best_cost {
                let cost = effort
                    + self.danger(swerve.applied_to(desired, sim, skill), forecast, sim, skill);
                if cost < best_cost {
                    best = swerve;
                    best_cost = cost;
                }
            }
        }
        best
    }

    /// The danger from all threats and obstacles, if the ship keeps to the desired motion.
    fn danger(
        &self,
        desired: DesiredMotion,
        forecast: &Forecast,
        sim: &Simulation,
        skill: &Skill,
    ) -> f32 {
        let path = prediction::path(*forecast, desired, sim, skill);
        let seen = &path[..=(skill.foresight / STEP_SECONDS) as usize];
        self.threats.iter().map(|threat| threat.danger_to(seen)).sum::<f32>()
            + self.obstacles.danger(&path, sim)
    }
}

impl Swerve {
    /// The cost of changing from the `current` swerve to this swerve, without its danger.
    fn effort(self, current: Self) -> f32 {
        let mut cost = self.turn.abs() * COST_PER_RADIAN;
        if self.climb.is_some() {
            cost += COST_OF_CLIMBING;
        }
        cost += match self.speed {
            SpeedChange::Keep => 0.0,
            SpeedChange::Hurry => COST_OF_HURRYING,
            SpeedChange::Brake => COST_OF_BRAKING,
        };
        if self != current {
            cost += COST_OF_SWITCHING;
        }
        let is_opposite_climb = self.climb.zip(current.climb).is_some_and(|(new, old)| new != old);
        if is_opposite_climb || self.turn * current.turn < 0.0 {
            cost += COST_OF_REVERSING;
        }
        if self.climb.is_some_and(|sign| sign < 0.0) {
            cost += COST_OF_DIVING;
        }
        cost
    }

    fn applied_to(self, desired: DesiredMotion, sim: &Simulation, skill: &Skill) -> DesiredMotion {
        DesiredMotion {
            yaw: desired.yaw + self.turn,
            speed: match self.speed {
                SpeedChange::Keep => desired.speed,
                SpeedChange::Hurry => skill.preferred_speed_in(&sim.player().ship),
                SpeedChange::Brake => BRAKING_SPEED,
            },
            climb: self.climb.map_or(desired.climb, |sign| sign * sim.stage().climb_speed),
        }
    }
}

impl Threat {
    /// The shortest time in which this threat could reach the ship, in seconds.
    fn seconds_away(&self, ship: &Ship) -> f32 {
        let offset = self.position - ship.position;
        let own_speed = self.pursuit.map_or(self.velocity.length(), |pursuit| pursuit.speed);
        let closing = own_speed + ship.velocity.dot(offset.normalize_or_zero()).max(0.0);
        (offset.length() - self.reach - THREAT_MARGIN) / closing.max(1.0)
    }

    /// The danger of this threat to a ship that follows `path`. A closer or sooner pass gives more.
    fn danger_to(mut self, path: &[Vec3]) -> f32 {
        let mut worst = 0.0_f32;
        for (step, segment) in path.windows(2).enumerate() {
            if let Some(Pursuit { speed, acceleration }) = self.pursuit {
                let wanted_velocity = (segment[0] - self.position).normalize_or_zero() * speed;
                self.velocity +=
                    (wanted_velocity - self.velocity).clamp_length_max(acceleration * STEP_SECONDS);
            }
            let from = self.position - segment[0];
            self.position += self.velocity * STEP_SECONDS;
            let to = self.position - segment[1];
            if sweep(from, to, Vec3::ZERO, self.reach + THREAT_MARGIN).is_some() {
                let fraction =
                    (from.dot(from - to) / from.distance_squared(to).max(1e-3)).clamp(0.0, 1.0);
                let nearness = ramp(
                    self.reach + THREAT_MARGIN,
                    self.reach / 2.0,
                    from.lerp(to, fraction).length(),
                );
                // A near collision that is further in the future counts for less, because there is
                // still time to dodge or shoot.
                worst = worst.max(nearness / (0.6 + step as f32 * STEP_SECONDS));
            }
        }
        worst
    }
}
