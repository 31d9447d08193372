//! Axis-aligned bounding boxes, and the test of a path against a box.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: Vec3::MAX, max: Vec3::MIN };
        points.into_iter().fold(empty, |all, point| all.joined(Self::at(point)))
    }

    pub fn at(point: Vec3) -> Self {
        Self { min: point, max: point }
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest box that contains both boxes.
    pub fn joined(self, other: Self) -> Self {
        Self { min: lesser(self.min, other.min), max: greater(self.max, other.max) }
    }

    /// The intersection of the two boxes.
    pub fn within(self, other: Self) -> Self {
        Self { min: greater(self.min, other.min), max: lesser(self.max, other.max) }
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    pub fn distance_squared(self, point: Vec3) -> f32 {
        lesser(greater(point, self.min), self.max).distance_squared(point)
    }
}

/// The minimum on each axis. This is faster than `Vec3::min`, which has to handle NaN.
#[inline]
fn lesser(a: Vec3, b: Vec3) -> Vec3 {
    Vec3::select(b.cmplt(a), b, a)
}

#[inline]
fn greater(a: Vec3, b: Vec3) -> Vec3 {
    Vec3::select(b.cmpgt(a), b, a)
}

/// The path of a ball, prepared for tests against many boxes.
pub struct PathProbe {
    bounds: Bounds,
    from: Vec3,
    /// For each axis, 1 divided by the path's movement along that axis. `None` for a short path.
    fraction_per_metre: Option<Vec3>,
    margin: f32,
}

impl PathProbe {
    /// For a path up to this length, in metres, testing the path's bounding box is accurate enough.
    const SHORT: f32 = 40.0;
    /// A margin for rounding errors, in metres.
    const SLACK: f32 = 0.1;
    /// A path counts as moving at least this many metres along each axis, which avoids dividing by
    /// zero.
    const MIN_MOVE: f32 = 1e-4;

    #[inline]
    pub fn new(from: Vec3, to: Vec3, radius: f32) -> Self {
        let offset = to - from;
        let is_long = offset.length_squared() > Self::SHORT * Self::SHORT;
        let inverse =
            || greater(offset.abs(), Vec3::splat(Self::MIN_MOVE)).copysign(offset).recip();
        Self {
            bounds: Bounds::at(from).joined(Bounds::at(to)).grown(radius),
            from,
            fraction_per_metre: is_long.then(inverse),
            margin: radius + Self::SLACK,
        }
    }

    /// A fraction of the path, from 0 to 1, before which the ball cannot touch the box. Returns
    /// `None` if the ball is sure to miss the box.
    #[inline]
    pub fn entry(&self, bounds: Bounds) -> Option<f32> {
        if !bounds.meets(self.bounds) {
            return None;
        }
        let Some(fraction_per_metre) = self.fraction_per_metre else { return Some(0.0) };
        let Bounds { min, max } = bounds.grown(self.margin);
        let [one, other] = [min, max].map(|face| (face - self.from) * fraction_per_metre);
        let enters = lesser(one, other).max_element().max(0.0);
        (enters <= greater(one, other).min_element()).then_some(enters)
    }
}
