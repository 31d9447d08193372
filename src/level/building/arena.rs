//! Checks that a level's positions are inside the arena.

use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::Terrain;
use glam::Vec3;

pub struct Arena {
    pub terrain: Terrain,
    pub ceiling: f32,
}

/// Checks that `point` is within the edges of the terrain.
pub fn on_map(at: Place, point: Vec3, terrain: &Terrain) -> Result<Vec3, DocFault> {
    if !terrain.contains(point.truncate()) {
        let x = point.x;
        let y = point.y;
        let half_size = terrain.half_size();
        return Err(at.fault(fault_tr!("fault-past-edge", x, y, half_size)));
    }
    Ok(point)
}

impl Arena {
    /// Checks that `point` is within the arena's edges. If `above_ground` is set, adds the height
    /// of the ground to the point.
    pub fn place_on_map(
        &self,
        at: Place,
        point: Vec3,
        above_ground: bool,
    ) -> Result<Vec3, DocFault> {
        on_map(at, point, &self.terrain)?;
        let ground = if above_ground { self.terrain.height(point.truncate()) } else { 0.0 };
        Ok(point + Vec3::Z * ground)
    }

    /// Like `place_on_map`, but also checks that the point is not above the ceiling, so that the
    /// ship can reach it.
    pub fn place(&self, at: Place, point: Vec3, above_ground: bool) -> Result<Vec3, DocFault> {
        let point = self.place_on_map(at, point, above_ground)?;
        let z = point.z;
        let ceiling = self.ceiling;
        if z > ceiling {
            return Err(at.fault(fault_tr!("fault-over-ceiling", z, ceiling)));
        }
        Ok(point)
    }

    /// Like `place_on_map`, except for an object that is attached to a vehicle. If `rides` names a
    /// vehicle, the point is checked as an offset from that vehicle.
    pub fn place_or_ride(
        &self,
        at: Place,
        point: Vec3,
        above_ground: bool,
        rides: Option<usize>,
    ) -> Result<Vec3, DocFault> {
        match rides {
            None => self.place_on_map(at, point, above_ground),
            Some(_) if above_ground => Err(at.fault(fault_tr!("fault-rider-above-ground"))),
            Some(_) => at
                .each(&point.to_array(), 3..=3, |at, &part| at.number(part, limits::ON_VEHICLE))
                .map(|_| point),
        }
    }

    /// Calls `place` for the `position` key of `table`.
    pub fn position(
        &self,
        table: Place,
        point: Vec3,
        above_ground: bool,
    ) -> Result<Vec3, DocFault> {
        let at = table.key("position");
        self.place(at, at.point(point)?, above_ground)
    }
}
