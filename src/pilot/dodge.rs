//! Staying out of harm's way: a pilot predicts a few swerves and takes the safest.

use super::course::Course;
use super::obstacles::{Obstacles, STEP, STEPS};
use super::{Skill, route};
use crate::content::enemies::Manner;
use crate::sim::flying::motion::{CLEARANCE, EDGE_MARGIN};
use crate::sim::math::{ramp, sweep};
use crate::sim::{Dash, EnemyMode, Goal, Ship, Simulation, axes, ticks};
use glam::Vec3;

/// It thinks again this often.
const THINK_TICKS: u32 = ticks(0.1);
/// It minds only the most pressing threats.
const MOST_THREATS: usize = 20;
/// A threat that passes within this many metres is a worry, though it misses.
const NEAR_MISS: f32 = 6.0;
/// It trusts its gun to stop what is in its sights and farther than this many metres.
const POINT_BLANK: f32 = 65.0;

/// In radians from its course.
const TURNS: [f32; 9] = [0.0, 0.2, -0.2, 0.5, -0.5, 1.0, -1.0, 2.0, -2.0];
/// It sees what stands still this many seconds sooner than its skill says.
const SCENERY_FORESIGHT: f32 = 0.5;
/// It brakes to this many m/s for what it cannot go round.
const CRAWL: f32 = 18.0;
/// It dashes only with this many metres of clear, straight way ahead, and to this many radians of its course.
const DASH_RUN: f32 = 210.0;
const DASH_AIM: f32 = 0.08;
// What a swerve costs, where a sure hit costs about 1.
const COST_PER_RADIAN: f32 = 0.12;
const COST_OF_CLIMBING: f32 = 0.05;
const COST_OF_HURRYING: f32 = 0.02;
const COST_OF_BRAKING: f32 = 0.1;
const COST_OF_DITHERING: f32 = 0.03;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Swerve {
    turn: f32,
    /// Flat out up (1) or down (−1), in place of the course's climb.
    climb: Option<f32>,
    hurry: bool,
    brake: bool,
}

#[derive(Clone, Copy, Debug)]
struct Threat {
    position: Vec3,
    velocity: Vec3,
    /// It touches the ship from this many metres.
    reach: f32,
    /// The top speed and acceleration with which it chases, or none if it holds its course.
    pursuit: Option<(f32, f32)>,
}

#[derive(Debug, Default)]
pub struct Dodge {
    swerve: Swerve,
    /// Working space.
    threats: Vec<Threat>,
    obstacles: Obstacles,
}

impl Dodge {
    pub fn bend(&mut self, course: Course, sim: &Simulation, skill: &Skill) -> Course {
        if sim.state().tick.is_multiple_of(THINK_TICKS) {
            self.look_around(sim, skill);
            self.swerve = self.safest(course, sim, skill);
        }
        self.swerve.applied_to(course, sim, skill)
    }

    /// Whether a Dash along this course would be safe, and would not carry it past `aim`.
    pub fn can_dash(&self, course: Course, aim: Vec3, sim: &Simulation, skill: &Skill) -> bool {
        let ship = &sim.player().ship;
        let is_straight = axes::wrap(course.yaw - ship.angles.yaw).abs() < DASH_AIM
            && course.speed >= skill.pace_in(ship);
        let way = ship.heading().extend((aim.z - ship.position.z) / DASH_RUN) * Dash::SPEED * STEP;
        let path: [Vec3; STEPS] = std::array::from_fn(|step| ship.position + way * step as f32);
        ship.dash.charges() > 0
            && !ship.dash.is_on()
            && is_straight
            && aim.distance(ship.position) > DASH_RUN * 0.8
            && self.swerve == Swerve::default()
            && self.obstacles.danger(&path, sim) == 0.0
    }

