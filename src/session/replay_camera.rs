//! The cameras of a replay. The side and fixed cameras keep no state, so a jump cannot disturb them.

use crate::camera::Viewpoint;
use crate::content::table::table;
use crate::run::Run;
use crate::sim::{axes, ticks};
use crate::storage::Recording;
use glam::Vec3;

/// The place of the side camera and of a fixed camera, in metres ahead of, left of and above the ship.
const SIDE: Vec3 = Vec3::new(8.0, 30.0, 6.0);
const FIXED: Vec3 = Vec3::new(0.0, 24.0, 9.0);
/// A fixed camera is used for this long. It stands where the ship passes after `PASSING_TICKS`.
const SHOT_TICKS: u32 = ticks(2.6);
const PASSING_TICKS: u32 = ticks(1.7);
/// A fixed camera that is farther from the ship than this many metres is not used.
const FARTHEST: f32 = 260.0;

table! {
    pub enum ReplayCamera {
        Chase = "chase",
        Side = "side",
        Fixed = "fixed",
    }
}

impl ReplayCamera {
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Returns `None` for the flight's own camera.
    pub(super) fn viewpoint(self, run: &Run, blend: f32, flight: &Recording) -> Option<Viewpoint> {
        let ship = run.pose(blend);
        let space = run.sim().space();
        let offset = |by: Vec3, yaw: f32| axes::heading(yaw).rotate(by.truncate()).extend(by.z);
        let side = || {
            Viewpoint::towards(ship.position, ship.position + offset(SIDE, ship.angles.yaw), space)
        };
        let fixed = || {
            let shot = run.sim().state().tick / SHOT_TICKS;
            let passing = flight.pose_at((shot * SHOT_TICKS + PASSING_TICKS) as f32)?;
            let place = if shot.is_multiple_of(2) { FIXED } else { FIXED.with_y(-FIXED.y) };
            let wanted = passing.position + offset(place, passing.angles.yaw);
            let position = space.terrain.lift(wanted, FIXED.z);
            let is_useful = position.distance(ship.position) < FARTHEST
                && !space.is_walled_off(passing.position, position);
            is_useful.then_some(Viewpoint { position, target: ship.position })
        };
        match self {
            Self::Chase => None,
            Self::Side => Some(side()),
            Self::Fixed => Some(fixed().unwrap_or_else(side)),
        }
    }
}
