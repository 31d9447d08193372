//! Finds the outline in which a piece of a solid meets the land or the water.

use crate::content::solids::Convex;
use crate::math::{lerp, ramp};
use crate::sim::Terrain;
use crate::sim::geometry::Placement;
use glam::{Vec2, Vec3Swizzles};

/// A piece touches the ground if the gap below the piece is smaller than this, in metres.
const LARGEST_GAP: f32 = 10.0;
/// A model is drawn about this many metres wider than its pieces.
const MARGIN: f32 = 2.5;

/// An ellipse or a rectangle on the map.
#[derive(Clone, Copy)]
pub struct Imprint {
    pub centre: Vec2,
    /// The unit vector along the imprint's own X axis.
    pub along: Vec2,
    pub half_size: Vec2,
    is_round: bool,
    /// How firmly the piece touches the ground, from 0 to 1.
    pub contact: f32,
}

impl Imprint {
    /// Returns `None` if the piece is above or below the surface.
    pub fn of(shape: Convex, placement: Placement, terrain: &Terrain) -> Option<Self> {
        let Placement { rotation, origin } = placement;
        let half = shape.half_size();
        let height = origin.z - terrain.height(origin.xy());
        let axis = rotation.z_axis;
        let reach = match shape {
            Convex::Cone { .. } => half.z * axis.z.abs() + half.x * axis.xy().length(),
            Convex::Cuboid { .. } => (rotation.abs() * half).z,
        };
        let is_upright_cone = matches!(shape, Convex::Cone { .. }) && axis.z.abs() > 0.5;
        // A wide foot blows the ground aside before it lands.
        let largest_gap = if is_upright_cone { LARGEST_GAP.max(half.x * 0.4) } else { LARGEST_GAP };
        let contact = ramp(largest_gap, largest_gap / 2.0, height - reach);
        if contact <= 0.0 || height < -reach {
            return None;
        }
        let (centre, along, half_size, is_round) = match shape {
            Convex::Cone { bottom, top, half_height } if is_upright_cone => {
                let step = (-height / axis.z).clamp(-half_height, half_height);
                let radius = lerp(bottom, top, ramp(-half_height, half_height, step));
                (origin + axis * step, Vec2::X, Vec2::splat(radius), true)
            }
            Convex::Cone { .. } => (origin, axis.xy(), half.zx(), false),
            Convex::Cuboid { .. } => (origin, rotation.x_axis.xy(), half.xy(), false),
        };
        let along = along.normalize_or(Vec2::X);
        Some(Self { centre: centre.xy(), along, half_size: half_size + MARGIN, is_round, contact })
    }

    /// The point of the outline at `angle` from the imprint's X axis, and the outward direction
    /// there.
    pub fn edge(&self, angle: f32) -> (Vec2, Vec2) {
        let outward = Vec2::from_angle(angle);
        let unit = if self.is_round { outward } else { outward / outward.abs().max_element() };
        (self.centre + self.along.rotate(unit * self.half_size), self.along.rotate(outward))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Biome;
    use crate::slices::finish;
    use glam::Vec3;

    #[test]
    fn only_a_piece_at_the_surface_has_an_imprint() {
        let terrain = finish(Terrain::flat(500.0, Biome::Orbit, 0));
        let cone = Convex::Cone { bottom: 20.0, top: 0.0, half_height: 30.0 };
        let radius_at = |height: f32| {
            let placement = Placement::at(Vec3::Z * (terrain.height(Vec2::ZERO) + height));
            Imprint::of(cone, placement, &terrain).map(|it| it.half_size.x - MARGIN)
        };
        assert_eq!([-40.0, 0.0, 30.0, 50.0].map(radius_at), [None, Some(10.0), Some(20.0), None]);
    }
}
