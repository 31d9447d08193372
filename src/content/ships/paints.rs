//! The ships' paints. No paint is mostly red, because red is the enemies' colour.

use crate::content::model::{Finish, glossy};
use crate::content::table::table;

table! {
    #[derive(Default)]
    pub enum ShipPaint: PaintSpec {
        #[default]
        Pearl = "pearl" => paint(0xf2f6fc, 0xb4c4dc, 0x1c2c58, 0x14b4e6),
        Lagoon = "lagoon" => paint(0x2fd6c0, 0xe8fff8, 0x0b4a5a, 0xffffff),
        Rescue = "rescue" => paint(0xffd21f, 0xf2f6fc, 0x20242e, 0x20242e),
        Cobalt = "cobalt" => paint(0x2f6bff, 0xdfe8ff, 0x101c48, 0xffffff),
        Blossom = "blossom" => paint(0xffc4e1, 0xffffff, 0x6a2a66, 0xff5fb0),
        Venom = "venom" => paint(0x9be82a, 0x3a4450, 0x1a2028, 0x7a3cff),
        Midnight = "midnight" => paint(0x39405e, 0x8c98c0, 0x14182a, 0xf2f6fc),
        Gilt = "gilt" => paint(0xffc23a, 0xfff0b8, 0x7a4a10, 0xffffff),
    }
}

pub struct PaintSpec {
    pub body: Finish,
    pub metal: Finish,
    pub dark: Finish,
    pub trim: Finish,
}

/// The paint of the ghost, the ship that replays an earlier flight. The player cannot choose this
/// paint.
pub const GHOST_PAINT: PaintSpec = paint(0x9a5cff, 0xe0d0ff, 0x40188c, 0xffffff);

/// The finish of the cockpit glass, which is the same for every paint.
pub const GLASS: Finish = glossy(0x0c2048).glowing(0.12);

const fn paint(body: u32, metal: u32, dark: u32, trim: u32) -> PaintSpec {
    PaintSpec {
        body: glossy(body),
        metal: glossy(metal),
        dark: glossy(dark),
        trim: glossy(trim).glowing(0.25),
    }
}
