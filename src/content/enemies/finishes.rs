//! The surface finishes of enemies: dark armour and red plates, around a lamp that shows the
//! enemy's mode.

use crate::content::model::{Finish, ModelBuilder, glossy, matt};

pub const ARMOUR: Finish = glossy(0x221e30);
pub const STEEL: Finish = glossy(0x6c6880);
pub const PLATE: Finish = glossy(0xe8203c).glowing(0.15);
pub const TYRE: Finish = matt(0x1c1a22);

/// Builds a piece of wreckage about 1 unit wide. One side glows in the instance's colour.
pub fn wreckage(model: &mut ModelBuilder) {
    model.lathe(
        3,
        &[(-0.25, 0.0, ARMOUR), (0.0, 0.7, ARMOUR), (0.9, 0.0, glossy(0x808080).glowing(0.7))],
    );
}
