//! The chase camera: it follows its framing on springs, and keeps out of the ground and the solids.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod clearance;
mod framing;
mod mirror;
mod ship_path;
mod subject;
mod viewpoint;

pub use framing::Framing;
pub use mirror::Mirror;
pub use subject::Subject;
pub use viewpoint::Viewpoint;

use crate::sim::Simulation;
use crate::sim::geometry::Space;
use clearance::{RADIUS, clear_of_ground};
use glam::Vec3;
use ship_path::ShipPath;

/// The spring's natural frequency, in rad/s.
const STIFFNESS: f32 = 6.0;
/// A spring trails a moving goal. This share of that lag is taken out; the rest shows speed.
const LAG_REMOVED: f32 = 0.9;
/// The fastest that the ground may lift the camera, in m/s. At a higher wall it waits and climbs.
const LIFT_SPEED: f32 = 80.0;
/// The fastest that the camera flies, in m/s, however far its goal leaps at a cliff.
const TOP_SPEED: f32 = 170.0;
/// The camera gives way to a subject that is thrown back to within this many metres of it.
const NEAREST: f32 = 20.0;
/// It follows the ship's path round a solid this many m/s faster than the ship flies.
const CATCHING_UP: f32 = 30.0;
/// Shut off from the ship and this many metres from where it should be, it cuts to there.
const LOST: f32 = 45.0;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    eye: Spring,
    aim: Spring,
    view: Viewpoint,
    path: ShipPath,
    has_cut: bool,
}

impl Camera {
    /// Settled behind the ship.
    pub fn behind(sim: &Simulation) -> Self {
        Self::flying_in(sim, 1.0)
    }

    /// At a point, from 0 to 1, of the flight that brings it in behind the ship.
    pub fn flying_in(sim: &Simulation, progress: f32) -> Self {
        let subject = Subject::ship(sim, Framing::fly_in(progress));
        let ideal = subject.ideal_view(sim.space());
        let spring = |position: Vec3| Spring { position, velocity: subject.velocity };
        Self {
            eye: spring(ideal.position),
            aim: spring(ideal.target),
            view: subject.kept_in(ideal),
            path: ShipPath::starting_at(subject.position),
            has_cut: false,
        }
    }

    pub fn view(&self) -> Viewpoint {
        self.view
    }

    /// Whether its last move was a cut, which must not be drawn as a flight.
    pub fn has_cut(&self) -> bool {
        self.has_cut
    }

    /// Follows for `seconds`, however many. With no subject it holds still.
    pub fn follow(&mut self, subject: Option<Subject>, space: Space, seconds: f32) {
        let terrain = space.terrain;
        let confine = |point| clearance::confine(point, terrain);
        // A mover shoves it first.
        let shoved = space
            .push_out(self.eye.position, RADIUS, confine)
            .filter(|&to| !space.is_walled_off(self.eye.position, to));
        let from = shoved.unwrap_or(self.eye.position);
        let Some(subject) = subject else {
            (self.eye.position, self.view.position, self.has_cut) = (from, from, false);
            return;
        };
        self.path.extend(subject.position);
        let ideal = subject.ideal_view(space);
        let lead = subject.velocity * (2.0 / STIFFNESS * LAG_REMOVED);
        self.eye.follow(ideal.position + lead, seconds);
        self.aim.follow(ideal.target + lead, seconds);

        let away = self.eye.position - subject.position;
        let is_cramped = space.touches_solid(subject.position, 2.0 * NEAREST);
        let nearest = if is_cramped {
            NEAREST.min(0.9 * ideal.position.distance(subject.position))
        } else {
            NEAREST
        };
        let mut wanted = subject.position + away.normalize_or(Vec3::Z) * away.length().max(nearest);
        let is_shut_off = space.is_blocked(from, ideal.position, RADIUS / 2.0);
        if let Some(point) =
            is_shut_off.then(|| self.path.reachable_from(from, RADIUS, space)).flatten()
        {
            let pace = subject.velocity.length() + CATCHING_UP;
            wanted = from + (point - from).clamp_length_max(pace * seconds);
            self.eye.velocity = subject.velocity;
        }
        let free = from + (wanted - from).clamp_length_max(TOP_SPEED * seconds);
        let grounded =
            clear_of_ground(from, terrain.clamp_inside(free, 0.0), terrain, LIFT_SPEED * seconds);
        let slid = space.slide(from, grounded, RADIUS);
        let moved = space.push_out(
            if slid == grounded { slid } else { confine(slid) },
            RADIUS / 2.0,
            confine,
        );
        let is_stuck = is_shut_off
            && (from.distance(ideal.position) > LOST
                || (slid.distance(from) < seconds && !space.sees(from, subject.position)));
        let is_allowed = |&to: &Vec3| {
            let is_at_the_ship = to.distance(subject.position) < 2.0 * RADIUS
                && to.distance(ideal.position) > RADIUS;
            let is_trapped = shoved.is_none() || is_stuck || (is_cramped && is_at_the_ship);
            !is_trapped && !space.is_blocked(from, to, 0.0)
        };
        match moved.filter(is_allowed) {
            Some(to) => {
                // What stops the camera takes its speed that way too, or it would press on and then leap.
                let blocked = (free - to).normalize_or_zero();
                self.eye.velocity -= blocked * self.eye.velocity.dot(blocked).max(0.0);
                (self.eye.position, self.has_cut) = (to, false);
            }
            None => {
                let clear = space.push_out(ideal.position, RADIUS / 2.0, confine);
                self.eye = Spring {
                    position: clear.unwrap_or(subject.position + Vec3::Z * RADIUS),
                    velocity: subject.velocity,
                };
                self.has_cut = true;
            }
        }
        self.view =
            subject.kept_in(Viewpoint { position: self.eye.position, target: self.aim.position });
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
