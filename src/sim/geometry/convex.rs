//! Distance and collision tests for the convex pieces of solids.

use crate::content::solids::{Convex, Piece};
use glam::{Vec2, Vec3};

impl Convex {
    /// The signed distance from a point to the shape's surface, and the outward normal there. The
    /// distance is negative inside the shape.
    pub fn distance(self, point: Vec3) -> (f32, Vec3) {
        match self {
            Self::Cuboid { half } => {
                let (distance, normal) = from_corner(point.abs() - half);
                (distance, normal.copysign(point))
            }
            Self::Cone { bottom, top, half_height } => {
                let horizontal = point.truncate();
                let foot = Vec2::new(bottom, -half_height);
                let rim = Vec2::new(top, half_height);
                let (distance, normal) =
                    from_section(Vec2::new(horizontal.length(), point.z), foot, rim);
                (distance, (horizontal.normalize_or(Vec2::X) * normal.x).extend(normal.y))
            }
        }
    }
}

/// The signed distance and outward normal for a point in a cone's cross-section. X is the distance
/// from the cone's axis, and the cone's side runs from `foot` to `rim`.
fn from_section(at: Vec2, foot: Vec2, rim: Vec2) -> (f32, Vec2) {
    let side = foot - rim;
    let outward = side.perp().normalize();
    let planes =
        [((at - rim).dot(outward), outward), (at.y - rim.y, Vec2::Y), (foot.y - at.y, Vec2::NEG_Y)];
    let (past, normal) = planes.into_iter().fold(planes[0], |a, b| if b.0 > a.0 { b } else { a });
    if past <= 0.0 {
        return (past, normal);
    }
    let on_side = rim + side * ((at - rim).dot(side) / side.length_squared()).clamp(0.0, 1.0);
    let on_ends = [rim, foot].map(|end| Vec2::new(at.x.min(end.x), end.y));
    let nearer =
        |a: Vec2, b: Vec2| if b.distance_squared(at) < a.distance_squared(at) { b } else { a };
    let offset = at - on_ends.into_iter().fold(on_side, nearer);
    // Very close to a face, use the face's normal, because rounding errors would dominate the
    // offset's direction.
    (offset.length(), if offset.length() < 1e-3 { normal } else { offset.normalize() })
}

/// The signed distance and outward normal for a point near a box's corner. `past` is the point's
/// distance outside each of the corner's three faces.
fn from_corner(past: Vec3) -> (f32, Vec3) {
    let outside = past.max(Vec3::ZERO);
    match outside.try_normalize() {
        Some(normal) => (outside.length(), normal),
        None => {
            let nearest = past.max_element();
            let axis = past.to_array().iter().position(|&face| face == nearest);
            (nearest, Vec3::AXES[axis.unwrap_or(2)])
        }
    }
}

impl Piece {
    /// A sweep counts as touching when it is within this many metres of the piece.
    const TOUCHING: f32 = 0.01;
    const MAX_STEPS: usize = 16;

    pub fn distance(&self, point: Vec3) -> (f32, Vec3) {
        let (distance, normal) = self.shape.distance(self.placement.to_inner(point));
        (distance, self.placement.rotation * normal)
    }

    /// A quick, conservative test. False means that the path stays at least `margin` away from this
    /// piece. True proves nothing.
    #[inline(always)]
    pub fn may_touch(&self, from: Vec3, to: Vec3, margin: f32) -> bool {
        let (from, to) = (from - self.placement.origin, to - self.placement.origin);
        let reach = self.shape.half_size() + (margin.max(0.0) + 2.0 * Self::TOUCHING);
        // Most paths miss on the first axis, so the axes are tested one at a time.
        (0..3).all(|axis| {
            let direction = self.placement.rotation.col(axis);
            let (from, to, reach) = (direction.dot(from), direction.dot(to), reach[axis]);
            ((from <= reach) | (to <= reach)) & ((from >= -reach) | (to >= -reach))
        })
    }

    /// The fraction of a path at which a ball first hits this piece, and the normal there. A ball
    /// that touches the piece at the start and moves away does not hit it.
    #[inline]
    pub fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<(f32, Vec3)> {
        if self.may_touch(from, to, radius) { self.approach(from, to, radius) } else { None }
    }

    fn approach(&self, from: Vec3, to: Vec3, radius: f32) -> Option<(f32, Vec3)> {
        // Along a line, the distance to a convex shape is a convex function, so Newton's method
        // never overshoots.
        let mut fraction = 0.0;
        for step in 1..=Self::MAX_STEPS {
            let (distance, normal) = self.distance(from.lerp(to, fraction));
            let closing = normal.dot(from - to);
            if closing <= 0.0 && distance >= 0.0 {
                return None;
            }
            if distance - radius < Self::TOUCHING || step == Self::MAX_STEPS {
                return Some((fraction, normal));
            }
            fraction += (distance - radius) / closing;
            if fraction > 1.0 {
                break;
            }
        }
        None
    }
}
