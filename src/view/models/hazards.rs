//! The models of hazards. Each model has a radius of about 1.

use crate::content::model::{LAMP, ModelBuilder, glossy, matt};

/// The emitter at one end of a beam. The beam leaves along +Z.
pub fn emitter(model: &mut ModelBuilder) {
    let dark = matt(0x282c3c);
    let steel = glossy(0xb8c0d0);
    model.lathe(
        6,
        &[
            (-1.5, 0.0, dark),
            (-1.0, 0.8, dark),
            (-0.5, 1.0, steel),
            (-0.3, 1.0, LAMP),
            (0.1, 0.6, dark),
            (0.5, 0.0, LAMP),
        ],
    );
}

/// A boulder, which is tinted by the `lamp` colour of its instance.
pub fn boulder(model: &mut ModelBuilder) {
    let [light, dark] = [0x988c84, 0x484040].map(|hex| matt(hex).glowing(0.35));
    model.lathe(
        5,
        &[
            (-1.0, 0.0, dark),
            (-0.65, 0.8, dark),
            (0.1, 1.1, light),
            (0.7, 0.7, dark),
            (1.0, 0.0, light),
        ],
    );
}
