//! The subject that the camera follows, and the camera's ideal view of that subject.

use super::Viewpoint;
use super::clearance::{clear_arm, confine, floor};
use super::framing::Framing;
use crate::sim::geometry::Space;
use crate::sim::math::smooth_ramp;
use crate::sim::{DT, Outcome, Simulation, axes};
use glam::Vec3;

// The offsets of the camera and of its aim point from the subject, in metres. The offsets rotate
// with the subject's yaw.
const BEHIND: f32 = 20.0;
const ABOVE: f32 = 8.6;
const LOOK_FORWARD: f32 = 14.0;
const LOOK_ABOVE: f32 = 3.4;
/// The greatest extra height, in metres, that the camera gains to see over a hill between itself
/// and the subject.
const MAX_SIGHT_LIFT: f32 = 14.0;
/// If the ground would lift the camera more than this many metres above its usual height, the
/// camera moves closer to the subject instead.
const MAX_GROUND_LIFT: f32 = 70.0;
/// The camera starts to avoid a solid this many seconds before the ship reaches the solid.
const PREDICTION_SECONDS: f32 = 0.55;
/// The ship is in a tunnel if a solid is within this many metres above it.
const TUNNEL_HEIGHT: f32 = 60.0;
/// In a tunnel, the camera arm shrinks to this fraction of its length.
const TUNNEL_ARM_SCALE: f32 = 0.72;
/// When the camera predicts where the ship will be, it uses only this fraction of the ship's
/// vertical speed. Otherwise the camera would pitch up and down while the player taps Climb to hold
/// a height.
const CLIMB_FRACTION: f32 = 0.35;
/// In a boss fight, the camera orbits the ship by this fraction of the angle to the boss.
const BOSS_SWING: f32 = 0.35;
/// The camera turns its aim by this fraction of the way towards `Subject::focus`, a second point to
/// keep on the screen, such as a boss.
const FOCUS_FRACTION: f32 = 0.45;
/// Beyond this angle from straight ahead, in radians, the camera tracks a boss less, so that
/// the player can still see ahead.
const BOSS_RELEASE_START: f32 = 1.7;
/// The camera ignores a boss that is more than this angle from straight ahead, in radians.
const BOSS_RELEASE_END: f32 = 2.6;

#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub position: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    pub framing: Framing,
    /// A second point, such as a boss, that the camera tries to keep on the screen.
    pub focus: Option<Vec3>,
}

impl Subject {
    /// The ship as a subject, with the framing that suits the current situation. Returns `None` if
    /// the ship has been destroyed.
    pub fn of(sim: &Simulation) -> Option<Self> {
        let state = sim.state();
        let seconds_over = state.tick.saturating_sub(state.ticks_played) as f32 * DT;
        let bearing_of = |at: Vec3| {
            axes::wrap(
                axes::yaw_of((at - state.player.ship.position).truncate())
                    - state.player.ship.angles.yaw,
            )
        };
        if let Some(wreck) = sim.wreck().filter(|_| state.outcome == Outcome::Won) {
            let orbit = bearing_of(wreck) * smooth_ramp(0.0, 1.0, seconds_over);
            let framing = Framing { orbit, distance: 1.8, look_ahead_time: 0.0, ..Framing::BOSS };
            return Some(Self { focus: Some(wreck), ..Self::ship(sim, framing) });
        }
        if let Some(boss) = sim.boss() {
            let bearing = bearing_of(boss.position);
            let orbit = bearing * BOSS_SWING * boss_tracking(bearing);
            let framing = Framing { orbit, ..Framing::BOSS };
            return Some(Self { focus: Some(boss.position), ..Self::ship(sim, framing) });
        }
        let framing = match state.outcome {
            Outcome::Running if sim.is_boss_near() => Framing::BOSS,
            Outcome::Running => Framing::SHIP,
            Outcome::Lost if state.player.ship.hull == 0 => return None,
            Outcome::Won | Outcome::Lost => Framing::finish(seconds_over),
        };
        Some(Self::ship(sim, framing))
    }

