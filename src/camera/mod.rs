//! The chase camera: it follows its framing on springs, and keeps out of the ground.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod clearance;
mod framing;
mod viewpoint;

pub use framing::{Framing, Subject};
pub use viewpoint::Viewpoint;

use crate::sim::{Terrain, World};
use clearance::clear_of_ground;
use glam::Vec3;

/// The spring's natural frequency, in rad/s.
const STIFFNESS: f32 = 6.0;
/// A spring trails a moving goal. This share of that lag is taken out; the rest shows speed.
const LAG_REMOVED: f32 = 0.9;
/// The fastest that the ground may lift the camera, in m/s. At a higher wall it waits and climbs.
const LIFT_SPEED: f32 = 80.0;
/// The fastest that the camera flies, in m/s, however far its goal leaps at a cliff.
const TOP_SPEED: f32 = 135.0;
/// The camera gives way to a target that is thrown back to within this many metres of it.
const NEAREST: f32 = 20.0;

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
        let target = Subject::ship(world, Framing::fly_in(progress));
        let ideal = target.ideal_view(&world.stage().terrain);
        let spring = |position: Vec3| Spring { position, velocity: target.velocity };
        Self { eye: spring(ideal.position), aim: spring(ideal.target), view: target.kept_in(ideal) }
    }

    pub fn view(&self) -> Viewpoint {
        self.view
    }

    /// Follows for `seconds`, however many. With no target it holds still.
    pub fn follow(&mut self, target: Option<Subject>, terrain: &Terrain, seconds: f32) {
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
        self.view =
            target.kept_in(Viewpoint { position: self.eye.position, target: self.aim.position });
    }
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
