//! The chase camera. Springs pull the camera towards its ideal view, and the camera avoids the
//! ground and the solids.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod chase;
mod clearance;
pub mod cutscene;
mod framing;
mod mirror;
mod ship_path;
mod spring;
mod subject;
mod u_turn;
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
use spring::{STIFFNESS, Spring};

/// A spring lags behind a moving target. The camera cancels this fraction of the lag, and the
/// remaining lag gives a sense of speed.
const LAG_REMOVED: f32 = 0.9;
/// The camera's greatest upward speed when the ground pushes it, in m/s. At a cliff that is too
/// high, the camera stops and climbs first.
const LIFT_SPEED: f32 = 80.0;
/// The camera's top speed, in m/s. The limit matters when the ideal position jumps, as at a cliff.
const TOP_SPEED: f32 = 170.0;
/// The camera's minimum distance from its subject, in metres. The camera moves back if the subject
/// is thrown towards it.
const NEAREST: f32 = 20.0;
/// The same distance after a cut in a cramped place, such as under a press.
const NEAREST_AFTER_CUT: f32 = 8.0;
/// When the camera follows the ship's path around a solid, the camera is this much faster than the
/// ship, in m/s.
const CATCH_UP_SPEED: f32 = 30.0;
/// The camera cuts to its ideal position if a solid blocks the way there and the position is more
/// than this many metres away.
const CUT_DISTANCE: f32 = 45.0;
/// The rate at which `Camera::climb` approaches the subject's vertical speed, per second.
const CLIMB_RESPONSE: f32 = 2.2;
/// The camera tilts no further for a climb or a dive that is faster than this, in m/s.
const MAX_CLIMB: f32 = 32.0;
/// The rate at which `Camera::speed` approaches the subject's horizontal speed, per second.
const SPEED_RESPONSE: f32 = 10.0;
/// The rate at which `Camera::widening` approaches the subject's value, per second.
const WIDENING_RESPONSE: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    eye: Spring,
    aim: Spring,
    view: Viewpoint,
    path: ShipPath,
    /// The subject's sustained vertical speed, in m/s. Short climbs and dives hardly change it.
    climb: f32,
    /// The subject's smoothed horizontal speed, in m/s.
    speed: f32,
    /// The smoothed value of `Subject::widening`.
    widening: f32,
    has_cut: bool,
}

impl Camera {
    /// Creates a camera that is already at its normal position behind the ship.
    pub fn behind(sim: &Simulation) -> Self {
        Self::flying_in(sim, 1.0)
    }

    /// Creates a camera in a level's opening shot. `progress` goes from 0 to 1, where the camera is
    /// behind the ship.
    pub fn flying_in(sim: &Simulation, progress: f32) -> Self {
        let subject = Subject::ship(sim, Framing::fly_in(progress));
        let ideal = subject.ideal_view(sim.space(), 0.0);
        let spring = |position: Vec3| Spring { position, velocity: subject.velocity };
        Self {
            eye: spring(ideal.position),
            aim: spring(ideal.target),
            view: subject.keep_on_screen(ideal),
            path: ShipPath::starting_at(subject.position),
            climb: 0.0,
            speed: subject.velocity.truncate().length(),
            widening: 0.0,
            has_cut: false,
        }
    }

    pub fn view(&self) -> Viewpoint {
        self.view
    }

    pub fn smoothed_speed(&self) -> f32 {
        self.speed
    }

    /// Whether the camera's last move was a cut (an instant jump). A frame must not interpolate
    /// across a cut.
    pub fn has_cut(&self) -> bool {
        self.has_cut
    }