    pub(super) fn ship(sim: &Simulation, framing: Framing) -> Self {
        let ship = &sim.player().ship;
        Self {
            position: ship.position,
            velocity: ship.velocity,
            yaw: ship.angles.yaw,
            framing,
            focus: None,
        }
    }

    /// Returns `view`, turned by the smallest angle that keeps this subject well inside the screen.
    pub(super) fn keep_on_screen(&self, view: Viewpoint) -> Viewpoint {
        let sight = view.target - view.position;
        let to_subject = (self.position - view.position).normalize_or(Vec3::X);
        let along = sight.dot(to_subject).max(1.0);
        let aside = sight
            .reject_from_normalized(to_subject)
            .clamp_length_max(along * self.framing.off_centre);
        Viewpoint { target: view.position + to_subject * along + aside, ..view }
    }

    /// The camera's position and aim point before the springs smooth them.
    pub(super) fn ideal_view(&self, space: Space) -> Viewpoint {
        let framing = self.framing;
        let terrain = space.terrain;
        let direction = axes::heading(self.yaw + framing.orbit).extend(0.0);
        let arm =
            (Vec3::Z * ABOVE - direction * BEHIND) * framing.distance + Vec3::Z * framing.height;
        let coming = self.velocity * PREDICTION_SECONDS;
        let is_roofed = |at: Vec3| space.is_blocked(at, at + Vec3::Z * TUNNEL_HEIGHT, 0.0);
        let is_in_tunnel = is_roofed(self.position) && is_roofed(self.position + coming);
        let arm = if is_in_tunnel { arm * TUNNEL_ARM_SCALE } else { arm };

        let over_ground = |fraction: f32| {
            let eye =
                terrain.clamp_inside(self.position + arm * Vec3::new(fraction, fraction, 1.0), 0.0);
            // The camera also rises enough to see over the ground halfway to the subject.
            let midway = self.position.lerp(eye, 0.5).truncate();
            let over_midway = 2.0 * (terrain.height(midway) + 1.0) - self.position.z;
            eye.with_z(
                over_midway
                    .clamp(eye.z, eye.z + MAX_SIGHT_LIFT)
                    .max(floor(eye.truncate(), terrain)),
            )
        };
        let highest = self.position.z + arm.z + MAX_GROUND_LIFT;
        let eye = [1.0, 0.75, 0.5, 0.25].into_iter().map(over_ground).find(|eye| eye.z <= highest);
        let eye = eye.unwrap_or_else(|| over_ground(0.0).min(Vec3::MAX.with_z(highest)));
        let eye = self.position + clear_arm(self.position, eye - self.position, coming, space);
        let eye = confine(eye, terrain);

        let motion = self.velocity.with_z(self.velocity.z * CLIMB_FRACTION);
        let ahead = (motion * framing.look_ahead_time).clamp_length_max(framing.look_ahead_limit);
        let sight = self.position + direction * LOOK_FORWARD + Vec3::Z * LOOK_ABOVE + ahead - eye;
        let turn = self.focus.map_or(Vec3::ZERO, |focus| {
            let to_focus = (focus - eye).normalize_or_zero() * sight.length();
            let bearing =
                axes::wrap(axes::yaw_of(to_focus.truncate()) - axes::yaw_of(sight.truncate()));
            (to_focus - sight) * FOCUS_FRACTION * boss_tracking(bearing)
        });
        Viewpoint { position: eye, target: eye + sight + turn }
    }
}

/// How strongly the camera tracks a boss at `bearing` radians from straight ahead: 1 for a boss in
/// front, and 0 for a boss behind.
fn boss_tracking(bearing: f32) -> f32 {
    smooth_ramp(BOSS_RELEASE_END, BOSS_RELEASE_START, bearing.abs())
}
