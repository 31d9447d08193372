//! The per-copy data of an instanced model.

use glam::{Mat3, Vec3};

/// The position and lighting of one copy of a model. The layout matches the attributes of
/// `model.vert`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Instance {
    /// The three rows of the affine transform from model space to world space.
    rows: [[f32; 4]; 3],
    /// The colour of the model's glowing parts.
    pub lamp: Vec3,
    /// How much the model is blended towards white, from 0 to 1.
    pub flash: f32,
    /// The fraction of the sunlight that reaches the model.
    pub sunshine: f32,
    /// How much the model is lit by a neutral light from the camera instead of the world's light,
    /// from 0 to 1.
    pub key_light: f32,
    /// The strength of the haze on the model, from 0 (none) to 1 (as on the land).
    pub haze: f32,
    /// The outline's width in metres if this instance is an outline, and otherwise 0.
    outline: f32,
}

impl Instance {
    /// An instance that the player must see clearly in any light, such as an enemy. The instance is
    /// lit from the camera and gets less haze.
    pub fn actor(position: Vec3, basis: Mat3, lamp: Vec3) -> Self {
        let row = |axis: usize| basis.row(axis).extend(position[axis]).into();
        let rows = [row(0), row(1), row(2)];
        Self { rows, lamp, flash: 0.0, sunshine: 1.0, key_light: 1.0, haze: 0.45, outline: 0.0 }
    }

    /// An instance that gets the same light and haze as the land.
    pub fn scenery(position: Vec3, basis: Mat3, lamp: Vec3, sunshine: f32) -> Self {
        Self { sunshine, key_light: 0.0, haze: 1.0, ..Self::actor(position, basis, lamp) }
    }

    /// Turns this instance into a white outline that is `width` metres wide and is drawn `depth`
    /// metres behind the model. The shader reads the depth from `sunshine`.
    pub fn outline(self, width: f32, depth: f32) -> Self {
        Self { flash: 1.0, outline: width, sunshine: depth, haze: 0.0, ..self }
    }

    pub fn position(&self) -> Vec3 {
        Vec3::new(self.rows[0][3], self.rows[1][3], self.rows[2][3])
    }

    #[cfg(test)]
    pub fn is_finite(&self) -> bool {
        self.rows.as_flattened().iter().all(|value| value.is_finite())
    }

    pub fn flashing(self, flash: f32) -> Self {
        Self { flash, ..self }
    }
}
