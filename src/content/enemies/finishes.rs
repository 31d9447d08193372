//! The surface materials of enemy models: dark armour and red plates, around a lamp whose colour
//! shows what the enemy is doing.

use crate::content::model::{Finish, ModelBuilder, glossy, matt};

pub const ARMOUR: Finish = glossy(0x221e30);
pub const STEEL: Finish = glossy(0x6c6880);
pub const PLATE: Finish = glossy(0xe8203c).glowing(0.15);
pub const TYRE: Finish = matt(0x1c1a22);

/// Builds a piece of wreckage about 1 unit wide. One side glows, in a colour that is chosen when
/// the piece is drawn.
pub fn wreckage(model: &mut ModelBuilder) {
    model.lathe(
        3,
        &[(-0.25, 0.0, ARMOUR), (0.0, 0.7, ARMOUR), (0.9, 0.0, glossy(0x808080).glowing(0.7))],
    );
}
