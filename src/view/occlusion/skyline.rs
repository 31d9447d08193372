//! How high the land stands in each direction from the camera.

use crate::view::Lens;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Directions all round the camera. No valley is narrow enough to lie between two.
const BEARINGS: usize = 512;
/// The skyline is kept for the land within each of these many metres.
const RANGES: [f32; 10] = [90.0, 130.0, 180.0, 240.0, 310.0, 400.0, 500.0, 630.0, 800.0, 1000.0];

/// Until land is added, it hides nothing.
#[derive(Default)]
pub struct Skyline {
    eye: Vec3,
    ahead: Vec2,
    /// For each range and bearing: a line of sight that rises less steeply than this meets the land.
    slopes: Vec<[f32; BEARINGS]>,
}

/// A level line along X or Y, which is nowhere over the land as it is drawn.
pub struct Ridge {
    pub from: Vec2,
    pub to: Vec2,
    pub height: f32,
}

/// A level rectangle as the camera sees it.
struct Footprint {
    /// Not rounded to whole bearings.
    bearings: [f32; 2],
    /// In metres.
    nearest: f32,
    farthest: f32,
}

impl Skyline {
    /// Ridges that reach beyond `range` metres are left out.
    pub fn trace<'a>(&mut self, lens: &Lens, range: f32, ridges: impl Iterator<Item = &'a Ridge>) {
        (self.eye, self.ahead) = (lens.eye, lens.forward.xy().normalize_or(Vec2::X));
        self.slopes.clear();
        self.slopes.resize(RANGES.len(), [f32::MIN; BEARINGS]);
        for ridge in ridges.filter(|ridge| {
            lens.sees(ridge.from.extend(ridge.height), ridge.from.distance(ridge.to))
        }) {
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
            self.slopes[range]
                .iter_mut()
                .zip(nearer)
                .for_each(|(own, nearer)| *own = own.max(nearer));
        }
    }

    /// Whether all of an upright box is behind the land.
    pub fn hides(&self, low: Vec3, high: Vec3) -> bool {
        self.footprint(low.xy(), high.xy()).is_some_and(|it| {
            let rise = high.z - self.eye.z;
            let slope = (rise / it.nearest).max(rise / it.farthest);
            let range = RANGES.iter().rposition(|&range| range <= it.nearest);
            let touched = it.bearings[0] as usize..=it.bearings[1] as usize + 1;
            let slopes = range.and_then(|range| self.slopes.get(range)?.get(touched));
            slopes.is_some_and(|slopes| slopes.iter().all(|&steepest| steepest > slope))
        })
    }

    /// None if the camera is over it, or it lies straight behind.
    fn footprint(&self, low: Vec2, high: Vec2) -> Option<Footprint> {
        let (low, high) = (low - self.eye.xy(), high - self.eye.xy());
        let nearest = Vec2::ZERO.clamp(low, high).length();
        let corners = [low, high, low.with_x(high.x), low.with_y(high.y)];
        let bearings = corners.map(|corner| self.bearing(corner));
        let first = bearings.into_iter().fold(f32::MAX, f32::min);
        let last = bearings.into_iter().fold(f32::MIN, f32::max);
        (nearest > 1.0 && last - first < BEARINGS as f32 / 2.0).then(|| Footprint {
            bearings: [first, last],
            nearest,
            farthest: low.abs().max(high.abs()).length(),
        })
    }

    /// It grows with the angle from straight behind, and is far cheaper to work out.
    fn bearing(&self, offset: Vec2) -> f32 {
        let (along, aside) = (self.ahead.dot(offset), self.ahead.perp_dot(offset));
        let quarters = (1.0 - along / (along.abs() + aside.abs())).copysign(aside);
        (quarters + 2.0) * BEARINGS as f32 / 4.0
    }
}
