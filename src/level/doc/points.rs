//! Moves and rounds the positions in a document.

use super::LevelDoc;
use glam::Vec3;

impl LevelDoc {
    /// Replaces each position on the map of a ring, a solid, a hazard, an enemy, a pickup, a trigger,
    /// a piece of scenery, a vehicle's route or the start. A position that is relative to a vehicle
    /// stays as it is, and so do the terrain and the cutscenes.
    pub fn move_points(&mut self, moved: impl Fn(Vec3) -> Vec3) {
        let mut points = Vec::new();
        for rings in self.rings.iter_mut().filter(|it| it.rides.is_none()) {
            points.extend(rings.position.iter_mut().chain(&mut rings.circle));
            points.extend(rings.trail.iter_mut().flatten());
        }
        for hazard in self.hazards.iter_mut().filter(|it| it.rides.is_none()) {
            points.extend([&mut hazard.position].into_iter().chain(&mut hazard.to));
        }
        for pack in self.enemies.iter_mut().filter(|it| it.rides.is_none()) {
            points.extend([&mut pack.position].into_iter().chain(&mut pack.tied_to));
        }
        for vehicle in &mut self.vehicles {
            points.extend(vehicle.route.iter_mut().chain(&mut vehicle.circuit));
        }
        let solids = self.solids.iter_mut().filter(|it| it.rides.is_none());
        points.extend(solids.map(|solid| &mut solid.position));
        points.extend(self.pickups.iter_mut().map(|pickup| &mut pickup.position));
        points.extend(self.scenery.iter_mut().map(|scenery| &mut scenery.position));
        points.extend(self.triggers.iter_mut().filter_map(|trigger| trigger.zone.as_mut()));
        points.extend(self.start.as_mut().and_then(|start| start.position.as_mut()));
        for point in points {
            *point = moved(*point);
        }
    }
}

/// Rounds a position or an offset to whole metres.
pub fn whole_metres(point: Vec3) -> Vec3 {
    // Adding zero turns −0 into 0. Otherwise the sign would change the level's identity.
    point.round() + 0.0
}
