//! The convex shapes that solids are made of.

use crate::math::box_corners;
use glam::{Mat3, Vec2, Vec3};

/// A rigid transform: a rotation followed by a translation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub rotation: Mat3,
    pub origin: Vec3,
}

impl Placement {
    pub const fn at(origin: Vec3) -> Self {
        Self { rotation: Mat3::IDENTITY, origin }
    }

    /// The placement midway between two points, with its Z axis along the line between them and its
    /// X axis horizontal.
    fn along(from: Vec3, to: Vec3) -> Self {
        let up = (to - from).normalize_or(Vec3::Z);
        let across = up.cross(Vec3::Z).normalize_or(Vec3::X);
        Self { rotation: Mat3::from_cols(across, up.cross(across), up), origin: from.lerp(to, 0.5) }
    }

    /// Transforms a point from this placement's local space to its parent space.
    pub fn to_outer(self, point: Vec3) -> Vec3 {
        self.rotation * point + self.origin
    }

    /// Transforms a point from the parent space to this placement's local space.
    #[inline]
    pub fn to_inner(self, point: Vec3) -> Vec3 {
        self.rotation.transpose() * (point - self.origin)
    }

    /// Combines two placements. `inner` is in this placement's local space, and the result is in
    /// the parent space.
    pub fn of(self, inner: Self) -> Self {
        Self { rotation: self.rotation * inner.rotation, origin: self.to_outer(inner.origin) }
    }
}

/// A convex shape that is centred on its origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convex {
    Cuboid {
        half: Vec3,
    },
    /// A truncated cone along Z, with a radius for each end.
    Cone {
        bottom: f32,
        top: f32,
        half_height: f32,
    },
}

impl Convex {
    /// Half the size of the shape's bounding box.
    pub fn half_size(self) -> Vec3 {
        match self {
            Self::Cuboid { half } => half,
            Self::Cone { bottom, top, half_height } => {
                Vec2::splat(bottom.max(top)).extend(half_height)
            }
        }
    }
}

/// A convex shape with its placement in a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub shape: Convex,
    pub placement: Placement,
    pub surface: Surface,
}

/// Which of its solid's colours a piece is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Plain,
    Trim,
    Lamp,
    /// A weak point, which glows while it can be damaged.
    Core,
}

impl Piece {
    pub fn cuboid(centre: Vec3, size: Vec3) -> Self {
        Self {
            shape: Convex::Cuboid { half: size / 2.0 },
            placement: Placement::at(centre),
            surface: Surface::Plain,
        }
    }

    /// A rectangular bar between two points. `width` is measured horizontally across the bar.
    pub fn bar(from: Vec3, to: Vec3, width: f32, depth: f32) -> Self {
        let placement = Placement::along(from, to);
        Self { placement, ..Self::cuboid(Vec3::ZERO, Vec3::new(width, depth, from.distance(to))) }
    }

    /// A truncated cone between two points, with its radius at each end.
    pub fn cone(from: Vec3, to: Vec3, [bottom, top]: [f32; 2]) -> Self {
        let shape = Convex::Cone { bottom, top, half_height: from.distance(to) / 2.0 };
        Self { shape, placement: Placement::along(from, to), surface: Surface::Plain }
    }

    pub fn is_round(&self) -> bool {
        matches!(self.shape, Convex::Cone { .. })
    }

    pub fn showing(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        let half = self.shape.half_size();
        box_corners(-half, half).map(|corner| self.placement.to_outer(corner))
    }
}
