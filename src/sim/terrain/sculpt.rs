//! The valleys and peaks that a level adds to its ground.

use super::{Terrain, Tops};
use crate::sim::math::{lerp, ramp, smooth_ramp};
use crate::slices::pause;
use glam::{IVec2, Vec2};

/// A valley that is cut through the ground along a path.
#[derive(Clone, Debug)]
pub struct Valley {
    pub path: Vec<Vec2>,
    /// The width of the valley's floor, in metres. Each wall has the same width.
    pub width: f32,
    /// The height of the floor along the valley's centre line. A floor below 0 holds a river.
    pub floor: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Peak {
    pub centre: Vec2,
    pub radius: f32,
    pub height: f32,
    /// The radius of a flooded crater in the peak's top, or 0 for no crater.
    pub crater: f32,
}

/// How far a valley's floor rises from its middle to the foot of its walls, in metres.
const BANK_HEIGHT: f32 = 7.0;
/// A valley is carved in square blocks of this many corners on each side.
const BLOCK: usize = 8;
const CRATER_BED: f32 = -6.0;

impl Terrain {
    pub async fn carve(&mut self, valley: &Valley) {
        let floor_edge = valley.width / 2.0;
        let rim = valley.width * 1.5;
        let mut from_middle = vec![rim; self.bed.len()];
        let distance = |leg: &[Vec2], at: Vec2| {
            let along = leg[1] - leg[0];
            let fraction =
                ((at - leg[0]).dot(along) / along.length_squared().max(1e-3)).clamp(0.0, 1.0);
            at.distance(leg[0] + along * fraction)
        };
        let low = valley.path.iter().copied().fold(Vec2::MAX, Vec2::min) - rim;
        let high = valley.path.iter().copied().fold(Vec2::MIN, Vec2::max) + rim;
        let (low, high) = (self.corner_near(low, 0), self.corner_near(high, 1));
        let mut near = Vec::new();
        // Each block of corners tests only the legs that can be the nearest to one of its corners.
        let block_width = BLOCK as f32 * self.cell_size();
        for y in (low.y..=high.y).step_by(BLOCK) {
            for x in (low.x..=high.x).step_by(BLOCK) {
                let first = IVec2::new(x, y);
                let centre = self.corner_position(first + BLOCK as i32 / 2);
                near.clear();
                near.extend(valley.path.windows(2).map(|leg| (distance(leg, centre), leg)));
                let nearest = near.iter().fold(rim, |least, it| least.min(it.0));
                near.retain(|it| it.0 < nearest + 1.5 * block_width);
                for (index, at) in self.corners_between(first, (first + BLOCK as i32 - 1).min(high))
                {
                    from_middle[index] =
                        near.iter().fold(rim, |least, it| least.min(distance(it.1, at)));
                }
            }
            pause().await;
        }
        for (bed, distance) in self.bed.iter_mut().zip(from_middle) {
            let floor = valley.floor + BANK_HEIGHT * ramp(0.0, floor_edge, distance);
            if floor < *bed {
                *bed = lerp(floor, *bed, smooth_ramp(floor_edge, rim, distance));
            }
        }
    }

    pub fn raise(&mut self, peak: &Peak) {
        let low = self.corner_near(peak.centre - peak.radius, 0);
        let high = self.corner_near(peak.centre + peak.radius, 1);
        let corners = Vec::from_iter(self.corners_between(low, high));
        for (index, at) in corners {
            let distance = at.distance(peak.centre);
            let flank = ramp(peak.radius, peak.crater, distance);
            // Blend in some of the original ground even at the top, so that the peak is not a
            // perfect cone.
            let raised = lerp(self.bed[index], peak.height, flank * (0.45 + 0.5 * flank));
            let outside_crater = if peak.crater > 0.0 {
                smooth_ramp(peak.crater * 0.6, peak.crater, distance)
            } else {
                1.0
            };
            self.bed[index] = lerp(CRATER_BED, raised.max(self.bed[index]), outside_crater);
        }
        self.tops = Tops::of(self);
    }

    /// The corner on the map that is `step` cells north-east of the corner south-west of a point.
    fn corner_near(&self, at: Vec2, step: i32) -> IVec2 {
        (((at + self.half_size) * self.cells_per_metre).as_ivec2() + step)
            .clamp(IVec2::ZERO, IVec2::splat(self.cells))
    }

    /// The index and position of every corner in a rectangle.
    fn corners_between(&self, low: IVec2, high: IVec2) -> impl Iterator<Item = (usize, Vec2)> {
        (low.y..=high.y).flat_map(move |y| {
            (low.x..=high.x).map(move |x| {
                ((y * (self.cells + 1) + x) as usize, self.corner_position(IVec2::new(x, y)))
            })
        })
    }
}
