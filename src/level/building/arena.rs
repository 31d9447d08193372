//! The space that everything in a level must lie in.

use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::Terrain;
use glam::Vec3;

pub struct Arena {
    pub terrain: Terrain,
    pub ceiling: f32,
}

impl Arena {
    /// The point given at a key, with its height taken from the ground if the level says so.
    pub fn place_on_map(
        &self,
        at: Place,
        point: Vec3,
        above_ground: bool,
    ) -> Result<Vec3, DocFault> {
        if !self.terrain.contains(point.truncate()) {
            let (x, y, half_size) = (point.x, point.y, self.terrain.half_size());
            return Err(at.fault(fault_tr!("fault-past-edge", x, y, half_size)));
        }
        let ground = if above_ground { self.terrain.height(point.truncate()) } else { 0.0 };
        Ok(point + Vec3::Z * ground)
    }

    /// The same, for a point that the ship must be able to reach.
    pub fn place(&self, at: Place, point: Vec3, above_ground: bool) -> Result<Vec3, DocFault> {
        let point = self.place_on_map(at, point, above_ground)?;
        let (z, ceiling) = (point.z, self.ceiling);
        if z > ceiling {
            return Err(at.fault(fault_tr!("fault-over-ceiling", z, ceiling)));
        }
        Ok(point)
    }

    /// As `place_on_map`, but a rider's point is on its vehicle.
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

    /// As `place`, for the `position` of a table.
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
