//! A solid's shape that is drawn from a model, and collides through a short list of parts.

use super::parts::{self, Part};
use super::piece::Piece;
use crate::content::model::{At, ModelBuilder, ModelFn, Triangle};
use glam::Vec3;

/// A model and its collision shape. Both use the same coordinates, in metres.
pub struct ModelledShape {
    pub(super) model: ModelFn,
    /// The collision shape. Thin details, such as spikes, have no part.
    pub(super) parts: &'static [Part],
    /// The lowest and the highest corner of the box that is stretched to the solid's size.
    pub(super) bounds: [At; 2],
}

/// A soft red light around a lamp or an eye, in the coordinates of its model.
pub struct Halo {
    pub at: At,
    pub radius: f32,
}

impl ModelledShape {
    /// The size at which the model is not stretched.
    pub fn natural_size(&self) -> Vec3 {
        Vec3::from(self.bounds[1]) - Vec3::from(self.bounds[0])
    }

    /// The point of the model that becomes the solid's origin.
    fn foot(&self) -> Vec3 {
        Vec3::from(self.bounds[0]) + self.natural_size().with_z(0.0) / 2.0
    }

    /// Converts a point of the model to the local space of a solid of this size.
    pub fn place(&self, point: At, size: Vec3) -> Vec3 {
        (Vec3::from(point) - self.foot()) * (size / self.natural_size())
    }

    pub(super) fn pieces(&self, size: Vec3) -> Vec<Piece> {
        let scale = size / self.natural_size();
        let mut pieces = parts::pieces(self.parts, scale);
        for piece in &mut pieces {
            piece.placement.origin -= self.foot() * scale;
        }
        pieces
    }

    /// The model's triangles, in the local space of a solid of this size.
    pub fn triangles(&self, size: Vec3) -> Vec<Triangle> {
        let scale = size / self.natural_size();
        let mut triangles = ModelBuilder::build(self.model);
        for triangle in &mut triangles {
            triangle.corners = triangle.corners.map(|corner| self.place(corner.into(), size));
            triangle.normal = (triangle.normal / scale).normalize();
        }
        triangles
    }
}
