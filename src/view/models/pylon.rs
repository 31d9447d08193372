//! The model of the pylons that mark the arena's edge.

use crate::content::model::{LAMP, ModelBuilder, matt};

/// The height of a pylon's lamp above the ground, in metres.
pub const PYLON_HEIGHT: f32 = 30.0;

pub fn pylon(model: &mut ModelBuilder) {
    let white = matt(0xe8ecf4);
    let dark = matt(0x303850);
    let top = PYLON_HEIGHT;
    model.lathe(
        4,
        &[
            (-8.0, 3.4, dark),
            (4.0, 1.7, dark),
            (top * 0.7, 0.8, white),
            (top - 2.5, 0.5, dark),
            (top, 1.7, LAMP),
            (top + 3.0, 0.0, LAMP),
        ],
    );
}
