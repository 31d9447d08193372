//! What the camera follows, and where that would put it.

use super::Viewpoint;
use super::clearance::{clear_boom, confine, floor};
use super::framing::Framing;
use crate::sim::geometry::Space;
use crate::sim::math::smooth_ramp;
use crate::sim::{DT, Outcome, Simulation, axes};
use glam::Vec3;

// Offsets from the subject, in metres, turned by its yaw.
const BEHIND: f32 = 20.0;
const ABOVE: f32 = 8.6;
const LOOK_FORWARD: f32 = 14.0;
const LOOK_ABOVE: f32 = 3.4;
/// The most that it rises, in metres, to see over ground between it and its subject.
const PEERING: f32 = 14.0;
/// Rather than go this many metres higher than its boom, it draws the boom in.
const HIGHEST_LIFT: f32 = 70.0;
/// It makes ready for a solid this many seconds ahead.
const FORESIGHT: f32 = 0.55;
/// Under a roof no higher than this, in metres, its boom shrinks to this share.
const TUNNEL: (f32, f32) = (60.0, 0.72);
/// The camera looks ahead by only this share of a climb, or tapping to hold a height would nod it.
const CLIMB_SHARE: f32 = 0.35;
/// The camera swings round by this share of a boss's bearing, and looks this share of the way to it.
const BOSS_SWING: f32 = 0.35;
const FOE_SHARE: f32 = 0.45;
/// It lets go of a boss between these bearings, in radians, so that the player still sees ahead.
const BOSS_ASTERN: (f32, f32) = (1.7, 2.6);

#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub position: Vec3,
    pub velocity: Vec3,
    pub yaw: f32,
    pub framing: Framing,
    /// What the camera keeps in the picture with it, as far as it can.
    pub foe: Option<Vec3>,
}

impl Subject {
    /// The ship, framed for what is happening. A wrecked ship is no subject.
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
            return Some(Self { foe: Some(wreck), ..Self::ship(sim, framing) });
        }
        if let Some(boss) = sim.boss() {
            let bearing = bearing_of(boss.position);
            let orbit = bearing * BOSS_SWING * hold_on_boss(bearing);
            let framing = Framing { orbit, ..Framing::BOSS };
            return Some(Self { foe: Some(boss.position), ..Self::ship(sim, framing) });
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
            foe: None,
        }
    }

    /// The view, turned no more than it takes to have this subject well inside the picture.
    pub(super) fn kept_in(&self, view: Viewpoint) -> Viewpoint {
        let sight = view.target - view.position;
        let to_subject = (self.position - view.position).normalize_or(Vec3::X);
        let along = sight.dot(to_subject).max(1.0);
        let aside = sight
            .reject_from_normalized(to_subject)
            .clamp_length_max(along * self.framing.off_centre);
        Viewpoint { target: view.position + to_subject * along + aside, ..view }
    }

    /// Where the camera would be, and look, if it had no inertia.
    pub(super) fn ideal_view(&self, space: Space) -> Viewpoint {
        let (framing, terrain) = (self.framing, space.terrain);
        let way = axes::heading(self.yaw + framing.orbit).extend(0.0);
        let boom = (Vec3::Z * ABOVE - way * BEHIND) * framing.distance + Vec3::Z * framing.height;
        let coming = self.velocity * FORESIGHT;
        let is_roofed = |at: Vec3| space.is_blocked(at, at + Vec3::Z * TUNNEL.0, 0.0);
        let is_in_tunnel = is_roofed(self.position) && is_roofed(self.position + coming);
        let boom = if is_in_tunnel { boom * TUNNEL.1 } else { boom };

        let over_ground = |share: f32| {
            let eye =
                terrain.clamp_inside(self.position + boom * Vec3::new(share, share, 1.0), 0.0);
            // High enough to see over the ground between them, too.
            let midway = self.position.lerp(eye, 0.5).truncate();
            let over_midway = 2.0 * (terrain.height(midway) + 1.0) - self.position.z;
            eye.with_z(
                over_midway.clamp(eye.z, eye.z + PEERING).max(floor(eye.truncate(), terrain)),
            )
        };
        let highest = self.position.z + boom.z + HIGHEST_LIFT;
        let eye = [1.0, 0.75, 0.5, 0.25].into_iter().map(over_ground).find(|eye| eye.z <= highest);
        let eye = eye.unwrap_or_else(|| over_ground(0.0).min(Vec3::MAX.with_z(highest)));
        let eye = self.position + clear_boom(self.position, eye - self.position, coming, space);
        let eye = confine(eye, terrain);

        let course = self.velocity.with_z(self.velocity.z * CLIMB_SHARE);
        let ahead = (course * framing.look_ahead_time).clamp_length_max(framing.look_ahead_limit);
        let sight = self.position + way * LOOK_FORWARD + Vec3::Z * LOOK_ABOVE + ahead - eye;
        let turn = self.foe.map_or(Vec3::ZERO, |foe| {
            let to_foe = (foe - eye).normalize_or_zero() * sight.length();
            let bearing =
                axes::wrap(axes::yaw_of(to_foe.truncate()) - axes::yaw_of(sight.truncate()));
            (to_foe - sight) * FOE_SHARE * hold_on_boss(bearing)
        });
        Viewpoint { position: eye, target: eye + sight + turn }
    }
}

/// From 1 for a boss at a bearing ahead, in radians, to 0 for one astern.
fn hold_on_boss(bearing: f32) -> f32 {
    smooth_ramp(BOSS_ASTERN.1, BOSS_ASTERN.0, bearing.abs())
}
