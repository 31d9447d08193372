//! Horizon culling: records how high the land rises in each direction from the camera.

use crate::view::Lens;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The number of directions sampled around the camera. The samples are so close that no valley fits
/// between two of them.
const BEARINGS: usize = 512;
/// Distances from the camera, in metres. A separate skyline is stored for the land within each
/// distance.
const RANGES: [f32; 10] = [90.0, 130.0, 180.0, 240.0, 310.0, 400.0, 500.0, 630.0, 800.0, 1000.0];

/// The land's outline as seen from the camera. The default value is empty and hides nothing.
#[derive(Default)]
pub struct Skyline {
    eye: Vec3,
    ahead: Vec2,
    /// The land's steepest slope (height over distance) as seen from the camera, indexed by
    /// distance in `RANGES` and then by direction. A line of sight with a smaller slope hits the
    /// land.
    slopes: Vec<[f32; BEARINGS]>,
}

/// An occluder: a horizontal line segment along X or Y that is never above the drawn land.
pub struct Ridge {
    pub from: Vec2,
    pub to: Vec2,
    pub height: f32,
}

/// The directions and distances that a horizontal rectangle spans, as seen from the camera.
struct Footprint {
    /// The leftmost and rightmost directions that the rectangle covers, smallest first, as
    /// fractional indices from 0 to `BEARINGS`.
    bearings: [f32; 2],
    /// The horizontal distance from the camera to the rectangle's nearest point, in metres.
    nearest: f32,
    farthest: f32,
}

impl Skyline {
    /// Land beyond this many metres from the camera hides nothing.
    pub const RANGE: f32 = RANGES[RANGES.len() - 1];

    pub fn clear(&mut self) {
        self.slopes.clear();
    }

    /// Rebuilds the skyline from `ridges`. Ridges that extend beyond `range` metres are ignored.
    pub fn trace<'a>(&mut self, lens: &Lens, range: f32, ridges: impl Iterator<Item = &'a Ridge>) {
        self.eye = lens.eye;
        self.ahead = lens.forward.xy().normalize_or(Vec2::X);
        self.slopes.clear();
        self.slopes.resize(RANGES.len(), [f32::MIN; BEARINGS]);
        for ridge in ridges {
            if !lens.sees(ridge.from.extend(ridge.height), (ridge.to - ridge.from).max_element()) {
                continue;
            }
            let line = self.footprint(ridge.from, ridge.to).filter(|line| line.farthest < range);
            let Some(line) = line else { continue };
            let Some(range) = RANGES.iter().position(|&range| range >= line.farthest) else {
                continue;
            };
            let rise = ridge.height - self.eye.z;
            let slope = (rise / line.nearest).min(rise / line.farthest);
            let covered = line.bearings[0] as usize + 1..line.bearings[1] as usize + 1;
            for steepest in self.slopes[range].get_mut(covered).unwrap_or_default() {
                *steepest = steepest.max(slope);
            }
        }
        for range in 1..RANGES.len() {
            let nearer = self.slopes[range - 1];
            for (own, nearer) in self.slopes[range].iter_mut().zip(nearer) {
                *own = own.max(nearer);
            }
        }
    }

    /// Whether an axis-aligned box is completely hidden behind the land.
    pub fn hides(&self, low: Vec3, high: Vec3) -> bool {
        if self.slopes.is_empty() {
            return false;
        }
        self.footprint(low.xy(), high.xy()).is_some_and(|it| {
            let rise = high.z - self.eye.z;
            let slope = (rise / it.nearest).max(rise / it.farthest);
            let range = RANGES.iter().rposition(|&range| range <= it.nearest);
            let touched = it.bearings[0] as usize..=it.bearings[1] as usize + 1;
            let slopes = range.and_then(|range| self.slopes.get(range)?.get(touched));
            slopes.is_some_and(|slopes| slopes.iter().all(|&steepest| steepest > slope))
        })
    }

    /// The footprint of the rectangle from `low` to `high`. Returns `None` if the rectangle is
    /// directly below or directly behind the camera.
    #[inline(always)]
    fn footprint(&self, low: Vec2, high: Vec2) -> Option<Footprint> {
        let low = low - self.eye.xy();
        let high = high - self.eye.xy();
        let nearest = Vec2::ZERO.clamp(low, high).length();
        let (one, two) = (self.bearing(low), self.bearing(high));
        let (mut first, mut last) = (one.min(two), one.max(two));
        // A ridge is a line, and has no other corners.
        if low.cmpne(high).all() {
            let (three, four) =
                (self.bearing(low.with_x(high.x)), self.bearing(low.with_y(high.y)));
            (first, last) = (first.min(three).min(four), last.max(three).max(four));
        }
        (nearest > 1.0 && last - first < BEARINGS as f32 / 2.0).then(|| Footprint {
            bearings: [first, last],
            nearest,
            farthest: low.abs().max(high.abs()).length(),
        })
    }

    /// A pseudo-angle from 0 to `BEARINGS`, which starts directly behind the camera. The value
    /// increases with the true angle, but is far cheaper to compute.
    fn bearing(&self, offset: Vec2) -> f32 {
        let along = self.ahead.dot(offset);
        let aside = self.ahead.perp_dot(offset);
        let quarters = (1.0 - along / (along.abs() + aside.abs())).copysign(aside);
        (quarters + 2.0) * BEARINGS as f32 / 4.0
    }
}