    /// Advances the camera by `seconds`, which may be any length of time. With no subject, the
    /// camera stays where it is.
    pub fn follow(&mut self, subject: Option<Subject>, space: Space, seconds: f32) {
        let terrain = space.terrain;
        let confine = |point| clearance::confine(point, terrain);
        // A moving solid may overlap the camera, so the camera is first pushed out of all solids.
        let pushed_out = space
            .push_out(self.eye.position, RADIUS, confine)
            .filter(|&to| !space.is_walled_off(self.eye.position, to));
        let from = pushed_out.unwrap_or(self.eye.position);
        let Some(subject) = subject else {
            self.eye.position = from;
            self.view.position = from;
            self.has_cut = false;
            return;
        };
        self.path.extend(subject.position);
        self.smooth_speeds(&subject, seconds);
        let subject = Subject { framing: subject.framing.widened(self.widening), ..subject };
        let ideal = subject.ideal_view(space, self.climb);
        // In a U-turn, rotate the camera's springs around the ship. Otherwise the camera would take
        // the shortest path, directly over the ship.
        if subject.spin != 0.0 {
            let pivot = subject.position - subject.velocity * seconds;
            self.eye.orbit(pivot, subject.velocity, subject.spin * seconds);
            self.aim.orbit(pivot, subject.velocity, subject.spin * seconds);
        }
        let lead = subject.velocity * (2.0 / STIFFNESS * LAG_REMOVED);
        self.eye.follow(ideal.position + lead, seconds);
        self.aim.follow(ideal.target + lead, seconds);

        let kept_away = |point: Vec3, least: f32| {
            let away = point - subject.position;
            subject.position + away.normalize_or(Vec3::Z) * away.length().max(least)
        };
        let is_cramped = space.touches_solid(subject.position, 2.0 * NEAREST);
        let nearest = if is_cramped {
            NEAREST.min(0.9 * ideal.position.distance(subject.position))
        } else {
            NEAREST
        };
        let mut wanted = kept_away(self.eye.position, nearest);
        let is_obstructed = space.is_blocked(from, ideal.position, RADIUS / 2.0);
        if is_obstructed && let Some(point) = self.path.reachable_from(from, RADIUS, space) {
            let pace = subject.velocity.length() + CATCH_UP_SPEED;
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
        let is_stuck = is_obstructed
            && (from.distance(ideal.position) > CUT_DISTANCE
                || (slid.distance(from) < seconds && !space.sees(from, subject.position)));
        let is_allowed = |&to: &Vec3| {
            let is_at_the_ship = to.distance(subject.position) < 2.0 * RADIUS
                && to.distance(ideal.position) > RADIUS;
            let is_trapped = pushed_out.is_none() || is_stuck || (is_cramped && is_at_the_ship);
            !is_trapped && !space.is_blocked(from, to, 0.0)
        };
        match moved.filter(is_allowed) {
            Some(to) => {
                // Remove the velocity towards the obstacle. Otherwise the speed would build up, and
                // the camera would jump once it was past the obstacle.
                let blocked = (free - to).normalize_or_zero();
                self.eye.velocity -= blocked * self.eye.velocity.dot(blocked).max(0.0);
                self.eye.position = to;
                self.has_cut = false;
            }
            None => {
                let further = Some(confine(kept_away(ideal.position, NEAREST_AFTER_CUT)))
                    .filter(|&to| !space.is_blocked(ideal.position, to, RADIUS / 2.0));
                let clear =
                    space.push_out(further.unwrap_or(ideal.position), RADIUS / 2.0, confine);
                self.eye = Spring {
                    position: clear.unwrap_or(subject.position + Vec3::Z * RADIUS),
                    velocity: subject.velocity,
                };
                self.has_cut = true;
            }
        }
        self.view = subject
            .keep_on_screen(Viewpoint { position: self.eye.position, target: self.aim.position });
    }

    fn smooth_speeds(&mut self, subject: &Subject, seconds: f32) {
        let fraction = |response: f32| 1.0 - libm::expf(-response * seconds);
        // Ignore the ship's changes of speed during a U-turn, so that they do not tilt or zoom the
        // picture.
        let weight = 1.0 - subject.side_view;
        let climb = subject.velocity.z.clamp(-MAX_CLIMB, MAX_CLIMB) * weight;
        self.climb += (climb - self.climb) * fraction(CLIMB_RESPONSE);
        self.widening += (subject.widening - self.widening) * fraction(WIDENING_RESPONSE);
        let speed = subject.velocity.truncate().length();
        self.speed += (speed - self.speed) * fraction(SPEED_RESPONSE * weight * weight);
    }
}
