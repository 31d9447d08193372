//! The ships that the player can fly, and their paints and trails. Each ship has its own file, with
//! its data and its 3D model.

mod condor;
mod paints;
mod spec;
mod swift;
mod tiltwing;
mod trails;
mod unlocks;
mod wren;

pub use paints::{GHOST_PAINT, PaintSpec, ShipPaint};
pub use spec::ShipSpec;
pub use trails::{Trail, TrailPattern};
pub use unlocks::{Outfit, Unlock};

use super::table::table;

table! {
    #[derive(Default)]
    pub enum ShipKind: ShipSpec {
        #[default]
        Tiltwing = "tiltwing" => tiltwing::SPEC,
        Wren = "wren" => wren::SPEC,
        Swift = "swift" => swift::SPEC,
        Condor = "condor" => condor::SPEC,
    }
}
