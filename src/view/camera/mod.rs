//! The chase camera.

use crate::sim::math::{lerp, smooth_ramp};
use crate::sim::{DT, EnemyKind, Outcome, Terrain, World, axes};
use glam::{Vec2, Vec3};
use std::f32::consts::PI;

// Offsets from the target, in metres, turned by its yaw.
const BEHIND: f32 = 20.0;
const ABOVE: f32 = 8.6;
const LOOK_FORWARD: f32 = 14.0;
const LOOK_ABOVE: f32 = 3.4;
/// The spring's natural frequency, in rad/s.
const STIFFNESS: f32 = 6.0;
/// A spring trails a moving goal. This share of that lag is taken out; the rest shows speed.
const LAG_REMOVED: f32 = 0.9;
/// The least height over the ground, in metres.
const CLEARANCE: f32 = 3.0;
/// The ground counts within this many metres, so that the near plane's corners stay out of cliffs.
const BERTH: f32 = 5.0;
/// The fastest that the ground may lift the camera, in m/s. At a higher wall it waits and climbs.
const LIFT_SPEED: f32 = 80.0;
/// The fastest that the camera flies, in m/s, however far its goal leaps at a cliff.
const TOP_SPEED: f32 = 135.0;
/// The most that it rises, in metres, to see over ground between it and its target.
const PEERING: f32 = 14.0;
/// The camera looks ahead by only this share of a climb, or tapping to hold a height would nod it.
const CLIMB_SHARE: f32 = 0.35;
/// The camera gives way to a target that is thrown back to within this many metres of it.
const NEAREST: f32 = 20.0;
/// A carrier this near, in metres, widens the picture.
const BOSS_RANGE: f32 = 420.0;

/// How a target is framed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// Added to the camera's height, in metres.
    pub height: f32,
    /// Multiplies the camera's distance.
    pub distance: f32,
    /// The camera looks where the target will be in this many seconds.
    pub look_ahead_time: f32,
    /// But no more than this many metres ahead.
    pub look_ahead_limit: f32,
    /// How far round from behind the target the camera sits, in radians.
    pub orbit: f32,
    /// The tangent of the widest angle between the target and the middle of the picture.
    pub off_centre: f32,
}

impl Framing {
    pub const SHIP: Self = Self {
        height: 0.0,
        distance: 1.0,
        look_ahead_time: 0.3,
        look_ahead_limit: 20.0,
        orbit: 0.0,
        off_centre: 0.3,
    };
    /// Off to one side, where the title's buttons leave room.
    pub const SHOWCASE: Self = Self {
        height: -7.0,
        distance: 1.25,
        look_ahead_time: 3.0,
        look_ahead_limit: 200.0,
        orbit: -0.75,
        off_centre: 0.62,
    };
    const BOSS: Self = Self {
        height: 3.0,
        distance: 1.45,
        look_ahead_time: 0.5,
        look_ahead_limit: 34.0,
        ..Self::SHIP
    };

    /// Swings round to the ship's nose, `seconds` after the outcome.
    fn finish(seconds: f32) -> Self {
        let orbit = 0.8 * PI * smooth_ramp(0.0, 4.5, seconds);
        Self {
            height: 1.0,
            distance: 1.4,
            look_ahead_time: 0.0,
            look_ahead_limit: 0.0,
            orbit,
            ..Self::SHIP
        }
    }

    /// Comes down from high in front to `SHIP`, as `progress` runs from 0 to 1.
    fn fly_in(progress: f32) -> Self {
        let away = 1.0 - smooth_ramp(0.0, 1.0, progress);
        Self {
            height: 34.0 * away * away,
            distance: lerp(1.0, 3.2, away * away),
            orbit: -0.75 * PI * away,
            ..Self::SHIP
        }
    }
}

/// What the camera follows.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub position: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    pub framing: Framing,
}

impl Target {
    /// The ship, framed for what is happening. A wrecked ship is no target.
    pub fn of(world: &World) -> Option<Self> {
        let state = world.state();
        let boss_is_near = || {
            world.enemies().any(|(_, enemy, post)| {
                post.kind == EnemyKind::Carrier
                    && enemy.position.distance(state.ship.position) < BOSS_RANGE
            })
        };
        let framing = match state.outcome {
            Outcome::Running if boss_is_near() => Framing::BOSS,
            Outcome::Running => Framing::SHIP,
            Outcome::Lost if state.ship.hull == 0 => return None,
            Outcome::Won | Outcome::Lost => {
                Framing::finish(state.tick.saturating_sub(state.ticks_played) as f32 * DT)
            }
        };
        Some(Self::ship(world, framing))
    }

    fn ship(world: &World, framing: Framing) -> Self {
        let ship = &world.state().ship;
        Self { position: ship.position, velocity: ship.velocity, yaw: ship.angles.yaw, framing }
    }

