//! Tests lines of sight from one point to many points.

use super::space::Space;
use glam::Vec3;

/// Limits the processor time of line-of-sight tests. When the costs of the solids along the lines
/// (see `Solid::weight`) add up to this value, every further point counts as hidden.
const MAX_WEIGHT: usize = 100_000;

/// Tests lines of sight from one point. One solid often hides many targets, so the last solid that
/// blocked a line is tested first.
pub struct Sightlines<'a> {
    space: Space<'a>,
    from: Vec3,
    last_cover: Option<usize>,
    weight_passed: usize,
}

impl<'a> Sightlines<'a> {
    pub fn new(space: Space<'a>, from: Vec3) -> Self {
        Self { space, from, last_cover: None, weight_passed: 0 }
    }

    /// Whether the line to a point meets no solid, or meets the solid `target` first.
    pub fn reach(&mut self, to: Vec3, target: Option<usize>) -> bool {
        let Self { space, from, last_cover, weight_passed } = *self;
        if weight_passed > MAX_WEIGHT {
            return false;
        }
        let order_of = |solid: usize| {
            space.hit_on(solid, from, to, 0.0).map(|hit| space.order(hit.fraction, solid))
        };
        if let Some(cover) = last_cover.and_then(order_of)
            && target.and_then(order_of).is_none_or(|own| cover < own)
        {
            return false;
        }
        self.weight_passed += space.weight_along(from, to);
        let first = space.sweep_solids(from, to, 0.0).and_then(|hit| hit.solid);
        self.last_cover = first.or(last_cover);
        first.is_none() || first == target
    }
}