    fn look_around(&mut self, sim: &Simulation, skill: &Skill) {
        let ship = &sim.player().ship;
        self.obstacles.look(sim);
        let locked = sim.lock().map(|(target, _)| target);
        let enemies = sim.enemies().filter_map(|(index, enemy, spawn)| {
            let spec = spawn.kind.spec();
            let rams = spec.stand_off == 0.0
                && matches!(enemy.mode, EnemyMode::Alerted | EnemyMode::Chasing);
            let is_doomed = locked == Some(Goal::Enemy(index))
                && !spec.is_massive
                && !enemy.is_shielded(spawn.kind)
                && enemy.position.distance(ship.position) > POINT_BLANK;
            (!enemy.mode.is_helpless() && !is_doomed).then_some(Threat {
                position: enemy.position,
                velocity: enemy.velocity,
                reach: match spec.attack.map(|attack| attack.manner) {
                    Some(Manner::Explode { radius }) => radius,
                    _ => spec.radius + ship.spec().radius,
                },
                pursuit: rams.then_some((spawn.top_speed, spec.acceleration)),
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
        self.threats.truncate(MOST_THREATS);
    }

    fn safest(&self, course: Course, sim: &Simulation, skill: &Skill) -> Swerve {
        let is_open = self.threats.is_empty() && sim.stage().rules.harmless_ground;
        if is_open || self.danger(course, sim, skill) == 0.0 {
            return Swerve::default();
        }
        // Nothing that chases is escaped by braking.
        let paces = &[(false, false), (true, false), (false, true)]
            [..2 + usize::from(!sim.stage().rules.harmless_ground)];
        let swerves = TURNS.into_iter().flat_map(|turn| {
            let climbs = [None, Some(1.0), Some(-1.0)].into_iter();
            climbs.flat_map(move |climb| {
                paces.iter().map(move |&(hurry, brake)| Swerve { turn, climb, hurry, brake })
            })
        });
        let mut best = (self.swerve, f32::MAX);
        for swerve in swerves {
            let effort = swerve.turn.abs() * COST_PER_RADIAN
                + f32::from(swerve.climb.is_some()) * COST_OF_CLIMBING
                + f32::from(swerve.hurry) * COST_OF_HURRYING
                + f32::from(swerve.brake) * COST_OF_BRAKING
                + f32::from(swerve != self.swerve) * COST_OF_DITHERING;
            if effort < best.1 {
                let cost = effort + self.danger(swerve.applied_to(course, sim, skill), sim, skill);
                if cost < best.1 {
                    best = (swerve, cost);
                }
            }
        }
        best.0
    }

    /// How closely the threats would pass a ship that held this course.
    fn danger(&self, course: Course, sim: &Simulation, skill: &Skill) -> f32 {
        let path = predicted_path(course, sim, skill);
        let seen = &path[..=(skill.foresight / STEP) as usize];
        self.threats.iter().map(|threat| threat.danger_to(seen)).sum::<f32>()
            + self.obstacles.danger(&path, sim)
    }
}

impl Swerve {
    fn applied_to(self, course: Course, sim: &Simulation, skill: &Skill) -> Course {
        Course {
            yaw: course.yaw + self.turn,
            speed: if self.hurry {
                skill.pace_in(&sim.player().ship)
            } else if self.brake {
                CRAWL
            } else {
                course.speed
            },
            climb: self.climb.map_or(course.climb, |way| way * sim.stage().climb_speed),
        }
    }
}

impl Threat {
    /// The least time in which it and the ship could meet.
    fn seconds_away(&self, ship: &Ship) -> f32 {
        let offset = self.position - ship.position;
        let own_speed = self.pursuit.map_or(self.velocity.length(), |(speed, _)| speed);
        let closing = own_speed + ship.velocity.dot(offset.normalize_or_zero()).max(0.0);
        (offset.length() - self.reach - NEAR_MISS) / closing.max(1.0)
    }

    fn danger_to(mut self, path: &[Vec3]) -> f32 {
        let mut worst = 0.0_f32;
        for (step, leg) in path.windows(2).enumerate() {
            if let Some((speed, acceleration)) = self.pursuit {
                let wish = (leg[0] - self.position).normalize_or_zero() * speed;
                self.velocity += (wish - self.velocity).clamp_length_max(acceleration * STEP);
            }
            let from = self.position - leg[0];
            self.position += self.velocity * STEP;
            let to = self.position - leg[1];
            if sweep(from, to, Vec3::ZERO, self.reach + NEAR_MISS).is_some() {
                let share =
                    (from.dot(from - to) / from.distance_squared(to).max(1e-3)).clamp(0.0, 1.0);
                let nearness =
                    ramp(self.reach + NEAR_MISS, self.reach / 2.0, from.lerp(to, share).length());
                // What is far off may yet be dodged, or shot.
                worst = worst.max(nearness / (0.6 + step as f32 * STEP));
            }
        }
        worst
    }
}

/// Roughly where the ship would be at each step, if it were put on this course.
fn predicted_path(course: Course, sim: &Simulation, skill: &Skill) -> Vec<Vec3> {
    let (ship, stage) = (&sim.player().ship, sim.stage());
    let (mut at, mut yaw) = (ship.position, ship.angles.yaw);
    let (mut speed, mut climb) = (ship.velocity.dot(ship.heading().extend(0.0)), ship.velocity.z);
    let mut turn_rate = ship.turn_rate;
    let wanted_climb = course.climb.clamp(-stage.sink_speed, stage.climb_speed);
    let mut path = Vec::with_capacity(STEPS + 1);
    path.push(at);
    let seconds =
        skill.foresight + if !stage.rules.harmless_ground { SCENERY_FORESIGHT } else { 0.0 };
    for step in 0..(seconds / STEP) as usize {
        // The ship goes where it pointed a moment ago.
        at += (axes::heading(yaw) * speed).extend(climb) * STEP;
        at = stage.terrain.clamp_inside(at.with_z(at.z.min(stage.ceiling)), EDGE_MARGIN);
        at = stage.terrain.lift(at, CLEARANCE);
        yaw += turn_rate * STEP;
        if step as f32 * STEP >= skill.reaction {
            let wanted_turn = (axes::wrap(course.yaw - yaw) * skill.steering)
                .clamp(-ship.spec().turn_rate, ship.spec().turn_rate);
            turn_rate = (turn_rate + wanted_turn) / 2.0;
            speed += (course.speed - speed) * ship.spec().forward_drag * STEP;
            climb += (wanted_climb - climb) * ship.spec().vertical_response * STEP;
        }
        path.push(at);
    }
    path
}
