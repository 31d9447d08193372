//! The camera in a cutscene.

use super::Viewpoint;
use super::clearance::floor;
use crate::sim::Simulation;
use crate::sim::geometry::Placement;
use crate::sim::math::smooth_ramp;
use crate::sim::stage::{Focus, SceneOrigin};
use glam::Vec3;

/// The least distance from the camera to a solid or to the ship, in metres.
const CLEARANCE: f32 = 9.0;
/// A camera that is inside something rises by this many metres at a time until it is clear.
const RISE_STEP: f32 = 4.0;
const MAX_RISES: u32 = 150;

/// The viewpoint of the cutscene that controls the camera, if there is such a cutscene.
pub fn viewpoint(sim: &Simulation) -> Option<Viewpoint> {
    let (cutscene, age) = sim.cutscene()?;
    let space = sim.space();
    // The camera follows a vehicle's route, but does not lean or sink with the vehicle.
    let placed = |point: Vec3| match cutscene.origin {
        SceneOrigin::Vehicle(vehicle) => {
            let distance = sim.state().vehicle_states[vehicle].distance;
            sim.stage().vehicles[vehicle].carry(distance, Placement::at(point)).origin
        }
        SceneOrigin::Ship => sim.player().ship.position + point,
        SceneOrigin::Arena => point,
    };
    let target = match cutscene.focus {
        Focus::Point(point) => placed(point),
        Focus::Solid(solid) => space.centre_of(solid),
    };
    let fraction = smooth_ramp(0.0, cutscene.ticks as f32, age as f32);
    let wanted = space.terrain.clamp_inside(placed(cutscene.from.lerp(cutscene.to, fraction)), 0.0);
    let lowest = wanted.with_z(wanted.z.max(floor(wanted.truncate(), space.terrain)));
    let is_clear = |at: &Vec3| {
        at.distance(sim.player().ship.position) > CLEARANCE && !space.touches_solid(*at, CLEARANCE)
    };
    let mut heights = (0..MAX_RISES).map(|rise| lowest + Vec3::Z * rise as f32 * RISE_STEP);
    Some(Viewpoint { position: heights.find(is_clear).unwrap_or(lowest), target })
}
