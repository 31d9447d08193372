//! The subject that the camera follows, and the camera's ideal view of that subject.

use super::Viewpoint;
use super::chase::ChaseView;
use super::clearance::{clear_arm, confine, floor};
use super::framing::Framing;
use super::u_turn::Orbit;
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
/// The point that the camera looks at moves with this fraction of the ship's current vertical
/// speed. The camera then reacts to a climb at once, but does not tilt much at every short tap.
const CLIMB_FRACTION: f32 = 0.3;
/// The point that the camera looks at also moves with this fraction of the ship's smoothed vertical
/// speed.
const SUSTAINED_CLIMB_FRACTION: f32 = 0.6;
/// The camera sinks by this many metres for each m/s of a sustained climb, so that it looks up
/// along the ship's path.
const DROP_PER_CLIMB: f32 = 0.17;
/// The camera rises by this many metres for each m/s of a sustained dive.
const RISE_PER_DIVE: f32 = 0.1;
/// In the middle of a U-turn, the camera arm is longer by this fraction, to show the whole loop.
const U_TURN_PULL_BACK: f32 = 0.3;
/// In the middle of a U-turn, the camera is lower by this fraction, to show the loop from its side.
const U_TURN_DROP: f32 = 0.5;
/// In a boss fight, the camera orbits the ship by this fraction of the angle to the boss.
const BOSS_SWING: f32 = 0.35;
/// The camera turns its aim by this fraction of the way towards `Subject::focus`, a second point to
/// keep on the screen, such as a boss.
const FOCUS_FRACTION: f32 = 0.45;
/// Beyond this angle from straight ahead, in radians, the camera tracks a boss less, so that
/// the player can still see ahead.
const BOSS_RELEASE_START: f32 = 1.7;
/// The camera ignores a boss beyond this many metres, so that a lost player sees where the ship
/// goes.
const BOSS_RANGE: f32 = 720.0;
/// The camera ignores a boss that is more than this angle from straight ahead, in radians.
const BOSS_RELEASE_END: f32 = 2.6;

#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub position: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    /// The rate at which the camera must circle the subject with no lag, in rad/s.
    pub spin: f32,
    /// How much the camera looks at the subject instead of ahead of it, from 0 to 1.
    pub side_view: f32,
    pub framing: Framing,
    /// A second point, such as a boss, that the camera tries to keep on the screen.
    pub focus: Option<Vec3>,
    /// How far the camera pulls back to show the enemies on their leashes. 0 is not at all.
    pub widening: f32,
}

impl Subject {
    /// The ship as a subject, with the framing that suits the current situation. Returns `None` if
    /// the ship has been destroyed.
    pub fn of(sim: &Simulation) -> Option<Self> {
        let state = sim.state();
        let seconds_over = state.ticks_since_outcome() as f32 * DT;
        let Self { position, yaw, .. } = Self::ship(sim, Framing::SHIP);
        let bearing_of = |at: Vec3| axes::wrap(axes::yaw_of((at - position).truncate()) - yaw);
        let ChaseView { widening, post } = ChaseView::of(sim);
        if let Some(boss) = sim.boss().filter(|it| it.position.distance(position) < BOSS_RANGE) {
            let bearing = bearing_of(boss.position);
            let orbit = bearing * BOSS_SWING * boss_tracking(bearing);
            let framing = Framing { orbit, ..Framing::BOSS };
            let focus = post.or(Some(boss.position));
            let widening = if post.is_some() { widening } else { 0.0 };
            return Some(Self { focus, widening, ..Self::ship(sim, framing) });
        }
        let framing = match state.outcome {
            Outcome::Running if sim.is_boss_near() => Framing::BOSS,
            Outcome::Running => Framing::SHIP,
            Outcome::Lost if state.player.ship.hull == 0 => return None,
            Outcome::Won | Outcome::Lost => Framing::finish(seconds_over),
        };
        Some(Self {
            widening,
            focus: post.or_else(|| middle_of_exits(sim)),
            ..Self::ship(sim, framing)
        })
    }

    pub(super) fn ship(sim: &Simulation, framing: Framing) -> Self {
        let ship = &sim.player().ship;
        let straight = Orbit { yaw: ship.angles.yaw, spin: 0.0, side_view: 0.0 };
        let Orbit { yaw, spin, side_view } = ship.u_turn.map_or(straight, Orbit::of);
        let position = ship.position;
        Self {
            position,
            velocity: ship.velocity,
            yaw,
            spin,
            side_view,
            framing,
            focus: None,
            widening: 0.0,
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

    /// The camera's position and aim point before the springs smooth them. `climb` is the subject's
    /// sustained vertical speed, in m/s.
    pub(super) fn ideal_view(&self, space: Space, climb: f32) -> Viewpoint {
        let framing = self.framing;
        let climb = if framing.follows_slope { climb } else { 0.0 };
        let terrain = space.terrain;
        let direction = axes::heading(self.yaw + framing.orbit).extend(0.0);
        let above = ABOVE - climb * if climb > 0.0 { DROP_PER_CLIMB } else { RISE_PER_DIVE };
        let above = above * (1.0 - U_TURN_DROP * self.side_view);
        let behind = BEHIND * (1.0 + U_TURN_PULL_BACK * self.side_view);
        let arm =
            (Vec3::Z * above - direction * behind) * framing.distance + Vec3::Z * framing.height;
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

        let rise = self.velocity.z * CLIMB_FRACTION + climb * SUSTAINED_CLIMB_FRACTION;
        let motion = self.velocity.with_z(rise);
        let ahead = (motion * framing.look_ahead_time).clamp_length_max(framing.look_ahead_limit);
        let ahead = direction * LOOK_FORWARD + Vec3::Z * LOOK_ABOVE + ahead;
        let sight = self.position + ahead * (1.0 - self.side_view) - eye;
        let turn = self.focus.map_or(Vec3::ZERO, |focus| {
            let to_focus = (focus - eye).normalize_or_zero() * sight.length();
            let bearing =
                axes::wrap(axes::yaw_of(to_focus.truncate()) - axes::yaw_of(sight.truncate()));
            (to_focus - sight) * FOCUS_FRACTION * boss_tracking(bearing)
        });
        Viewpoint { position: eye, target: eye + sight + turn }
    }
}

/// The point between the gates of an Expedition's fork, while all of them are ahead of the ship.
fn middle_of_exits(sim: &Simulation) -> Option<Vec3> {
    let ship = &sim.player().ship;
    let is_ahead = |(_, at): (_, Vec3)| (at - ship.position).truncate().dot(ship.heading()) > 60.0;
    let count = sim.exits().count();
    (count > 1 && sim.exits().all(is_ahead))
        .then(|| sim.exits().map(|(_, at)| at).sum::<Vec3>() / count as f32)
}

/// How strongly the camera tracks a boss at `bearing` radians from straight ahead: 1 for a boss in
/// front, and 0 for a boss behind.
fn boss_tracking(bearing: f32) -> f32 {
    smooth_ramp(BOSS_RELEASE_END, BOSS_RELEASE_START, bearing.abs())
}
