//! Distance and collision tests for the convex pieces of solids.

use crate::content::solids::{Convex, Piece};
use glam::{Vec2, Vec3};

impl Convex {
    /// The distance from a point to its surface, negative inside, and the way in which that grows.
    pub fn distance(self, point: Vec3) -> (f32, Vec3) {
        match self {
            Self::Cuboid { half } => {
                let (distance, way) = from_corner(point.abs() - half);
                (distance, way.copysign(point))
            }
            Self::Cone { bottom, top, half_height } => {
                let level = point.truncate();
                let (foot, rim) = (Vec2::new(bottom, -half_height), Vec2::new(top, half_height));
                let (distance, way) = from_section(Vec2::new(level.length(), point.z), foot, rim);
                (distance, (level.normalize_or(Vec2::X) * way.x).extend(way.y))
            }
        }
    }
}

/// The same, in a cone's section: X runs out from its axis, and its side from `foot` to `rim`.
fn from_section(at: Vec2, foot: Vec2, rim: Vec2) -> (f32, Vec2) {
    let side = foot - rim;
    let outward = side.perp().normalize();
    let planes =
        [((at - rim).dot(outward), outward), (at.y - rim.y, Vec2::Y), (foot.y - at.y, Vec2::NEG_Y)];
    let (past, way) = planes.into_iter().fold(planes[0], |a, b| if b.0 > a.0 { b } else { a });
    if past <= 0.0 {
        return (past, way);
    }
    let on_side = rim + side * ((at - rim).dot(side) / side.length_squared()).clamp(0.0, 1.0);
    let on_ends = [rim, foot].map(|end| Vec2::new(at.x.min(end.x), end.y));
    let nearer =
        |a: Vec2, b: Vec2| if b.distance_squared(at) < a.distance_squared(at) { b } else { a };
    let offset = at - on_ends.into_iter().fold(on_side, nearer);
    // So close to a face, rounding would decide the offset's direction.
    (offset.length(), if offset.length() < 1e-3 { way } else { offset.normalize() })
}

/// The same, for a point that is this far past each of three faces that meet.
fn from_corner(past: Vec3) -> (f32, Vec3) {
    let outside = past.max(Vec3::ZERO);
    match outside.try_normalize() {
        Some(way) => (outside.length(), way),
        None => {
            let nearest = past.max_element();
            let axis = past.to_array().iter().position(|&face| face == nearest);
            (nearest, Vec3::AXES[axis.unwrap_or(2)])
        }
    }
}

impl Piece {
    /// A sweep ends once it is this near, in metres.
    const TOUCHING: f32 = 0.01;
    const MOST_STEPS: usize = 16;

    pub fn distance(&self, point: Vec3) -> (f32, Vec3) {
        let (distance, way) = self.shape.distance(self.placement.to_inner(point));
        (distance, self.placement.rotation * way)
    }

    /// A quick test, which is sure only when it says that a path keeps `margin` clear of it.
    #[inline]
    pub fn may_touch(&self, from: Vec3, to: Vec3, margin: f32) -> bool {
        let (from, to) = (self.placement.to_inner(from), self.placement.to_inner(to));
        let reach = self.shape.half_size() + (margin.max(0.0) + 2.0 * Self::TOUCHING);
        from.min(to).cmple(reach).all() && from.max(to).cmpge(-reach).all()
    }

    /// How far along a path, from 0 to 1, a ball first presses on it, and the normal there. A ball
    /// that touches it at the start is free to leave.
    #[inline]
    pub fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<(f32, Vec3)> {
        if self.may_touch(from, to, radius) { self.approach(from, to, radius) } else { None }
    }

    fn approach(&self, from: Vec3, to: Vec3, radius: f32) -> Option<(f32, Vec3)> {
        // Along a line the distance to a convex shape is convex, so Newton's steps never overshoot.
        let mut share = 0.0;
        for step in 1..=Self::MOST_STEPS {
            let (distance, normal) = self.distance(from.lerp(to, share));
            let closing = normal.dot(from - to);
            if closing <= 0.0 && distance >= 0.0 {
                return None;
            }
            if distance - radius < Self::TOUCHING || step == Self::MOST_STEPS {
                return Some((share, normal));
            }
            share += (distance - radius) / closing;
            if share > 1.0 {
                break;
            }
        }
        None
    }
}