    /// Where the camera would be, and look, if it had no inertia.
    fn ideal_view(&self, terrain: &Terrain) -> Viewpoint {
        let framing = self.framing;
        let way = axes::heading(self.yaw + framing.orbit).extend(0.0);
        let boom = (Vec3::Z * ABOVE - way * BEHIND) * framing.distance + Vec3::Z * framing.height;
        let mut eye = terrain.clamp_inside(self.position + boom, 0.0);
        // High enough to see over the ground between them, too.
        let midway = self.position.lerp(eye, 0.5).truncate();
        let over_midway = 2.0 * (terrain.height(midway) + 1.0) - self.position.z;
        eye.z = over_midway.clamp(eye.z, eye.z + PEERING).max(floor(eye.truncate(), terrain));
        let course = self.velocity.with_z(self.velocity.z * CLIMB_SHARE);
        let ahead = (course * framing.look_ahead_time).clamp_length_max(framing.look_ahead_limit);
        Viewpoint {
            position: eye,
            target: self.position + way * LOOK_FORWARD + Vec3::Z * LOOK_ABOVE + ahead,
        }
    }
}

/// Where the camera is and what it looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub position: Vec3,
    pub target: Vec3,
}

impl Viewpoint {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            target: self.target.lerp(other.target, share),
        }
    }

    /// Turned no more than it takes to have `subject` well inside the picture.
    fn keeping_in_view(self, subject: Target) -> Self {
        let (sight, to_subject) =
            (self.target - self.position, (subject.position - self.position).normalize_or(Vec3::X));
        let along = sight.dot(to_subject).max(1.0);
        let aside = sight
            .reject_from_normalized(to_subject)
            .clamp_length_max(along * subject.framing.off_centre);
        Self { target: self.position + to_subject * along + aside, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    eye: Spring,
    aim: Spring,
    view: Viewpoint,
}

impl Camera {
    /// Settled behind the ship.
    pub fn behind(world: &World) -> Self {
        Self::flying_in(world, 1.0)
    }

    /// At a point, from 0 to 1, of the flight that brings it in behind the ship.
    pub fn flying_in(world: &World, progress: f32) -> Self {
        let target = Target::ship(world, Framing::fly_in(progress));
        let ideal = target.ideal_view(&world.stage().terrain);
        let spring = |position: Vec3| Spring { position, velocity: target.velocity };
        Self {
            eye: spring(ideal.position),
            aim: spring(ideal.target),
            view: ideal.keeping_in_view(target),
        }
    }

    pub fn view(&self) -> Viewpoint {
        self.view
    }

    /// Follows for `seconds`, however many. With no target it holds still.
    pub fn follow(&mut self, target: Option<Target>, terrain: &Terrain, seconds: f32) {
        let Some(target) = target else { return };
        let ideal = target.ideal_view(terrain);
        let lead = target.velocity * (2.0 / STIFFNESS * LAG_REMOVED);
        let from = self.eye.position;
        self.eye.follow(ideal.position + lead, seconds);
        self.aim.follow(ideal.target + lead, seconds);

        let away = self.eye.position - target.position;
        let wanted = target.position + away.normalize_or(Vec3::Z) * away.length().max(NEAREST);
        let free = from + (wanted - from).clamp_length_max(TOP_SPEED * seconds);
        self.eye.position =
            clear_of_ground(from, terrain.clamp_inside(free, 0.0), terrain, LIFT_SPEED * seconds);
        // What stops the camera takes its speed that way too, or it would press on and then leap.
        let blocked = (free - self.eye.position).normalize_or_zero();
        self.eye.velocity -= blocked * self.eye.velocity.dot(blocked).max(0.0);
        self.view = Viewpoint { position: self.eye.position, target: self.aim.position }
            .keeping_in_view(target);
    }
}

/// The lowest that the camera may be at a point.
fn floor(at: Vec2, terrain: &Terrain) -> f32 {
    let around = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .map(|step| terrain.height(at + step * BERTH));
    around.into_iter().fold(0.0, f32::max) + CLEARANCE
}

/// As far from `from` towards `to` as the camera can get while it rises by no more than `most_lift`.
fn clear_of_ground(from: Vec3, to: Vec3, terrain: &Terrain, most_lift: f32) -> Vec3 {
    let highest = to.z.max(from.z + most_lift);
    for share in [1.0, 0.75, 0.5, 0.25] {
        let at = from.lerp(to, share).truncate();
        let floor = floor(at, terrain);
        if floor <= highest {
            return at.extend(to.z.max(floor));
        }
    }
    from.with_z(highest)
}

/// A critically damped spring, solved exactly, so that no step is too long for it.
#[derive(Clone, Copy, Debug)]
struct Spring {
    position: Vec3,
    velocity: Vec3,
}

impl Spring {
    fn follow(&mut self, goal: Vec3, seconds: f32) {
        let offset = self.position - goal;
        let drift = (self.velocity + offset * STIFFNESS) * seconds;
        let decay = libm::expf(-STIFFNESS * seconds);
        self.position = goal + (offset + drift) * decay;
        self.velocity = (self.velocity - drift * STIFFNESS) * decay;
    }
}
