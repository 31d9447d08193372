//! The chase camera: it follows its framing on springs, and keeps out of the ground.

mod framing;

pub use framing::{Framing, Target};

use crate::sim::{Terrain, World};
use glam::{Vec2, Vec3};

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
/// The camera gives way to a target that is thrown back to within this many metres of it.
const NEAREST: f32 = 20.0;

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
